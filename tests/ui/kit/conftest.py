import pytest

from whatgui.ui.kit.stage import Screen


@pytest.fixture
def screen(qtbot):
    screen = Screen()
    qtbot.addWidget(screen)
    screen.resize(1280, 720)
    with qtbot.waitActive(screen):
        screen.show()
    return screen


@pytest.fixture
def add(screen):
    """Show a widget on the screen, and hand it back."""

    def add(widget):
        widget.setParent(screen)
        widget.setGeometry(400, 400, 300, 60)  # Away from the idle mouse pointer.
        widget.show()
        return widget

    return add
