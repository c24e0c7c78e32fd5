from tests.scenes import LocalControls, Playthrough
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit.stage import Screen


def test_a_game_leaves_no_table_behind_other_pages(qtbot):
    page, game = Screen(), look_of("cup").screen(LocalControls(Playthrough("cup"), 0))
    for screen in (page, game):
        qtbot.addWidget(screen)
        screen.resize(512, 288)
    night = page.grab().toImage()
    assert game.grab().toImage() != night
    assert page.grab().toImage() == night
