"""What? in a browser: the card, the sheet, the slips and the guesses, one at a time."""

from msgspec.structs import replace

from whatgui.presenter.decks import category_name
from whatgui.presenter.game_page import illustrated
from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene, Secret
from whatgui.presenter.page import (
    Button,
    Choice,
    Command,
    Dialog,
    Field,
    Form,
    Group,
    Option,
    Page,
    Part,
    Parts,
    Peek,
    Picture,
    Player,
    QuestionCard,
    ScoreTable,
    Sheet,
    SheetLine,
    Slip,
    When,
)
from whatgui.presenter.page_players import seated_player, tag
from whatgui.presenter.what import asking, captions, guessing, reading, seats, text, writing
from whatgui.presenter.what.turns import is_your_move, name_of
from whatgui.rules.questions import BLANK
from whatgui.rules.what.actions import MAX_NAME, MAX_RESPONSE, Ask, Write
from whatgui.rules.what.options import mark
from whatgui.rules.what.view import View

Layout = tuple[Parts, Parts]
"""What lies on the table, and the buttons under it."""

_SUSPENSE_SECONDS = 2.0
_LINES_WHILE_WRITING = 3
_ROUNDS_ON_THE_PAD = 4


def how_to_play(language: Language) -> Parts:
    return illustrated("what", text.lessons(language))


def page(scene: Scene[View], language: Language) -> Page:
    view = scene.view
    draw = {"ask": _ask, "write": _write, "read": _read, "pick": _pick, "guess": _guess}
    parts, actions = draw.get(view.phase, _reveal)(scene, language)
    shown = replace(
        _frame(scene, language),
        parts=parts,
        actions=actions,
        on_timeout="write" if writing.may_write(view) else "",
    )
    if view.phase == "reveal":
        unnamed = guessing.without_author(scene)
        suspense = replace(_frame(unnamed, language), parts=_picked(unnamed, language), yours=False)
        return replace(shown, prelude=(suspense, _SUSPENSE_SECONDS))
    return shown


def _frame(scene: Scene[View], language: Language) -> Page:
    view = scene.view
    players = tuple(
        seated_player(scene, seat, score, language, done=seats.is_ticked(view, seat))
        for seat, score in enumerate(view.scores)
    )
    title = language.translate("What", "Score pad")
    dialogs = [Dialog("scores", title, "flag", (_score_pad(scene, language),))]
    if view.sheet is not None:
        sheet = Sheet(_lines(scene, view.round)), Peek(writing.peek_label(language))
        dialogs.append(Dialog("sheet", language.translate("What", "Your sheet"), "pencil", sheet))
    return Page(
        *captions.caption(scene, language),
        players=players,
        yours=is_your_move(scene),
        status=captions.round_text(view, language),
        surface="cloth",
        dialogs=tuple(dialogs),
    )


