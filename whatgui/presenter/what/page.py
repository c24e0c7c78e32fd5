"""What? in a browser. `page_writing` and `page_responses` lay out each phase."""

from msgspec.structs import replace

from whatgui.presenter.game_page import illustrated
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.page import (
    Dialog,
    Page,
    Parts,
    Peek,
    Player,
    Sheet,
)
from whatgui.presenter.page_players import seated_player
from whatgui.presenter.what import (
    captions,
    guessing,
    seats,
    text,
    writing,
)
from whatgui.presenter.what.page_common import score_pad
from whatgui.presenter.what.page_responses import (
    guess_layout,
    pick_layout,
    picked_parts,
    read_layout,
    reveal_layout,
)
from whatgui.presenter.what.page_writing import ask_layout, sheet_lines, write_layout
from whatgui.presenter.what.turns import is_your_move
from whatgui.rules.what.view import View


def how_to_play(language: Language) -> Parts:
    return illustrated("what", text.lessons(language))


def page(scene: Scene[View], language: Language) -> Page:
    view = scene.view
    draw = {
        "ask": ask_layout,
        "write": write_layout,
        "read": read_layout,
        "pick": pick_layout,
        "guess": guess_layout,
    }
    parts, actions = draw.get(view.phase, reveal_layout)(scene, language)
    shown = replace(
        _frame(scene, language),
        parts=parts,
        actions=actions,
        on_timeout="write" if writing.may_write(scene) else "",
    )
    if view.phase == "read" and writing.handed_in(view) and not view.written_by_bot:
        return replace(shown, unsent_hint=writing.change_came_too_late(language))
    if view.phase == "reveal":
        unnamed = guessing.without_author(scene)
        suspense = replace(
            _frame(unnamed, language), parts=picked_parts(unnamed, language), yours=False
        )
        return replace(shown, prelude=(suspense, guessing.drum_roll_seconds(view)))
    return shown


def _player(scene: Scene[View], seat: int, language: Language) -> Player:
    view = scene.view
    done = seats.is_ticked(view, seat)
    player = seated_player(scene, seat, view.scores[seat], language, done=done)
    if seat in view.out:
        return replace(player, status="away", status_text=seats.note(scene, seat, language).text)
    return player


def _frame(scene: Scene[View], language: Language) -> Page:
    view = scene.view
    players = tuple(_player(scene, seat, language) for seat in range(len(view.scores)))
    title = language.translate("What", "Score pad")
    dialogs = [Dialog("scores", title, "flag", (score_pad(scene, language),))]
    if view.sheet is not None:
        sheet = Sheet(sheet_lines(scene, view.round)), Peek(writing.peek_label(language))
        dialogs.append(Dialog("sheet", language.translate("What", "Your sheet"), "pencil", sheet))
    return Page(
        *captions.caption(scene, language),
        players=players,
        yours=is_your_move(scene),
        status=captions.round_text(view, language),
        surface="cloth",
        dialogs=tuple(dialogs),
    )
