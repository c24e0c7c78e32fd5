"""What the browser's page is told of each die, the discards and the story."""

from dataclasses import replace

from msgspec import structs

from tests.ui.games.cup.rigged import holding, play
from tests.web.pages import page_of, parts


def known_dice(game, seat):
    return {each["owner"]["name"]: each for each in parts(page_of(game.scene(seat)), "KnownDie")}


def own_cup(game, seat):
    (cup,) = parts(page_of(game.scene(seat)), "Cup")
    return cup


def test_a_spied_number_goes_to_the_spy_alone_and_as_a_secret():
    game = play(holding(2, 7, 11), ("spy", 1), ("range", 2), ("swap", 1, 2))
    spy, other = known_dice(game, 0), known_dice(game, 1)
    assert spy["Cy"]["secret"] == {"text": "7"}
    assert spy["Bo"]["known"] == other["Bo"]["known"] == "9–12"
    assert not any("secret" in each for each in other.values())


def test_a_die_keeps_its_id_until_it_is_shaken():
    game = holding(2, 7, 11)
    mine = own_cup(game, 0)
    assert own_cup(play(game, "flip"), 0) == mine
    assert known_dice(play(game, "pass_left"), 0)["Bo"]["die_id"] == mine["die_id"]
    assert own_cup(game, 0)["arrival_id"] != mine["arrival_id"]
    assert known_dice(play(game, ("reroll", 1)), 0)["Bo"]["die_id"] != mine["die_id"]


def test_the_discards_are_a_dialog():
    dialogs = page_of(play(holding(2, 7), "flip").scene(0))["dialogs"]
    assert [card["title"] for card in parts(dialogs, "PlayingCard")] == ["Sweetener"]


def test_anybody_seated_can_move_on_from_a_reveal_that_is_held():
    game = play(holding(12, 5, 1), "game_over")
    for seat, held, labels in ((1, True, ["Next round"]), (1, False, []), (None, True, [])):
        scene = game.scene(seat)
        page = page_of(replace(scene, match=structs.replace(scene.match, held=held)))
        assert [each["label"] for each in page.get("actions", ())] == labels


def test_the_story_is_told_after_the_suspense():
    page = page_of(play(holding(12, 5, 1), "pass_left", "game_over").scene(0))
    assert "You gave it away" in str(page["parts"])
    assert "gave it away" not in str(page["prelude"])
