import pytest

from tests.cli.playing import act, finish, next_up, play, take_over
from tests.cli.sizes import slow
from tests.lan.evening import FEWEST, Evening

TAKE_OVER = {"type": "take_over"}


def standing(view):
    """What a round that is dealt again keeps."""
    kept = ("round", "phase", "scores", "questioner", "chips", "pot", "starter")
    return {key: view.get(key) for key in kept}


@pytest.mark.parametrize(("game", "rivals"), [("what", 1), ("cup", 2)])
def test_the_game_goes_on_at_one_table_from_the_start_of_the_round(wifi, game, rivals):
    evening = Evening(wifi, game, seats=3)
    players = evening.players
    play(players, stop_at={"round": 2})
    start = standing(players[0].view)
    for _ in range(4):
        act(next_up(players))
    evening.host.popen.terminate()
    take_over(players[:rivals], players)
    assert [standing(player.view) for player in players] == [start] * 3
    play(players)
    finish(*players)
    if game == "what":
        sheets = [player.view["sheet"][0] for player in players]
        assert sheets == [f"secret 1 of seat {seat}" for seat in range(3)]


@slow
@pytest.mark.parametrize("game", FEWEST)
def test_hosts_who_vanished_come_back_to_the_table_that_carried_on(wifi, game):
    evening = Evening(wifi, game, seats=3)
    ana, bo, cy = evening.players
    play(evening.players, stop_at={"round": 2})
    start = standing(ana.view)
    evening.host.kill()
    take_over([ana], [ana, bo, cy])
    first_host = evening.hosts_laptop.resume(evening.host)
    assert first_host.exit_code() == 0
    assert "carried on" in first_host.errors and first_host.events == ["listening"]

    ana.kill()
    take_over([bo, cy], [bo, cy])
    assert {line["view"]["round"] for line in bo.all("view", epoch=3)} == {start["round"]}
    assert evening.restart(ana).expect("view")["you"] == 0
    play(evening.players)
    finish(*evening.players)


@slow
def test_a_guest_who_alone_is_cut_off_cannot_fork_the_game(wifi):
    evening = Evening(wifi, "cup", rounds=1, seats=3)
    ana, bo, cy = players = evening.players
    evening.laptop_of(cy).cut()
    act(next_up([ana, bo]))
    cy.expect("link", state="lost")
    cy.send(TAKE_OVER)
    assert cy.ask({"type": "shake"})["code"] == "link_lost"
    act(next_up([ana, bo]))
    evening.laptop_of(cy).heal()
    play(players)
    finish(evening.host, *players)
    assert {line["epoch"] for player in players for line in player.views} == {1}
