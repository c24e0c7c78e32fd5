"""A seated browser's page: the lobby, the game or the result, with the table's news round it."""

from msgspec.structs import replace

from whatgui.decks.problems import DeckError
from whatgui.decks.wording import make_question
from whatgui.presenter import decks, leaving, lobby, news, people, plan, slipping, waiting
from whatgui.presenter.game_page import game_page
from whatgui.presenter.game_text import game_text
from whatgui.presenter.language import Language
from whatgui.presenter.model import Secret
from whatgui.presenter.page import (
    Button,
    Command,
    Dialog,
    Field,
    Form,
    Group,
    Leave,
    NoteLine,
    Notepad,
    Objection,
    Page,
    Part,
    Parts,
    Peek,
    Picture,
    Player,
    SendNudge,
    Sheet,
    SheetLine,
    Text,
)
from whatgui.presenter.page_players import tag
from whatgui.presenter.result_page import result_page
from whatgui.presenter.scenes import scene_of
from whatgui.rules.catalog import games
from whatgui.rules.questions import MAX_QUESTION
from whatgui.table.protocol.messages import Nudged
from whatgui.table.protocol.requests import SlipIn
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.table.session import SeatSession


def table_page(
    guest: SeatSession, language: Language, nudge: Nudged | None = None, *, overdue: bool = False
) -> Page:
    """`nudge` is one that was made for the present move, too recently for another.

    The button for nudging takes room from the game, so it comes only once the move is `overdue`.
    """
    table, match = guest.table, guest.table.match
    if not match:
        page = _lobby(guest, language)
    elif guest.keepsake:
        page = result_page(guest.keepsake, language)
    elif guest.view is None:
        line = language.translate("Page", "Waiting for the deal…")
        page = Page(line, parts=game_box(table, language), surface="felt", step="dealing")
    else:
        page = _game(guest, language)
    slip_in = (_slip_in(guest, language),) if _takes_questions(guest) else ()
    awaited = guest.me in people.awaited(guest)
    reminder = waiting.reminder(table, [guest.me.id], nudge, language) if awaited else None
    return replace(
        page,
        extras=(*page.extras, *(_nudge_button(guest, nudge, language) if overdue else ())),
        nudged=bool(awaited and nudge and guest.me.id in nudge.who),
        dialogs=(*page.dialogs, *slip_in, _leave(guest, language)),
        notices=(Text(reminder.text),) if reminder else _notices(guest, language),
        seated=True,
    )


def game_box(table: Table, language: Language) -> Parts:
    """The game that is planned or being played, or else why a browser cannot play it."""
    game = games()[table.current_game]
    if not game_page(game.id):
        line = language.translate(
            "Page", "{game} cannot be played in a browser. Use a laptop, or wait for the next game."
        )
        return (Text(line.format(game=game.title)),)
    return (Picture(f"{game.id}-cover", game.title),)


def _game(guest: SeatSession, language: Language) -> Page:
    table, match = guest.table, guest.table.match
    assert match
    if not (pages := game_page(match.game)):
        return Page(guest.game.title, parts=game_box(table, language), surface="felt", step="none")
    page = pages.page(scene_of(guest), language)
    timer = match.countdown and replace(match.countdown, left=guest.seconds_left or 0)
    return replace(page, step=f"{match.id}/{match.prompt}", timer=timer)


def _lobby(guest: SeatSession, language: Language) -> Page:
    table = guest.table
    members = tuple(_person(table, member, guest.me, language) for member in table.members)
    parts: list[Part] = [*game_box(table, language), Group(members, "grid")]
    if text := game_text(table.plan.game, language):
        lines = plan.length(table, table.plan, text, language)
        rules = [*plan.house_rules(table, table.plan, text, language), *([lines] if lines else ())]
        title = language.translate("Lobby", "How we play")
        parts.append(Notepad(title, tuple(map(NoteLine, rules))))
    extras = []
    if _takes_questions(guest):
        extras.append(Button(slipping.title(language), style="plain", icon="plus", opens="slip"))
    if game_page(table.plan.game):
        label = language.translate("Page", "How to play")
        extras.append(Button(label, style="plain", icon="question", opens="help"))
    return Page(
        *lobby.guest_caption(table, guest.me, language),
        parts=tuple(parts),
        extras=tuple(extras),
        surface="felt",
        step="lobby",
    )


def _person(table: Table, member: Member, me: Member, language: Language) -> Player:
    roles = (
        (member.id == me.id, language.translate("Page", "You")),
        (member.id == table.host, language.translate("Page", "Host")),
        (member.bot, language.translate("Page", "Bot")),
        (member.watcher, language.translate("People", "Watching")),
        (member.away, language.translate("Page", "Away")),
    )
    note = " · ".join(words for applies, words in roles if applies)
    return replace(tag(member, note), status="away" if member.away else "", you=member.id == me.id)


def _notices(guest: SeatSession, language: Language) -> Parts:
    table = guest.table
    if coming := news.next_round(table, guest.me.id, language):
        return (Text(coming.text),)
    if table.playing and guest.seat is None:
        return (Text(language.translate("Page", "You are watching this game.")),)
    return ()


def _nudge_button(guest: SeatSession, nudge: Nudged | None, language: Language) -> Parts:
    slow = waiting.slow_players(guest, [guest.me.id])
    if choice := waiting.nudge_choice(slow, nudge, language):
        return (Button(choice.label, Command("nudge", SendNudge()), "plain", "clock"),)
    if slow and nudge:
        label = language.translate("Waiting", "Nudged")
        return (Button(label, style="plain", icon="check", disabled=True),)
    return ()


def _takes_questions(guest: SeatSession) -> bool:
    return bool(guest.game.question and not guest.table.match and not guest.table.quota)


def _slip_in(guest: SeatSession, language: Language) -> Dialog:
    def add(form: Form) -> SlipIn:
        try:
            question = make_question(form.text("question"))
        except DeckError as error:
            raise Objection(decks.explain(error.problem, language)) from None
        if objection := slipping.objection(guest, question, language):
            raise Objection(objection)
        return SlipIn((*guest.slipped, question))

    label, example = slipping.field_label(language), slipping.example(language)
    parts: list[Part] = [
        Text(slipping.hint(language), "note"),
        Field("question", label, MAX_QUESTION, example, long=True),
        Button(slipping.add_label(language), Command("slip", add), needs=("question",)),
    ]
    if slipped := guest.slipped:
        numbered = list(enumerate(slipped, 1))
        lines = tuple(SheetLine(at, each.category, Secret(each.text)) for at, each in numbered)
        parts += [Sheet(lines), Peek(slipping.peek_label(language))]
        for at, _ in numbered:
            # The count is in the id, so that a press which is sent twice takes back only one.
            rest = SlipIn(slipped[: at - 1] + slipped[at:])
            command = Command(f"take-back-{at}-of-{len(slipped)}", rest)
            parts.append(Button(slipping.take_back_label(at, language), command, "quiet", "trash"))
    return Dialog("slip", slipping.title(language), "plus", tuple(parts))


def _leave(guest: SeatSession, language: Language) -> Dialog:
    parts: Parts = (
        Button(language.translate("Page", "Leave"), Command("leave", Leave()), "coral"),
    )
    if leaving.needs_confirming(guest, is_host=False):
        parts = (Text(leaving.cost(guest.table, language, is_host=False, closing=False)), *parts)
    return Dialog("leave", language.translate("Page", "Leave the table"), "leave", parts)
