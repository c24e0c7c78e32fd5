"""What?'s likes, held reveal, owning up and house rule, from the page alone."""

import json
from random import Random

import pytest

from tests.scenes import NAMES
from tests.ui.driver import plain
from tests.ui.games.what.games import at, hand_in, pick, reach
from tests.web.pages import encoded, fill_in, page_of, parts
from whatgui.presenter.page import Form
from whatgui.rules.what.actions import TakeOut

ANIMALS = ["ANT.", "Bee", "Cat", "Dog"]


def scene_of(game, seat):
    return game.scene(seat, all_up_to_date=True)


def press(game, seat, id, **values):
    game.play(seat, encoded(scene_of(game, seat))[1][id].intent(Form(values)))


def labels(game, seat):
    return [button["label"] for button in parts(page_of(scene_of(game, seat)), "Button")]


@pytest.mark.parametrize("at_once", [False, True])
def test_any_button_that_is_offered_can_be_pressed(at_once):
    game, random, pressed = at("ask", NAMES[:5], rounds=3, guess_at_once=at_once), Random(1), set()
    game.play(None, TakeOut(3))
    while game.view().waiting_on:
        seat = random.randrange(5)
        values, offered = fill_in(page_of(scene_of(game, seat)), random, f"Idea {game.moves}")
        if offered:
            press(game, seat, id := random.choice(offered), **values)
            pressed.add(id.partition("-")[0])
    assert {"reopen", "like", "reveal", "own"} <= pressed


def test_a_round_with_a_like_a_held_reveal_and_owning_up():
    game = hand_in(at("write", NAMES[:4]), ANIMALS)
    press(game, 1, "like-0")
    assert ("Liked" in labels(game, 1), "Like" in labels(game, 2)) == (True, True)
    assert parts(page_of(scene_of(game, 2)), "Slip")[0]["stamp"] == "1 like"
    assert b"ANT" not in encoded(scene_of(reach(game, "pick"), 1))[0]
    pick(game, "Bee", hold=True).until(lambda view: view.reveal_is_held)
    assert page_of(scene_of(game, 2))["line"] == "And it was written by…"
    press(game, 0, "reveal")
    press(game, 2, "own-up")
    _, owned = parts(page_of(scene_of(game, 3))["parts"], "Slip")
    assert (plain(owned["stamp"]), owned["text"]) == ("Cy owns up", "cat")


def test_what_a_bot_wrote_for_you_is_a_secret_with_a_peek():
    page = page_of(scene_of(reach(at("write"), "guess"), 1))
    (note,) = [each["text"] for each in parts(page, "Text") if "for you" in json.dumps(each)]
    assert list(note) == ["text"]
    assert parts(page["actions"], "Peek")


def test_the_strip_marks_who_has_been_taken_out():
    game = at("write", NAMES[:5])
    game.play(None, TakeOut(3))
    marks = [
        (each.get("status"), each.get("status_text"))
        for each in page_of(scene_of(game, 1))["players"]
    ]
    assert [seat for seat, mark in enumerate(marks) if mark == ("away", "Not playing")] == [3]
