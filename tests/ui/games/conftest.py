import pytest

from tests.ui.games import sitting


@pytest.fixture
def size():
    """The smallest window. A game whose tests need less can override it."""
    return 1024, 640


@pytest.fixture
def sit(qtbot, size):
    def sit(game, seat=0, size=size, **details):
        desk = sitting.sit(game, seat, size, **details)
        qtbot.addWidget(desk.screen)
        return desk

    return sit
