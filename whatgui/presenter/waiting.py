"""Keeping the game moving: nudging whoever is awaited, and the host's countdown."""

from collections.abc import Collection, Sequence

from whatgui.presenter import people
from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.presenter.news import News, NewsTopic
from whatgui.table.protocol import requests
from whatgui.table.protocol.capabilities import NUDGE
from whatgui.table.protocol.limits import HURRY
from whatgui.table.protocol.messages import Nudged
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.table.session import SeatSession

_SHORTEST_WAIT = 15.0
_MOST_NAMED = 2


def slow_players(guest: SeatSession, own: Collection[str]) -> list[Member]:
    """The people who hold up the game. Nobody, while it waits for one of this device's `own`."""
    match, awaited = guest.table.match, people.awaited(guest)
    if not (match and guest.connected) or match.paused or any(m.id in own for m in awaited):
        return []
    return [member for member in awaited if member.is_player and not member.away]


def usual_wait(guest: SeatSession) -> float:
    """Seconds that a move may take before anybody is offered a nudge unasked."""
    tempo = guest.game.tempo.get(guest.view.phase) if guest.view else None
    return max(_SHORTEST_WAIT, tempo.brisk / 2 if tempo else 0)


def nudge_choice(
    slow: Sequence[Member], latest: Nudged | None, language: Language
) -> TableChoice | None:
    """None if they have just been nudged, or their laptops or the host's are too old for it."""
    resting = latest.who if latest else ()
    if not any(NUDGE in member.capabilities and member.id not in resting for member in slow):
        return None
    return TableChoice(language.translate("Waiting", "Nudge"), LocalAction.NUDGE)


def hurry_choice(guest: SeatSession, language: Language) -> TableChoice | None:
    """For the host. None if a timer will end sooner anyway."""
    match, left = guest.table.match, guest.seconds_left
    if not match or (left is not None and (left <= HURRY or guest.table.plan.timer == "off")):
        return None
    label = language.plural("Waiting", "Give %n second", "Give %n seconds", round(HURRY))
    return TableChoice(label, requests.Hurry(match.prompt))


def still_waiting(
    slow: Sequence[Member], choices: Sequence[TableChoice], language: Language
) -> News:
    text = language.translate("Waiting", "Waiting for {names}")
    return News(text.format(names=_names(slow, language)), _about(slow), tuple(choices))


def you_nudged(slow: Sequence[Member], choices: Sequence[TableChoice], language: Language) -> News:
    text = language.translate("Waiting", "You nudged {names}")
    return News(text.format(names=_names(slow, language)), _about(slow), tuple(choices))


def reminder(
    table: Table, awaited: Collection[str], latest: Nudged | None, language: Language
) -> News | None:
    """For a device with `awaited` players: a nudge, or why a table without timers shows one."""
    if table.match and table.match.countdown and table.plan.timer == "off":
        text = language.translate("Waiting", "The host has started the clock. Make your move!")
        return News(text, NewsTopic.TIME)
    if latest and set(latest.who) & set(awaited) and (sender := table.member(latest.by)):
        text = language.translate("Waiting", "{name} nudges you. It is your move!")
        return News(text.format(name=isolate(sender.name)), sender)
    return None


def _about(slow: Sequence[Member]) -> Member | NewsTopic:
    return slow[0] if len(slow) == 1 else NewsTopic.TIME


def _names(slow: Sequence[Member], language: Language) -> str:
    if len(slow) > _MOST_NAMED:
        return language.plural("Waiting", "%n player", "%n players", len(slow))
    return language.listed([isolate(member.name) for member in slow])
