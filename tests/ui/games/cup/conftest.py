import pytest

from tests.ui.games.cup import tables


@pytest.fixture
def sit(qtbot):
    def sit(game, seat=0, size=(512, 288), **scene):
        desk = tables.sit(game, seat, size, **scene)
        qtbot.addWidget(desk.screen)
        return desk

    return sit
