"""News about which laptop has the table, and which copy of it goes on. It shows on any page."""

from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.presenter.news import News, NewsTopic
from whatgui.presenter.refusals import explain
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Member
from whatgui.table.status import Conflict


def conflict(found: Conflict, other: Member | None, language: Language) -> News:
    """`other` has the second copy, if this laptop knows who that is."""
    text = language.translate("Recovery", "The game went on in two places")
    if not found.yours_to_settle:
        detail = (
            language.translate("Recovery", "{name} is choosing which one goes on.")
            if other
            else language.translate("Recovery", "The host is choosing which one goes on.")
        )
        return News(text, NewsTopic.WARNING, (), detail.format(name=_name(other)))
    choices = (
        TableChoice(language.translate("Recovery", "Keep this one"), LocalAction.KEEP_OURS),
        TableChoice(language.translate("Recovery", "Use the other"), LocalAction.KEEP_THEIRS),
    )
    lines = (
        _ours(found.our_round, language),
        _theirs(found.their_round, other, language),
        language.translate("Recovery", "Talk it over, and pick one. The other is set aside."),
    )
    return News(text, NewsTopic.WARNING, choices, "\n".join(lines))


def set_aside(language: Language) -> News:
    text = language.translate("Recovery", "The game goes on from another copy")
    detail = language.translate(
        "Recovery",
        "The table was split for a while. What was played on this side since then has been set "
        "aside, so the round and the scores may have changed.",
    )
    return News(text, NewsTopic.WARNING, (_ok(language),), detail)


def handing_over(heir: Member, language: Language) -> News:
    text = language.translate("Recovery", "Handing the table to {name}…")
    return News(text.format(name=_name(heir)), heir)


def hand_over_failed(why: Refusal, language: Language) -> News:
    text = language.translate("Recovery", "The table is still here")
    return News(text, NewsTopic.WARNING, (_ok(language),), explain(why, language))


def identity_in_use(language: Language) -> News:
    text = language.translate("Recovery", "Two laptops, one player")
    label = language.translate("Recovery", "Play as a new player")
    choices = (TableChoice(label, LocalAction.NEW_IDENTITY, primary=True),)
    return News(
        text, NewsTopic.WARNING, choices, explain(Refusal.of(TableWhy.IDENTITY_IN_USE), language)
    )


def _ok(language: Language) -> TableChoice:
    return TableChoice(language.translate("News", "OK"), LocalAction.DISMISS)


def _name(member: Member | None) -> str:
    return isolate(member.name) if member else ""


def _ours(round: int | None, language: Language) -> str:
    if round is None:
        return language.translate("Recovery", "On this laptop it is over.")
    return language.translate("Recovery", "On this laptop it is round {round}.").format(round=round)


def _theirs(round: int | None, other: Member | None, language: Language) -> str:
    if other and round is None:
        text = language.translate("Recovery", "On {name}’s laptop it is over.")
    elif other:
        text = language.translate("Recovery", "On {name}’s laptop it is round {round}.")
    elif round is None:
        text = language.translate("Recovery", "On the other laptop it is over.")
    else:
        text = language.translate("Recovery", "On the other laptop it is round {round}.")
    return text.format(name=_name(other), round=round)
