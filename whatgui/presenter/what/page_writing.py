"""Asking and writing, in a browser."""

from functools import lru_cache

from msgspec.structs import replace

from whatgui.presenter.decks import category_name
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene, Secret
from whatgui.presenter.page import (
    Button,
    Choice,
    Command,
    Field,
    Form,
    Option,
    Parts,
    Peek,
    Picture,
    QuestionCard,
    Sheet,
    SheetLine,
    Text,
    When,
)
from whatgui.presenter.page_players import tag
from whatgui.presenter.what import (
    asking,
    ideas,
    writing,
)
from whatgui.presenter.what.page_common import Layout, question_card
from whatgui.presenter.what.turns import name_of
from whatgui.rules.questions import BLANK
from whatgui.rules.what.actions import MAX_NAME, MAX_RESPONSE, Ask, Write
from whatgui.rules.what.options import mark
from whatgui.rules.what.view import View
from whatgui.table.protocol.limits import MAX_PLAYERS

_IDEAS = 5
_LINES_WHILE_WRITING = 3


def ask_layout(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    if not (questions := asking.offered_questions(view)):
        questioner = tag(scene.players[view.questioner], category_name(view.category, language))
        return (Picture("what-deck"), questioner), ()
    cards = {
        category: QuestionCard(
            words, category, asking.card_title(view, category, language), (BLANK, "name")
        )
        for category, words in questions.items()
    }
    swap = Button.of("swap", asking.swap_button(scene, language), "plain")
    if view.category:
        parts = cards[view.category], *_names(scene, view.category, language)
        return parts, (swap, _ask_button(scene, view.category, language))
    options = tuple(Option(str(each), replace(card, heading="")) for each, card in cards.items())
    unchosen = asking.ask_button(scene, None, "", language)
    names = When("category", {str(each): _names(scene, each, language) for each in cards})
    ask = When(
        "category",
        {str(each): (_ask_button(scene, each, language),) for each in cards},
        (Button.of("ask", unchosen),),
    )
    return (Choice("category", unchosen.label, options), names), (swap, ask)


def _names(scene: Scene[View], category: int, language: Language) -> Parts:
    if not asking.has_blank(scene.view, category):
        return ()
    label = asking.name_field_label(language)
    options = tuple(Option(member.name, tag(member)) for member in scene.players)
    field = Field("name", label, MAX_NAME, asking.name_field_placeholder(language))
    return Choice("name", label, options, layout="grid"), field


def _ask_button(scene: Scene[View], category: int, language: Language) -> Button:
    needs_name = asking.has_blank(scene.view, category)

    def ask(form: Form) -> Ask:
        return Ask(category, form.text("name") if needs_name else None)

    ready = asking.ask_button(scene, category, name_of(scene, 0), language)
    return Button(
        ready.label,
        Command(f"ask-{category}", ask),
        needs=("name",),
        incomplete=asking.ask_button(scene, category, "", language).label,
        disabled=ready.action is None,
    )


def write_layout(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    assert view.category
    title = asking.card_title(view, view.category, language)
    if not writing.may_write(scene):
        return (replace(question_card(view), heading=title),), ()
    handed_in = writing.handed_in(view)
    field = Field(
        "response",
        writing.field_label(language),
        MAX_RESPONSE,
        writing.field_placeholder(language),
        handed_in or "",
        long=True,
        secret=True,
    )
    lines, peek = sheet_lines(scene, _LINES_WHILE_WRITING), Peek(writing.peek_label(language))
    hand_in = Button(
        writing.hand_in_button(scene, "", language).label,
        Command("write", lambda form: Write(form.text("response"))),
        icon="check",
        needs=("response",),
        disabled=scene.match.paused,
    )
    if scene.you in view.waiting_on:
        stuck = _stuck(ideas.ideas(scene, language)[:_IDEAS], language)
        origin = (Text(title, "note"),) if view.from_table else ()
        return (*origin, question_card(view), Sheet(lines, field), *stuck), (peek, hand_in)
    change = Button(writing.change_label(language), style="plain", icon="pencil")
    if reopen := writing.reopen(scene):
        change = replace(change, command=Command("reopen", reopen))
        return (question_card(view), Sheet(lines)), (peek, change)
    change = replace(change, sets="changing")
    sheet = When("changing", {"1": (Sheet(lines, field),)}, (Sheet(lines),))
    return (question_card(view), sheet), (
        peek,
        When("changing", {"1": (hand_in,)}, (change,)),
    )


def _stuck(unused: tuple[str, ...], language: Language, idea: Parts = ()) -> Parts:
    """The idea that is showing, and a button that replaces it with the next."""
    if not unused:
        return idea
    name = f"idea-{len(unused)}"
    button = Button(ideas.stuck_label(language), style="quiet", sets=name)
    following = _stuck(unused[1:], language, (Text(unused[0]),))
    return (When(name, {"1": following}, (*idea, button)),)


def sheet_lines(scene: Scene[View], most: int) -> tuple[SheetLine, ...]:
    """The latest lines of the player's sheet, ending with this round's."""
    view = scene.view
    assert view.sheet is not None
    first, line = max(1, view.round - most + 1), view.sheet[view.round - 1]
    category = view.category if view.from_table else mark(view.round)
    # The browser does not keep this round's line, which is wiped if the round starts again.
    current = SheetLine(view.round, category, Secret(line) if line else None)
    return *_earlier_lines(scene.match.id, first, view.sheet[first - 1 : view.round - 1]), current


@lru_cache(maxsize=2 * MAX_PLAYERS)
def _earlier_lines(match: str, first: int, lines: tuple[str | None, ...]) -> tuple[SheetLine, ...]:
    """Cached, because a page is built after every move, and a sheet may have 150 lines."""
    return tuple(
        SheetLine(round, mark(round), Secret(line) if line else None, f"{match}/{round}")
        for round, line in enumerate(lines, first)
    )
