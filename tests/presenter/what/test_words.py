"""The presenter's words and buttons, with no window."""

import pytest

from tests.ui.games.what.games import at, hand_in, reach
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.model import Secret
from whatgui.presenter.what import asking, captions, guessing, reading, writing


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
