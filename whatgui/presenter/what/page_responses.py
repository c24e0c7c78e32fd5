"""Reading, picking, guessing and the reveal, in a browser."""

from msgspec.structs import replace

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene, Secret
from whatgui.presenter.page import (
    Button,
    Choice,
    Group,
    Option,
    Part,
    Parts,
    Peek,
    Player,
    Slip,
    Text,
    When,
)
from whatgui.presenter.page_players import tag
from whatgui.presenter.what import (
    guessing,
    likes,
    reading,
    seats,
)
from whatgui.presenter.what.page_common import Layout, buttons, question_card, score_pad
from whatgui.presenter.what.turns import name_of
from whatgui.rules.what.view import View


def read_layout(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    latest = reading.being_read(view)
    assert latest
    earlier = [group for group in reversed(reading.groups(view)) if group != latest]
    slips = [_slip(scene, group, language, large=group == latest) for group in (latest, *earlier)]
    button = buttons("next", reading.main_button(scene, None, language))
    liking: Parts = ()
    if like := likes.like_button(scene, latest, language):
        heart = Button.of(f"like-{latest.id}", like, "plain")
        liking = (replace(heart, icon="heart", pressed=likes.is_liked(scene, latest.id)),)
    # The questioner's buttons fill the row under the thumb, so their heart lies by the slip.
    beside, below = (liking, button) if button else ((), liking)
    parts = *_bot_note(view, language), question_card(view), slips[0], *beside, *slips[1:]
    return parts, (*_peek(view, language), *below)


def pick_layout(scene: Scene[View], language: Language) -> Layout:
    view, groups = scene.view, reading.groups(scene.view)
    if not (unchosen := reading.main_button(scene, None, language)):
        slips = (_slip(scene, group, language) for group in groups)
        return (*_bot_note(view, language), question_card(view), *slips), _peek(view, language)
    options = tuple(
        Option(str(group.id), _slip(scene, group, language), not reading.can_pick(scene, group))
        for group in groups
    )
    picks = {
        str(group.id): buttons(f"pick-{group.id}", reading.main_button(scene, group, language))
        for group in groups
    }
    button = When("response", picks, buttons("pick", unchosen))
    parts = (
        *_bot_note(view, language),
        question_card(view),
        Choice("response", unchosen.label, options),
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


def guess_layout(scene: Scene[View], language: Language) -> Layout:
    note = _bot_note(scene.view, language)
    peek = _peek(scene.view, language) if note else ()
    unchosen = guessing.main_button(scene, None, language)
    if not unchosen or scene.view.reveal_is_held:
        return (*note, *picked_parts(scene, language)), (*peek, *buttons("reveal", unchosen))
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
        str(seat): buttons(f"guess-{seat}", guessing.main_button(scene, seat, language))
        for seat in suspects
    }
    slip = _slip(scene, guessing.picked(scene.view), language)
    parts = (
        question_card(scene.view),
        slip,
        Choice("suspect", unchosen.label, options, layout="grid"),
    )
    return (*note, *parts), (*peek, When("suspect", guesses, buttons("guess", unchosen)))


def picked_parts(scene: Scene[View], language: Language) -> Parts:
    """The favourite, and the guesses so far."""
    slip = _slip(scene, guessing.picked(scene.view), language, large=True)
    return (
        question_card(scene.view),
        replace(slip, secret=None),
        _guessers(scene, language),
    )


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


def reveal_layout(scene: Scene[View], language: Language) -> Layout:
    view = scene.view
    if view.author is None or view.picked is None:
        return (Group((score_pad(scene, language),), "paper"),), ()
    member = scene.players[view.author]
    author = Player(member.name, member.colour, note=guessing.verdict(scene, language), large=True)
    slip = _slip(scene, guessing.picked(view), language)
    owns_up = language.translate("What", "{name} owns up")
    owned = (
        Slip(each.text, stamp=owns_up.format(name=name_of(scene, each.seat)))
        for each in reversed(likes.owned(scene, language))
    )
    parts = slip, author, *owned, _guessers(scene, language)
    own_up = buttons("own-up", likes.own_up_button(scene, language), "plain")
    return parts, (*own_up, *buttons("next", guessing.main_button(scene, None, language)))
