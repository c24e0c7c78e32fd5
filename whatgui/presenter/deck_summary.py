"""The plan's decks in words: which are chosen, and what they lack."""

from collections.abc import Iterator

from whatgui.decks.built_in import BUILT_IN, CLASSIC, FIRST_RELEASE
from whatgui.decks.library import Library
from whatgui.presenter import plan_options
from whatgui.presenter.decks import category_name
from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.presenter.plan import labelled
from whatgui.table.protocol import capabilities
from whatgui.table.protocol.snapshot import Plan, Table


def ticked_decks(library: Library, plan: Plan) -> list[str]:
    """The decks that will be dealt from: those of the plan that still exist, or else Classic."""
    return [info.id for info in library.decks() if info.id in plan.decks] or [CLASSIC]


def decks(library: Library, table: Table, plan: Plan, language: Language, *, is_host: bool) -> str:
    ids = ticked_decks(library, plan) if is_host else _dealt_by_host(table, plan)
    names = [isolate(library.deck(id).name) for id in ids if is_host or id in BUILT_IN]
    if len(names) < len(ids):
        names.append(language.translate("Lobby", "the host’s own"))
    return labelled(language.translate("Lobby", "Questions"), ", ".join(names), language)


def _dealt_by_host(table: Table, plan: Plan) -> list[str]:
    """An older laptop that took over keeps our later decks in its plan, but does not have them."""
    host = [member for member in table.members if member.id == table.host]
    older = capabilities.lacking(host, capabilities.LATER_DECKS)
    missing = set(BUILT_IN) - set(FIRST_RELEASE) if older else set()
    return [id for id in plan.decks if id not in missing] or [CLASSIC]


def going_through(language: Language) -> str:
    return language.translate("Lobby", "Going through the questions…")


def gaps(library: Library, plan: Plan, language: Language) -> Iterator[str]:
    """Sentences on the kinds of question that the chosen decks have too few of."""
    mix = library.mix(plan.decks)
    found = mix.gaps(plan_options.questions_asked(plan))
    if borrowed := [category_name(gap.category, language) for gap in found if gap.borrowed]:
        yield language.translate("Lobby", "{deck} lends what is missing: {categories}.").format(
            categories=", ".join(borrowed), deck=mix.fallback_name
        )
    if few := [
        f"{category_name(gap.category, language)} ({gap.count})" for gap in found if gap.count
    ]:
        yield language.translate(
            "Lobby", "Too few, so some will come round again: {categories}."
        ).format(categories=", ".join(few))
