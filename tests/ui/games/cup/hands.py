"""Makes one legal move, by real clicks alone or by real keys alone."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from whatgui.rules.cup.cards import TARGETS
from whatgui.ui.games.cup.cup import Cup

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton
_MOST_TABS = 40


def move(screen, scene, keyboard, flip=None):
    """Every third card is flipped, unless `flip` says."""
    view = scene.view
    use = press if keyboard else click
    if view.phase == "shake":
        if keyboard:
            press(control(screen, "shake"), Key.Key_Space)
        else:
            drag(screen.findChildren(Cup)[scene.you], QPoint(60, -20), QPoint(-60, 0))
    elif view.phase != "choose":
        screen.animator.reveal.finish()  # The next round is offered once the lids are off.
        use(control(screen, "draw" if view.phase == "draw" else "next"))
    elif (len(view.log) + view.round) % 3 == 0 if flip is None else flip:
        use(control(screen, "flip"))
    else:
        use(control(screen, "follow"))
        if view.card == "set":
            turn_dial(control(screen, "dial"), keyboard)
            use(control(screen, "set"))
        cups = [cup for cup in screen.findChildren(Cup) if cup.isVisible() and cup.isCheckable()]
        for cup in cups[: TARGETS.get(view.card, 0)]:
            use(cup)


def control(screen, name):
    found = screen.findChild(QAbstractButton, name)
    assert found.isVisible(), f"{name} is not offered"
    return found


def click(widget):
    drag(widget)


def drag(widget, *pulls):
    """Through the window, so that whatever lies on top gets the click, as it would a player's."""
    window = widget.window()
    at = widget.mapTo(window, widget.rect().center())
    QTest.mousePress(window.windowHandle(), LEFT, pos=at)
    for pull in pulls:
        QTest.mouseMove(window.windowHandle(), at + pull)
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=at + pulls[-1] if pulls else at)


def tab_to(widget):
    window = widget.window()
    for _ in range(_MOST_TABS):
        if window.focusWidget() is widget:
            return
        QTest.keyClick(window.focusWidget() or window, Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {widget.accessibleName()}")


def press(widget, key=Key.Key_Return):
    tab_to(widget)
    QTest.keyClick(widget, key)


def turn_dial(dial, keyboard):
    if keyboard:
        tab_to(dial)
        QTest.keyPress(dial, Key.Key_Space)
        QTest.keyClick(dial, Key.Key_Right)
        QTest.keyRelease(dial, Key.Key_Space)
    else:
        drag(dial, QPoint(1, 0), QPoint(dial.width() // 9, 0))