def _ask(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    if not (questions := asking.offered_questions(view)):
        questioner = tag(scene.players[view.questioner], category_name(view.category, language))
        return (Picture("what-deck"), questioner), ()
    cards = {
        category: QuestionCard(words, category, category_name(category, language), (BLANK, "name"))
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


def _write(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    if not writing.may_write(view):
        return (_question(view, category_name(view.category, language)),), ()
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
    lines, peek = _lines(scene, _LINES_WHILE_WRITING), Peek(writing.peek_label(language))
    hand_in = Button(
        writing.hand_in_button(scene, "", language).label,
        Command("write", lambda form: Write(form.text("response"))),
        icon="check",
        needs=("response",),
        disabled=scene.match.paused,
    )
    if not handed_in:
        return (_question(view), Sheet(lines, field)), (peek, hand_in)
    change = Button(writing.change_label(language), style="plain", icon="pencil", sets="changing")
    sheet = When("changing", {"1": (Sheet(lines, field),)}, (Sheet(lines),))
    return (_question(view), sheet), (peek, When("changing", {"1": (hand_in,)}, (change,)))


def _lines(scene: Scene[View], most: int) -> tuple[SheetLine, ...]:
    """The latest lines of the player's sheet, ending with this round's."""
    view = scene.view
    assert view.sheet is not None
    return tuple(
        SheetLine(
            round,
            mark(round),
            Secret(line) if (line := view.sheet[round - 1]) else None,
            # Not this round's, which is wiped if the round starts again.
            f"{scene.match.id}/{round}" if round < view.round else "",
        )
        for round in range(max(1, view.round - most + 1), view.round + 1)
    )


def _read(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    latest = reading.being_read(view)
    assert latest
    earlier = [group for group in reversed(reading.groups(view)) if group != latest]
    slips = [_slip(scene, group, language, large=group == latest) for group in (latest, *earlier)]
    button = _buttons("next", reading.main_button(scene, None, language))
    return (_question(view), *slips), (*_peek_at_authors(view, language), *button)


def _pick(scene: Scene[View], language: Language) -> Layout:
    view, groups = scene.view, reading.groups(scene.view)
    if not (unchosen := reading.main_button(scene, None, language)):
        return (_question(view), *(_slip(scene, group, language) for group in groups)), ()
    options = tuple(
        Option(str(group.id), _slip(scene, group, language), not reading.can_pick(scene, group))
        for group in groups
    )
    picks = {
        str(group.id): _buttons(f"pick-{group.id}", reading.main_button(scene, group, language))
        for group in groups
    }
    button = When("response", picks, _buttons("pick", unchosen))
    parts = _question(view), Choice("response", unchosen.label, options)
    return parts, (*_peek_at_authors(view, language), button)


def _slip(
    scene: Scene[View], group: reading.ResponseGroup, language: Language, *, large: bool = False
) -> Slip:
    authors = [name_of(scene, each.author) for each in group.responses if each.author is not None]
    known = authors and reading.may_peek_at_authors(scene.view)
    return Slip(
        reading.response_text(group.top.text, language),
        large,
        len(group.responses),
        reading.twins_note(group, language),
        Secret(language.listed(authors)) if known else None,
    )


def _peek_at_authors(view: View, language: Language) -> Parts:
    return (Peek(reading.authors_label(language)),) if reading.may_peek_at_authors(view) else ()


def _guess(scene: Scene[View], language: Language) -> Layout:
    if not (unchosen := guessing.main_button(scene, None, language)):
        return _picked(scene, language), ()
    suspects = [seat for seat in range(len(scene.players)) if seat != scene.you]
    options = tuple(
        Option(
            str(seat),
            tag(scene.players[seat], seats.note(scene, seat, language).text),
            disabled=not seats.can_be_named(scene, seat),
        )
        for seat in suspects
    )
    guesses = {
        str(seat): _buttons(f"guess-{seat}", guessing.main_button(scene, seat, language))
        for seat in suspects
    }
    slip = _slip(scene, guessing.picked(scene.view), language)
    parts = _question(scene.view), slip, Choice("suspect", unchosen.label, options, layout="grid")
    return parts, (When("suspect", guesses, _buttons("guess", unchosen)),)


def _picked(scene: Scene[View], language: Language) -> Parts:
    """The favourite, and the guesses so far."""
    slip = _slip(scene, guessing.picked(scene.view), language, large=True)
    return _question(scene.view), replace(slip, secret=None), _guessers(scene, language)


def _guessers(scene: Scene[View], language: Language) -> Part:
    view = scene.view
    guessers = (
        replace(
            tag(scene.players[seat], seats.note(scene, seat, language).text),
            status="done" if seats.is_ticked(view, seat) else "",
        )
        for seat, _ in guessing.guesses(view)
        if seat != view.author
    )
    return Group(tuple(guessers), "grid")


def _reveal(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    if view.author is None or view.picked is None:
        return (Group((_score_pad(scene, language),), "paper"),), ()
    member = scene.players[view.author]
    author = Player(member.name, member.colour, note=guessing.verdict(scene, language), large=True)
    slip = _slip(scene, guessing.picked(view), language)
    parts = _question(view), slip, author, _guessers(scene, language)
    return parts, _buttons("next", guessing.main_button(scene, None, language))


def _score_pad(scene: Scene[View], language: Language) -> ScoreTable:
    view = scene.view
    scored = len(view.pad[0])
    rounds = range(max(0, scored - _ROUNDS_ON_THE_PAD), scored)
    rows = tuple(
        (tag(member), (*(points[at].replace("0", "·") for at in rounds), str(score)))
        for member, points, score in zip(scene.players, view.pad, view.scores, strict=True)
    )
    return ScoreTable((*(str(at + 1) for at in rounds), language.translate("What", "Total")), rows)


def _question(view: View, heading: str = "") -> QuestionCard:
    return QuestionCard(view.question or "", view.category, heading)


def _buttons(id: str, state: ButtonState | None) -> Parts:
    return (Button.of(id, state),) if state else ()
