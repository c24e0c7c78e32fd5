"""What the host can do about one person during a game, and how each person is described."""

from msgspec import Raw
from msgspec.json import encode

from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.game_module import game_module
from whatgui.presenter.language import Language
from whatgui.presenter.scenes import scene_of
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.table.session import SeatSession


def awaited(guest: SeatSession) -> tuple[Member, ...]:
    """Those whose move it is."""
    seated = guest.table.seated
    return tuple(seated[seat] for seat in guest.view.waiting_on) if guest.view else ()


def other_people(guest: SeatSession) -> list[Member]:
    """Everybody but this player and the bots, those who have left a seat behind included."""
    return [member for member in guest.table.members if not member.bot and member.id != guest.me.id]


def role(table: Table, member: Member, language: Language) -> str:
    match = table.match
    if member.gone:
        return language.translate("People", "Has left")
    if match and member.id in match.joining:
        return language.translate("People", "Joins next round")
    if member.watcher:
        return language.translate("People", "Watching")
    if match and member.id in match.seats:
        return language.translate("People", "Playing")
    return language.translate("People", "Sitting out")


def stand_in_choices(guest: SeatSession, member: Member, language: Language) -> list[TableChoice]:
    """The ways in which a bot can play for them."""
    if member.stand_in:
        return []
    choices = []
    if any(each.id == member.id for each in awaited(guest)):
        label = language.translate("People", "Bot plays one move")
        choices.append(TableChoice(label, requests.StandIn(member.id)))
    if member.away and member in guest.table.seated:
        label = (
            language.translate("People", "Bot plays on")
            if member.gone
            else language.translate("People", "Bot plays until back")
        )
        hold_the_seat = requests.StandIn(member.id, until_back=True)
        choices.append(TableChoice(label, hold_the_seat, primary=True))
    return choices


def ruling_choices(guest: SeatSession, member: Member, language: Language) -> list[TableChoice]:
    """What `seat_ruling` in presenter/GAME/absence.py offers, such as playing on without them."""
    match, module = guest.table.match, game_module(guest.game.id, "absence")
    if not (module and match and guest.view and member.id in match.seats):
        return []
    scene = scene_of(guest, is_host=True)
    if not (ruling := module.seat_ruling(scene, match.seats.index(member.id), language)):
        return []
    return [TableChoice(ruling.label, requests.Overrule(match.prompt, Raw(encode(ruling.action))))]


def seating_choices(guest: SeatSession, member: Member, language: Language) -> list[TableChoice]:
    """The ways in which somebody without a seat can join the game that is being played."""
    table, game, match = guest.table, guest.game, guest.table.match
    if not (match and table.playing) or member.id in (*match.seats, *match.joining):
        return []
    choices = []
    if game.admit and len(match.seats) + len(match.joining) + 1 in game.players:
        label = language.translate("People", "Seat next round")
        choices.append(TableChoice(label, requests.GiveSeat(member.id), primary=True))
    if any(each.bot for each in table.seated):
        label = language.translate("People", "Replace a bot")
        choices.append(TableChoice(label, LocalAction.REPLACE_BOT, primary=not choices))
    return choices
