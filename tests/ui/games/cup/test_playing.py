import pytest

from tests.scenes import NAMES, Playthrough
from tests.ui.games.cup.hands import move
from whatgui.rules.cup.cards import MIX


@pytest.mark.parametrize("keyboard", [False, True], ids=["mouse", "keyboard"])
def test_a_whole_game_with_every_card(sit, keyboard):
    game = Playthrough("cup", NAMES[:3], max_rounds=2, cards=dict.fromkeys(MIX, 1), seed=2)
    desk = sit(game)
    done = set()
    while waiting := game.view().waiting_on:
        desk.seat, moves = waiting[0], game.moves
        desk.show()
        scene = game.scene(desk.seat)
        move(desk.screen, scene, keyboard, flip=(scene.view.card, "follow") in done)
        assert game.moves == moves + 1
        done |= {(turn.card, turn.did) for turn in game.view().log}
    assert not desk.refused
    assert {card for card, did in done if did == "follow"} == set(MIX)
    assert any(did == "flip" for _, did in done)
