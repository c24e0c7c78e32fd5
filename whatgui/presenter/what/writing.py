"""A player's answer sheet: this round's response, and those of earlier rounds."""

from collections.abc import Sequence

from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene, Secret
from whatgui.rules.what.actions import MAX_RESPONSE, Reopen, Write
from whatgui.rules.what.options import MARKS
from whatgui.rules.what.view import View
from whatgui.rules.words import is_blank

LINES_ON_THE_FRONT = 7


def sheet_sides(rounds: int) -> list[range]:
    """The rounds on each side of a sheet. As in the box, a sheet has 7 lines and then 8."""
    starts = [
        first + offset
        for first in range(1, rounds + 1, len(MARKS))
        for offset in (0, LINES_ON_THE_FRONT)
        if first + offset <= rounds
    ]
    return [range(a, b) for a, b in zip(starts, [*starts[1:], rounds + 1], strict=True)]


def may_write(scene: Scene[View]) -> bool:
    return scene.view.phase == "write" and scene.you is not None and scene.you not in scene.view.out


def handed_in(view: View) -> Secret | None:
    """Your response in this round, if the table has it."""
    text = view.sheet[view.round - 1] if view.sheet else None
    return Secret(text) if text else None


def spoken_sheet(lines: Sequence[str | None], side: range) -> Secret:
    """The lines on one side of a sheet, with their rounds, the latest first."""
    written = [f"{round}: {line}" for round, line in enumerate(lines, 1) if line and round in side]
    return Secret("\n".join(reversed(written)))


def hand_in_button(scene: Scene[View], typed: str, language: Language) -> ButtonState:
    ready = not is_blank(typed) and not scene.match.paused
    return ButtonState(language.translate("What", "Hand it in"), Write(typed) if ready else None)


def reopen(scene: Scene[View]) -> Reopen | None:
    """The move that goes with "Change it", where the table can be asked to wait."""
    return Reopen() if scene.all_up_to_date and not scene.match.paused else None


def change_came_too_late(language: Language) -> str:
    return language.translate(
        "What", "The reading began before your change, so your earlier response counts."
    )


def length_text(typed: str) -> str:
    return f"{len(typed)} / {MAX_RESPONSE}"


def field_label(language: Language) -> str:
    return language.translate("What", "Your response")


def field_placeholder(language: Language) -> str:
    return language.translate("What", "Write here…")


def change_label(language: Language) -> str:
    return language.translate("What", "Change it")


def peek_label(language: Language) -> str:
    return language.translate("What", "Hold to peek")
