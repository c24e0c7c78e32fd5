"""The words of a laptop that is passed round: on its curtain, and in its banner."""

from collections.abc import Sequence
from typing import NamedTuple

from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.presenter.news import News
from whatgui.presenter.passing import Holder, Mode, Moment, Privacy, put_down
from whatgui.table.protocol.snapshot import Member


class CurtainText(NamedTuple):
    line: str
    hint: str
    button: str


def curtain(player: Member, language: Language) -> CurtainText:
    name = isolate(player.name)
    return CurtainText(
        language.translate("Passing", "Pass the laptop to {name}").format(name=name),
        language.translate("Passing", "Everybody else, look away."),
        language.translate("Passing", "I am {name}").format(name=name),
    )


def waiting_curtain(awaited: Sequence[Member], language: Language) -> CurtainText:
    """For a game whose public view this laptop does not have, while it is nobody's move here."""
    names = language.listed([isolate(member.name) for member in awaited])
    return CurtainText(
        language.translate("Passing", "Waiting for {names}").format(names=names),
        language.translate("Passing", "The table is hidden, because this laptop is shared."),
        language.translate("Passing", "Take the laptop"),
    )


def holder_news(
    holder: Holder, now: Moment, players: Sequence[Member], language: Language
) -> News | None:
    """Says who "you" is on a shared screen, and offers to pass it on. `players` is by seat."""
    if holder.seat is None or holder.mode is Mode.CURTAIN:
        return None
    player, awaited = players[holder.seat], holder.seat in now.awaited
    name = isolate(player.name)
    if holder.mode is Mode.PUBLIC:
        text = language.translate("Passing", "{name}, your move. All may look.")
        return News(text.format(name=name), player) if awaited else None
    if awaited and now.privacy is not Privacy.PUBLIC:
        return None
    after = put_down(holder, now)
    if after.mode is Mode.CURTAIN and after.seat is not None:
        text = language.translate("Passing", "{name} is next")
        text = text.format(name=isolate(players[after.seat].name))
        label, about = language.translate("Passing", "Pass it on"), players[after.seat]
    else:
        text = language.translate("Passing", "{name} has the laptop").format(name=name)
        label, about = language.translate("Passing", "Put it down"), player
    return News(text, about, (TableChoice(label, LocalAction.PUT_DOWN, primary=True),))
