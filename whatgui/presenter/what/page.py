"""What? in a browser: the card, the sheet, the slips and the guesses, one at a time."""

from msgspec.structs import replace

from whatgui.presenter.decks import category_name
from whatgui.presenter.game_page import illustrated
from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene, Secret
from whatgui.presenter.page import (
    Button,
    ButtonStyle,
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
    Text,
    When,
)
from whatgui.presenter.page_players import seated_player, tag
from whatgui.presenter.what import (
    asking,
    captions,
    guessing,
    ideas,
    likes,
    reading,
    seats,
    text,
    writing,
)
from whatgui.presenter.what.turns import is_your_move, name_of
from whatgui.rules.questions import BLANK
from whatgui.rules.what.actions import MAX_NAME, MAX_RESPONSE, Ask, Write
from whatgui.rules.what.options import mark
from whatgui.rules.what.view import View

Layout = tuple[Parts, Parts]
"""What lies on the table, and the buttons under it."""

_IDEAS = 5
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
        on_timeout="write" if writing.may_write(scene) else "",
    )
    if view.phase == "reveal":
        unnamed = guessing.without_author(scene)
        suspense = replace(_frame(unnamed, language), parts=_picked(unnamed, language), yours=False)
        return replace(shown, prelude=(suspense, guessing.drum_roll_seconds(view)))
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


def _write(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    if not writing.may_write(scene):
        return (_question(view, language, large=True),), ()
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
    if scene.you in view.waiting_on:
        stuck = _stuck(ideas.ideas(scene, language)[:_IDEAS], language)
        return (_question(view, language), Sheet(lines, field), *stuck), (peek, hand_in)
    change = Button(writing.change_label(language), style="plain", icon="pencil")
    if reopen := writing.reopen(scene):
        change = replace(change, command=Command("reopen", reopen))
        return (_question(view, language), Sheet(lines)), (peek, change)
    change = replace(change, sets="changing")
    sheet = When("changing", {"1": (Sheet(lines, field),)}, (Sheet(lines),))
    return (_question(view, language), sheet), (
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


def _lines(scene: Scene[View], most: int) -> tuple[SheetLine, ...]:
    """The latest lines of the player's sheet, ending with this round's."""
    view = scene.view
    assert view.sheet is not None
    return tuple(
        SheetLine(
            round,
            view.category if view.from_table and round == view.round else mark(round),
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
    liking: Parts = ()
    if like := likes.like_button(scene, latest, language):
        heart = Button.of(f"like-{latest.id}", like, "plain")
        liking = (replace(heart, icon="heart", pressed=likes.is_liked(scene, latest.id)),)
    # The questioner's buttons fill the row under the thumb, so their heart lies by the slip.
    beside, below = (liking, button) if button else ((), liking)
    parts = _question(view, language), slips[0], *beside, *slips[1:], *_bot_note(view, language)
    return parts, (*_peek(view, language), *below)


def _pick(scene: Scene[View], language: Language) -> Layout:
    view, groups = scene.view, reading.groups(scene.view)
    if not (unchosen := reading.main_button(scene, None, language)):
        slips = (_slip(scene, group, language) for group in groups)
        return (_question(view, language), *slips, *_bot_note(view, language)), _peek(
            view, language
        )
    options = tuple(
        Option(str(group.id), _slip(scene, group, language), not reading.can_pick(scene, group))
        for group in groups
    )
    picks = {
        str(group.id): _buttons(f"pick-{group.id}", reading.main_button(scene, group, language))
        for group in groups
    }
    button = When("response", picks, _buttons("pick", unchosen))
    parts = (
        _question(view, language),
        Choice("response", unchosen.label, options),
        *_bot_note(view, language),
    )
    return parts, (*_peek(view, language), button)


def _slip(
    scene: Scene[View], group: reading.ResponseGroup, language: Language, *, large: bool = False
) -> Slip:
    authors = [name_of(scene, each.author) for each in group.responses if each.author is not None]
    known = authors and reading.may_peek_at_authors(scene.view)
    return Slip(
        reading.response_text(group.top.text, language),
        large,
        len(group.responses),
        reading.twins_note(group, language)
        or likes.count_text(likes.count(scene, group.id), language),
        Secret(language.listed(authors)) if known else None,
    )


def _peek(view: View, language: Language) -> Parts:
    label = reading.peek_label(view, language)
    return (Peek(label),) if label else ()


def _bot_note(view: View, language: Language) -> Parts:
    written = reading.bot_response(view, language)
    return (Text(written, "note"),) if written else ()


def _guess(scene: Scene[View], language: Language) -> Layout:
    note = _bot_note(scene.view, language)
    peek = _peek(scene.view, language) if note else ()
    unchosen = guessing.main_button(scene, None, language)
    if not unchosen or scene.view.reveal_is_held:
        return (*_picked(scene, language), *note), (*peek, *_buttons("reveal", unchosen))
    suspects = [seat for seat in scene.view.writers if seat != scene.you]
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
    parts = (
        _question(scene.view, language),
        slip,
        Choice("suspect", unchosen.label, options, layout="grid"),
    )
    return (*parts, *note), (*peek, When("suspect", guesses, _buttons("guess", unchosen)))


def _picked(scene: Scene[View], language: Language) -> Parts:
    """The favourite, and the guesses so far."""
    slip = _slip(scene, guessing.picked(scene.view), language, large=True)
    return _question(scene.view, language), replace(slip, secret=None), _guessers(scene, language)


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
    owned = (
        Group(
            (
                tag(scene.players[each.seat]),
                Slip(each.text, stamp=likes.count_text(each.likes, language)),
            ),
            "panel",
        )
        for each in reversed(likes.owned(scene, language))
    )
    parts = _question(view, language), slip, author, *owned, _guessers(scene, language)
    own_up = _buttons("own-up", likes.own_up_button(scene, language), "plain")
    return parts, (*own_up, *_buttons("next", guessing.main_button(scene, None, language)))


def _score_pad(scene: Scene[View], language: Language) -> ScoreTable:
    view = scene.view
    scored = len(view.pad[0])
    rounds = range(max(0, scored - _ROUNDS_ON_THE_PAD), scored)
    rows = tuple(
        (tag(member), (*(points[at].replace("0", "·") for at in rounds), str(score)))
        for member, points, score in zip(scene.players, view.pad, view.scores, strict=True)
    )
    return ScoreTable((*(str(at + 1) for at in rounds), language.translate("What", "Total")), rows)


def _question(view: View, language: Language, *, large: bool = False) -> QuestionCard:
    titled = large or view.from_table
    heading = asking.card_title(view, view.category, language) if titled and view.category else ""
    return QuestionCard(view.question or "", view.category, heading)


def _buttons(id: str, state: ButtonState | None, style: ButtonStyle = "gold") -> Parts:
    return (Button.of(id, state, style),) if state else ()
