"""What the Cup!? in a browser: your own cup, the card that is being decided, and the log."""

from msgspec.structs import replace

from whatgui.presenter.cup import captions, changes, choices, dice, log, marks, names, story
from whatgui.presenter.cup.discards import discards
from whatgui.presenter.cup.lessons import CARD_PAGES, lesson_texts
from whatgui.presenter.game_page import illustrated
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene, Secret
from whatgui.presenter.page import (
    Button,
    Choice,
    Command,
    Cup,
    Dialog,
    Die,
    Group,
    KnownDie,
    NoteLine,
    Notepad,
    Option,
    Page,
    Parts,
    Peek,
    Picture,
    Piece,
    Player,
    PlayingCard,
    Text,
    When,
)
from whatgui.presenter.page_players import seated_player, tag
from whatgui.rules.cup.actions import Follow
from whatgui.rules.cup.cards import TAIL, Card, flipped
from whatgui.rules.cup.view import View

_TURNS_IN_VIEW = 3
_SECONDS_FOR_A_LID = 0.4
"""The window lifts the lids one by one, and a phone must not name the winner before it does."""


def how_to_play(language: Language) -> Parts:
    first, *others = lesson_texts(language)[: -len(CARD_PAGES)]
    for_a_thumb = language.translate(
        "Cup",
        "Everybody puts a chip in the pot and shakes a twelve-sided die. Shake your cup with your"
        " thumb. Then hold it to peek, whenever you like.",
    )
    cards = (replace(_card(card, language), small=True) for each in CARD_PAGES for card in each)
    return *illustrated("cup", [first._replace(text=for_a_thumb), *others]), *cards


def page(scene: Scene[View], language: Language) -> Page:
    view = scene.view
    line, hint = captions.caption(scene, language)
    if view.phase == "shake" and choices.can_move(scene):
        for_a_thumb = language.translate("Cup", "Shake it with your thumb, or just tap it")
        hint = captions.bot_line(scene, language) or for_a_thumb
    title = captions.round_line(scene, language)
    turns = Notepad(title, _log(scene, language))
    shown = Page(
        line,
        hint,
        parts=_table(scene, language) if view.dice is None else _lids_off(scene, language),
        actions=_buttons(scene, language),
        players=_players(scene, view.chips, language),
        yours=choices.can_move(scene),
        status=title,
        surface="felt",
        alarm=captions.tension(view) / TAIL,
        dialogs=(
            Dialog("log", language.translate("Cup", "Every turn"), "pencil", (turns,)),
            *_discards(scene, language),
        ),
    )
    if view.phase != "reveal":
        return shown
    line, hint = captions.caption(scene, language, suspense=True)
    unpaid = changes.before_payout(view)
    suspense = replace(
        shown,
        line=line,
        hint=hint,
        parts=(_pieces(view, unpaid.pot, language), _card("game_over", language)),
        actions=(),
        # Nobody is marked as awaited, because that would be the winner.
        players=tuple(
            replace(player, status="", status_text="")
            for player in _players(scene, unpaid.chips, language)
        ),
        yours=False,
    )
    return replace(shown, prelude=(suspense, _SECONDS_FOR_A_LID * (len(view.chips) + 3)))


def _players(scene: Scene[View], chips: tuple[int, ...], language: Language) -> tuple[Player, ...]:
    shaking = scene.view.phase == "shake"
    return tuple(
        seated_player(scene, seat, count, language, done=shaking)
        for seat, count in enumerate(chips)
    )


def _table(scene: Scene[View], language: Language) -> Parts:
    view = scene.view
    pieces = _pieces(view, view.pot, language)
    latest = _log(scene, language)[:_TURNS_IN_VIEW]
    notes = (Notepad("", latest),) if view.log else ()
    known = _known_dice(scene, language)
    odds = Text(captions.odds_line(view, language), "note")
    if view.card is not None:
        # The card is what matters now, so the cup shrinks and joins the other pieces.
        row = replace(pieces, parts=(*_cup(scene, language, small=True), *pieces.parts))
        aim = _aim(scene, language)
        return row, replace(_card(view.card, language), small=bool(aim)), *aim, known, odds, *notes
    shown = (
        Die(number, tag(scene.players[seat])) for seat, number in dice.spotlit_dice(view).items()
    )
    # A watcher has no cup, and would be left with bare felt.
    held = (*_cup(scene, language, small=False), *shown)
    middle = Group(held, "row") if held else Picture("cup-cover")
    # The lid rises over whatever is above the cup, and a peek must show the known dice too.
    return pieces, middle, known, odds, *notes


def _pieces(view: View, pot: int, language: Language) -> Group:
    token = Piece(view.token, names.token_word(view.token, language))
    chips = Piece("chips", captions.pot_line(pot, language))
    return Group((token, chips, Piece("deck", captions.deck_line(view, language))), "row")


