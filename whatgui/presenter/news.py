"""News about the table rather than the game: a lost link, a knock, a pause, a new host.

Each function words one kind of news, or returns None if there is none of that kind. The front end
shows one piece at a time, and keeps the timers and the memory of what was dismissed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from whatgui.presenter import people
from whatgui.presenter.addresses import for_friends
from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.presenter.refusals import explain
from whatgui.table.environment import Address
from whatgui.table.protocol import requests
from whatgui.table.protocol.messages import Feeling
from whatgui.table.protocol.refusals import Refusal
from whatgui.table.protocol.snapshot import Member, Table, Visitor
from whatgui.table.session import SeatSession
from whatgui.table.status import TakeOverProgress


class NewsTopic(Enum):
    NETWORK = auto()
    PAUSE = auto()
    WARNING = auto()
    HOST = auto()
    ROUNDS = auto()
    TIME = auto()


@dataclass(frozen=True)
class News:
    text: str
    about: NewsTopic | Member | Visitor
    """A topic is shown as an icon, and a person as their token."""
    choices: tuple[TableChoice, ...] = ()
    detail: str = ""


def reconnecting(language: Language) -> News:
    text = language.translate("News", "Lost touch with the table. Reconnecting…")
    return News(text, NewsTopic.NETWORK)


def host_is_silent(table: Table, me: Member, language: Language) -> News:
    """Once the silence has lasted. A laptop that can host is offered the table."""
    text = language.translate("News", "The host’s laptop is silent")
    address = TableChoice(language.translate("News", "Type an address"), LocalAction.TYPE_ADDRESS)
    if not me.can_host:
        return News(text, NewsTopic.NETWORK, (address,))
    label = language.translate("News", "Carry on from this laptop")
    detail = language.translate(
        "News",
        "Wait, and you go back to your seat when it returns. If it is gone for good, "
        "one player carries on and the rest follow. This round then starts again.",
    )
    choices = (TableChoice(label, LocalAction.TAKE_OVER, primary=True), address)
    return News(text, NewsTopic.NETWORK, choices, detail if table.playing else "")


def moving_to_claimant(table: Table, progress: TakeOverProgress, language: Language) -> News:
    """Another laptop is taking the table over."""
    claimant = table.member(progress.claimant)
    text = language.translate("News", "Moving to {name}’s laptop: {here} of {needed} so far")
    name = isolate(claimant.name if claimant else "")
    text = text.format(name=name, here=progress.here, needed=progress.needed)
    return News(text, NewsTopic.NETWORK)


def gathering(progress: TakeOverProgress, language: Language, *, overdue: bool) -> News:
    """This laptop is taking the table over. Once `overdue`, it may go on without a majority."""
    text = language.translate("News", "Gathering the players: {here} of {needed} so far")
    text = text.format(here=progress.here, needed=progress.needed)
    if not overdue:
        return News(text, NewsTopic.NETWORK)
    label = language.translate("News", "Go on without the rest")
    nobody_came = language.translate(
        "News",
        "Nobody has arrived. If their game is still going, check this laptop’s Wi-Fi. "
        "If not, its firewall may be in the way, and another player can try.",
    )
    choices = (TableChoice(label, LocalAction.TAKE_OVER_NOW),)
    return News(text, NewsTopic.NETWORK, choices, nobody_came if progress.here == 1 else "")


def own_address(addresses: Sequence[Address], language: Language) -> str:
    """For a laptop that takes a table over. Empty if no friend could reach it."""
    if not (reachable := for_friends(addresses)):
        return ""
    text = language.translate("News", "Anybody who is left behind can type this address: {address}")
    return text.format(address=reachable[0])


def knock(visitor: Visitor, language: Language, members: Iterable[Member] = ()) -> News:
    text = (
        language.translate("News", "{name} asks to watch")
        if visitor.wish == "watch"
        else language.translate("News", "{name} asks to play")
    )
    detail = ""
    if visitor.seat_wanted_back(members):
        text = language.translate("News", "{name} asks for their seat back")
        detail = language.translate(
            "News", "Check that it is really them: this phone will get that seat and its secrets."
        )
    let_in, turn_away = requests.LetIn(visitor.key), requests.TurnAway(visitor.key)
    choices = (
        TableChoice(language.translate("News", "Let in"), let_in, primary=True),
        TableChoice(language.translate("News", "Turn away"), turn_away),
    )
    return News(text.format(name=isolate(visitor.name)), visitor, choices, detail)


def latecomer(guest: SeatSession, member: Member, language: Language) -> News | None:
    """For the host: somebody was let in to play, and could be given a seat."""
    if not (seatings := people.seating_choices(guest, member, language)):
        return None
    text = language.translate("News", "{name} has no seat yet")
    later = TableChoice(language.translate("News", "Not now"), LocalAction.DISMISS)
    return News(text.format(name=isolate(member.name)), member, (*seatings, later))


def comeback(guest: SeatSession, member: Member, language: Language) -> News | None:
    """For the host: somebody who was taken out of the game is here again."""
    if member.away or not (rulings := people.ruling_choices(guest, member, language)):
        return None
    text = language.translate("News", "{name} is back")
    later = TableChoice(language.translate("News", "Not now"), LocalAction.DISMISS)
    choices = (rulings[0]._replace(primary=True), later)
    return News(text.format(name=isolate(member.name)), member, choices)


def absence(guest: SeatSession, member: Member, language: Language) -> News | None:
    """For the host: the table is waiting for somebody who is not there."""
    if not member.away or member.stand_in or member not in people.awaited(guest):
        return None
    text = (
        language.translate("News", "{name} has left")
        if member.gone
        else language.translate("News", "{name} is away")
    )
    wait = TableChoice(language.translate("News", "Wait"), LocalAction.DISMISS)
    # The banner has room for three. The host's menu has the rest.
    offered = (
        *people.stand_in_choices(guest, member, language),
        *people.ruling_choices(guest, member, language),
    )
    choices = (*offered[-2:], wait)
    return News(text.format(name=isolate(member.name)), member, choices)


def pause(table: Table, language: Language, *, is_host: bool) -> News | None:
    if not (table.match and table.match.paused and table.playing):
        return None
    if not is_host:
        return News(language.translate("News", "The host has paused the game"), NewsTopic.PAUSE)
    play_on = TableChoice(language.translate("News", "Play on"), requests.Pause(False), True)
    return News(language.translate("News", "The game is paused"), NewsTopic.PAUSE, (play_on,))


def warning(problem: Refusal, language: Language) -> News:
    ok = TableChoice(language.translate("News", "OK"), LocalAction.DISMISS)
    return News(explain(problem, language), NewsTopic.WARNING, (ok,))


def new_host(table: Table, you: str, language: Language) -> News | None:
    if table.host == you:
        return News(language.translate("News", "You are the host now."), NewsTopic.HOST)
    if not (host := table.member(table.host)):
        return None
    text = language.translate("News", "{name} is the host now.")
    return News(text.format(name=isolate(host.name)), NewsTopic.HOST)


def next_round(table: Table, you: str, language: Language) -> News | None:
    """What changes for this player when the round ends."""
    if not (table.match and table.playing):
        return None
    if table.match.ending:
        return News(language.translate("News", "The game ends after this round."), NewsTopic.ROUNDS)
    if you in table.match.joining:
        return News(language.translate("News", "You play from the next round."), NewsTopic.ROUNDS)
    return None


def feeling_name(feeling: Feeling, language: Language) -> str:
    return {
        "laugh": language.translate("Reactions", "Laugh"),
        "groan": language.translate("Reactions", "Groan"),
        "applause": language.translate("Reactions", "Applause"),
    }[feeling]
