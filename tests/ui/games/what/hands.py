"""A player's hands: real clicks and keys on what the screen shows, and nothing else."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.ui.back_translation import in_english
from whatgui.presenter.what.reading import same_hand
from whatgui.ui.games.what.ask_panel import NameButton
from whatgui.ui.games.what.question_card import QuestionCard
from whatgui.ui.games.what.response_card import ResponseCard
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.seat import Seat

_MOST_TABS = 80


def stops(screen, kind=QWidget):
    """What can be used just now."""
    return [
        widget
        for widget in screen.findChildren(kind)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]


def named(screen, *starts):
    found = [
        widget
        for widget in stops(screen)
        if any(name.startswith(starts) for name in in_english(widget.accessibleName()))
    ]
    assert found, f"no {starts} among {[widget.accessibleName() for widget in stops(screen)]}"
    return found[0]


def focused(screen):
    return screen.window().focusWidget() or screen


def tab_to(screen, widget):
    for _ in range(_MOST_TABS):
        if focused(screen) is widget:
            return
        QTest.keyClick(focused(screen), Qt.Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {widget.accessibleName()!r}")


def click(screen, widget):
    window = screen.window()
    if isinstance(widget, ResponseCard):
        settle(screen)  # Slips slide over one another on the way to their places.
    on_top = window.childAt(widget.mapTo(window, widget.rect().center()))
    assert on_top is widget, f"{on_top} lies over {widget.accessibleName()!r}"
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def press(screen, widget, keyboard):
    if keyboard:
        tab_to(screen, widget)
        QTest.keyClick(widget, Qt.Key.Key_Return)
    else:
        click(screen, widget)


def write(screen, field, text, keyboard):
    (tab_to if keyboard else click)(screen, field)
    QTest.keyClicks(field, text)


def move(screen, scene, keyboard):
    """Make one legal move for `scene.you`, who is awaited."""
    view = scene.view
    QApplication.processEvents()
    match view.phase:
        case "ask":
            if view.category is None:
                press(screen, stops(screen, QuestionCard)[view.round // 4 % 3], keyboard)
            if name_buttons := stops(screen, NameButton):
                press(screen, name_buttons[0], keyboard)
            button = "Ask it"
        case "write":
            text = f"Idea {view.round} of seat {scene.you}"
            write(screen, named(screen, "Your response"), text, keyboard)
            button = "Hand it in"
        case "read":
            last = len(view.responses) == len(view.writers)
            button = "That was the last" if last else "Next response"
        case "pick":
            text = next(response.text for response in view.responses if response.pickable)
            slip = next(
                slip
                for slip in stops(screen, ResponseCard)
                if slip.accessibleName() == same_hand(text)
            )
            press(screen, slip, keyboard)
            button = "Pick this one"
        case "guess" if view.reveal_is_held:
            button = "Reveal the author"
        case "guess":
            press(screen, stops(screen, Seat)[0], keyboard)
            button = "I say"
        case _:
            settle(screen)  # The next round is offered once the author has been shown.
            button = "See who won" if view.final else "Next round"
    press(screen, named(screen, button), keyboard)