def _cup(scene: Scene[View], language: Language, *, small: bool) -> Parts:
    if scene.you is None:
        return ()
    cup = Cup(scene.players[scene.you].colour, names.cup_name(scene, scene.you, language))
    if shake := choices.offered(scene, language).get("shake"):
        return (replace(cup, shake=Command("shake", shake.action)),)
    if dice.can_peek(scene.view):
        cup = replace(
            cup,
            die=Secret(str(scene.view.die)),
            spoken=dice.peek_text(scene, language),
            die_id=marks.die_ids(scene)[scene.you],
            arrival_id=f"{marks.deal_id(scene)}/turn {marks.last_change(scene.view, scene.you)}",
            prompt=marks.peek_prompt(marks.die_marks(scene)[scene.you], language, own=True),
        )
    return (replace(cup, small=small),)


def _known_dice(scene: Scene[View], language: Language) -> Group:
    ids, spotlit, known = marks.die_ids(scene), dice.spotlit_dice(scene.view), []
    for seat, mark in enumerate(marks.die_marks(scene)):
        if seat in spotlit and scene.view.card is None:
            continue  # It is drawn large, beside the cup.
        part = KnownDie(tag(scene.players[seat]), known=marks.public_tag(mark))
        if seat != scene.you and not mark.is_shown:
            part = replace(part, die_id=ids[seat])
        if seat != scene.you and mark.is_secret:
            prompt = marks.peek_prompt(mark, language, own=False)
            part = replace(part, secret=Secret(str(mark.private)), prompt=prompt)
        known.append(part)
    return Group(tuple(known), "row")


def _discards(scene: Scene[View], language: Language) -> tuple[Dialog, ...]:
    parts = tuple(
        replace(_card(card, language), text=f"{gone}\n{fate}", small=True)
        for card, gone, fate in discards(scene, language)
    )
    title = language.translate("Cup", "This round’s discards")
    return (Dialog("discards", title, "cards", parts),) if parts else ()


def _card(card: Card, language: Language) -> PlayingCard:
    title, sentence = names.card_name(card, language), names.card_sentence(card, language)
    return PlayingCard(f"card-{card}", title, sentence, alarming=card == "game_over")


def _aim(scene: Scene[View], language: Language) -> Parts:
    """The cups or the numbers that the card can be followed with."""
    view = scene.view
    if not (view.card and choices.can_move(scene) and (aim := choices.aim(view))):
        return ()
    question = captions.aiming_caption(view.card, 0, language).line
    if aim.numbers:
        keys = tuple(Option(str(number), Text(str(number))) for number in aim.numbers)
        prices: dict[str, Parts] = {
            str(number): (Text(choices.price(number, language), "note"),) for number in aim.numbers
        }
        choice = Choice("aim", question, keys, layout="keys", secret=True)
        return Text(question, "heading"), choice, When("aim", prices)
    told = [marks.public_tag(mark) for mark in marks.die_marks(scene)]
    cups = tuple(Option(str(seat), tag(scene.players[seat], told[seat])) for seat in aim.seats)
    return Text(question, "heading"), Choice("aim", question, cups, aim.wanted, "tight")


def _buttons(scene: Scene[View], language: Language) -> Parts:
    view = scene.view
    buttons = {
        name: Button(label, Command(name, action))
        for name, (label, action) in choices.offered(scene, language).items()
    }
    if "shake" in buttons:
        return (replace(buttons["shake"], label=language.translate("Cup", "Shake")),)
    if "follow" not in buttons:
        peek = [Peek(language.translate("Cup", "Hold to peek"))] if dice.can_peek(view) else []
        return *peek, *buttons.values()
    follow, aim = buttons["follow"], choices.aim(view)
    if aim and aim.numbers:
        command = Command("follow", lambda form: Follow(value=form.number("aim")))
        follow = Button(choices.set_label(language), command, needs=("aim",))
    elif aim:
        command = Command("follow", lambda form: Follow(form.numbers("aim")))
        follow = replace(follow, command=command, needs=("aim",))
    side = flipped(view.token)
    flip = replace(buttons["flip"], style=side, icon="up" if side == "high" else "down")
    return flip, follow


def _lids_off(scene: Scene[View], language: Language) -> Parts:
    view = scene.view
    assert view.dice is not None
    rolled = (
        Die(view.dice[seat], tag(scene.players[seat]), wins=seat in view.winners)
        for seat in dice.reveal_order(view)
    )
    told = story.reveal_story(scene, language)
    assert told is not None
    paper = Group(
        (Text(told.title, "heading"), Text(story.in_words(scene, told, language))), "paper"
    )
    return Group(tuple(rolled), "row"), paper


def _log(scene: Scene[View], language: Language) -> tuple[NoteLine, ...]:
    """The latest turn first."""
    turns, called = scene.view.log, names.names_of(scene)
    if not turns:
        return (NoteLine(language.translate("Cup", "Every turn is noted here.")),)
    return tuple(
        NoteLine(
            log.turn_line(turns[: at + 1], called, language),
            log.secret_line(turns[at], called, language),
        )
        for at in reversed(range(len(turns)))
    )
