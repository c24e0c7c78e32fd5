"""Each game's page, at every moment of whole games."""

import re
from random import Random

import pytest
from msgspec import to_builtins

from tests.scenes import HARD_NAMES, NAMES, Playthrough
from tests.web.pages import encoded, fill_in, page_of, parts, walk
from whatgui.presenter import page as model
from whatgui.presenter.game_page import game_page
from whatgui.presenter.language import ENGLISH
from whatgui.rules.catalog import games
from whatgui.rules.chance import Chance
from whatgui.rules.contract import BaseAction
from whatgui.web.files import FOLDER, static_files

SHORT = {"what": {"rounds": 4}, "cup": {"max_rounds": 2}}
with_a_page = pytest.mark.parametrize("game", [id for id in games() if game_page(id)])


def played_from_pages(game, seed, names=NAMES[:4]):
    """Yields before each move, which is made with nothing but what the page offers."""
    play, random = Playthrough(game, names, seed, **SHORT.get(game, {})), Random(seed)
    while awaited := play.game.awaited(play.state):
        yield play
        scene = play.scene(awaited[0])
        values, offered = fill_in(page_of(scene), random, f"Answer {play.moves}")
        intents = [encoded(scene)[1][id].intent(model.Form(values)) for id in offered]
        play.play(awaited[0], random.choice([i for i in intents if isinstance(i, BaseAction)]))


@with_a_page
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_is_played_from_the_page_and_no_move_is_refused(game, seed):
    *_, play = played_from_pages(game, seed, HARD_NAMES[: 3 + seed])
    assert play.game.outcome(play.state)
    assert page_of(play.scene(0))["line"]


def page_leaks(game, bytes_of):
    for play in played_from_pages(game, 1):
        real = play.state
        for seat in (*range(len(play.players)), None):
            before = bytes_of(play, seat)
            play.state = play.game.reimagine(real, seat, Chance(b"page", play.moves, seat))
            after = bytes_of(play, seat)
            play.state = real
            if before != after:
                yield before


@with_a_page
def test_what_a_seat_may_not_know_changes_no_byte_of_its_page(game):
    assert next(page_leaks(game, lambda play, seat: encoded(play.scene(seat))[0]), None) is None


@with_a_page
def test_that_check_fails_when_the_page_is_the_neighbours(game):
    assert any(page_leaks(game, lambda play, seat: encoded(play.scene(1 if seat == 0 else 0))[0]))


def test_a_response_is_only_ever_a_secret_until_it_is_read_out():
    play = Playthrough("what").until(lambda view: view.phase == "write")
    play.step(0)
    response = play.view(0).sheet[0]
    holders = [each for each in walk(page_of(play.scene(0))) if response in each.values()]
    assert holders and all(each == {"text": response} for each in holders)


@with_a_page
def test_every_picture_and_icon_that_is_named_is_served(game):
    shown = [page_of(play.scene(play.view().waiting_on[0])) for play in played_from_pages(game, 2)]
    shown += [page_of(Playthrough(game).scene(None))]
    shown += to_builtins(game_page(game).how_to_play(ENGLISH))
    pictures = {each["name"] for each in parts(shown, "Picture")} | {f"{game}-cover"}
    pictures |= {each["picture"] for each in parts(shown, "PlayingCard")}
    assert {f"/art/{name}.webp" for name in pictures} <= set(static_files())
    shapes = (FOLDER / "js" / "shapes.js").read_text()
    assert all(f'"{each["icon"]}":' in shapes for each in walk(shown) if "icon" in each)


def test_the_javascript_draws_every_part_of_the_model():
    drawers = (FOLDER / "js" / "parts.js").read_text().partition("const DRAWERS")[2]
    names = set(re.findall(r"\w+", drawers.partition("};")[0]))
    assert names == {part.__name__ for part in model.Part.__subclasses__()}
