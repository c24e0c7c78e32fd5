"""The presenter's words and buttons, with no window."""

from dataclasses import replace

import msgspec
import pytest

from tests.scenes import NAMES
from tests.ui.games.what.games import at, hand_in, reach
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.model import Secret
from whatgui.presenter.passing import Privacy
from whatgui.presenter.what import absence, asking, captions, guessing, passing, reading, writing


def main_button(scene):
    """The awaited player's button, once they have made the first choice that is offered."""
    view = scene.view
    match view.phase:
        case "ask":
            return asking.ask_button(scene, min(asking.offered_questions(view)), "Ada", ENGLISH)
        case "write":
            return writing.hand_in_button(scene, f"Idea {scene.you}", ENGLISH)
        case "read" | "pick":
            return reading.main_button(scene, reading.groups(view)[0], ENGLISH)
    return guessing.main_button(scene, view.questioner, ENGLISH)


def test_a_whole_game_is_played_by_the_presenters_buttons():
    game, lines = at("ask", rounds=4), set()
    while awaited := game.view().waiting_on:
        scene = game.scene(awaited[0])
        lines.add(captions.caption(scene, ENGLISH).line)
        game.play(scene.you, main_button(scene).action)
    assert {"Your turn to ask", "Write your response", "Who wrote it?"} <= lines
    assert not any("{" in line for line in lines)


@pytest.mark.parametrize(("seat", "told"), [(0, True), (1, False), (None, False)])
def test_authors_are_a_secret_of_the_questioner(seat, told):
    scene = reach(hand_in(at("write"), ["Ant", "Bee", "Cat"]), "pick").scene(seat)
    authors = reading.authors(scene, reading.groups(scene.view))
    assert isinstance(authors, Secret)
    assert ("Bo" in authors.text) == told


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("A  BIG Goose.", "a big goose"),
        ("Bees. So many bees .", "bees. so many bees"),
        ("Well...", "well..."),
        ("“It’s fine…”", '"it\'s fine..."'),
        ("What?!", "what?!"),
        (".", "."),
        ("ΟΔΟΣ.", "οδος"),
        ("猫です。", "猫です"),
    ],
)
def test_every_response_is_shown_in_the_same_hand(typed, shown):
    assert reading.response_text(typed, ENGLISH) == shown


@pytest.mark.parametrize("up_to_date", [False, True])
def test_a_new_wait_is_asked_for_only_where_everybody_knows_it(up_to_date):
    game = reach(hand_in(at("write", NAMES[:4]), ["Ant", "Bee", "Cat", "Dog"]), "pick")
    scene = game.scene(0, is_host=True, all_up_to_date=up_to_date)
    left = msgspec.structs.replace(scene.players[3], gone=True)
    scene = replace(scene, players=(*scene.players[:3], left))
    assert main_button(scene).action.hold == up_to_date
    assert (writing.reopen(scene) is not None) == up_to_date
    rulings = [absence.seat_ruling(scene, seat, ENGLISH) for seat in range(4)]
    assert [ruling is not None for ruling in rulings] == [False, False, False, up_to_date]


def test_on_a_shared_laptop_guesses_made_at_once_are_made_behind_the_curtain():
    game = at("guess", NAMES[:4], guess_at_once=True)
    game.step(1)
    assert passing.RULES.privacy(game.view()) is Privacy.PRIVATE
    assert passing.RULES.without_secrets(game.view(1)) == game.view() != game.view(1)
