"""The cards that have been played or thrown away this round, by kind."""

from typing import NamedTuple

from whatgui.presenter.cup.names import names_of
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.cup.cards import ActionCard
from whatgui.rules.cup.view import View


class Discard(NamedTuple):
    card: ActionCard
    gone: str
    """Such as "1 of 2 gone"."""
    fate: str
    """Who followed it, and who threw it away."""


def discards(scene: Scene[View], language: Language) -> list[Discard]:
    """The kind that was discarded last comes first, as on top of a pile."""
    translate, view, names = language.translate, scene.view, names_of(scene)
    listed = []
    for card in dict.fromkeys(turn.card for turn in reversed(view.log)):
        turns, lines = [turn for turn in view.log if turn.card == card], []
        for did, line in (
            ("follow", translate("Cup", "Followed by {names}")),
            ("flip", translate("Cup", "Thrown away by {names}")),
        ):
            if seats := dict.fromkeys(turn.seat for turn in turns if turn.did == did):
                lines.append(line.format(names=language.listed([names[seat] for seat in seats])))
        count = translate("Cup", "{gone} of {copies} gone")
        count = count.format(gone=len(turns), copies=view.mix[card])
        listed.append(Discard(card, count, "\n".join(lines)))
    return listed
