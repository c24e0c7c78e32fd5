import pytest

from tests.scenes import Playthrough
from tests.ui.games.what.hands import move


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_whole_game_is_played_by_hand(sit, keyboard):
    game = Playthrough("what", rounds=4, first=0)
    desk = sit(game, 0)
    while awaited := game.view().waiting_on:
        if 0 in awaited:
            moves = game.moves
            move(desk.screen, game.scene(0), keyboard)
            assert game.moves == moves + 1
        else:
            game.step()
            desk.show()
    assert not desk.refused
    played = {type(action).__name__ for action in desk.played}
    assert played == {"Ask", "Write", "Next", "Pick", "Guess"}
    assert desk.screen.pad.isVisible()
