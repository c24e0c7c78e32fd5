"""What?'s newer moments in real Chromium at 320 px."""

from contextlib import closing

import pytest

from tests.cli.sizes import slow
from tests.loopback import until
from tests.scenes import NAMES, Playthrough
from tests.ui.games.what.games import at, hand_in, pick, reach, with_slipped
from tests.web.scripted import ScriptedHost
from tests.web.test_page import LAYOUT_FAULTS
from whatgui.rules.what.actions import Next, TakeOut, Write
from whatgui.rules.what.signals import Like, OwnUp

pytestmark = slow
ANSWERS = ["A suspicious goose.", "LAST YEAR’S SOUP", "My dignity", "Three raccoons in a coat"]


def moments():
    """A name, a game and a seat. The game moves on between them."""
    game = reach(with_slipped(Playthrough("what", NAMES[:4], first=0), round=4), "write")
    yield "slipped-in", game, 1
    yield "written-by-a-bot", reach(game, "guess"), game.view().waiting_on[0]
    game = hand_in(at("write", NAMES[:4]), ANSWERS).until(lambda view: len(view.responses) == 2)
    game.play(2, Like(1, 0, 1))
    yield from (("liked-reading", game, 0), ("liked", game, 2))
    pick(game, ANSWERS[1], hold=True).until(lambda view: view.reveal_is_held)
    yield "held-reveal", game, 0
    game.play(0, Next())
    game.play(2, OwnUp(1))
    yield from (("owned-up-questioner", game, 0), ("owned-up", game, 3))
    game = at("write", NAMES[:4])
    game.play(None, TakeOut(3))
    yield "taken-out", game, 3


def test_each_moment_fits_a_small_phone(phones):
    with closing(ScriptedHost(phone := phones())) as host:
        for _, game, seat in moments():
            host.show_seat(game, seat)
            assert phone.run(LAYOUT_FAULTS) == []


def test_stuck_steps_through_ideas_and_a_like_is_one_tap(phones):
    with closing(ScriptedHost(phone := phones())) as host:
        game, seen = at("write"), {""}
        host.show_seat(game, 1)
        for _ in range(2):
            phone.tap("main button.quiet")
            seen.add(until(lambda: {phone.text("main p.body")} - seen).pop())
        host.show_seat(reach(game, "read"), 1)
        phone.tap("[data-command=like-0]")
        assert until(lambda: host.intents) == [Like(1, 0, 0)]


@pytest.mark.parametrize("changing", [True, False])
def test_a_change_that_the_table_cannot_wait_for_is_said_to_be_lost(phones, changing):
    with closing(ScriptedHost(phone := phones())) as host:
        game = at("write")
        game.play(1, Write("First thought"))
        host.show_seat(game, 1)
        if changing:
            phone.tap(".actions .plain:not(.peek)")
            phone.type("textarea", "Second thought")
        for read in (1, 2):
            host.show_seat(game.until(lambda view, read=read: len(view.responses) == read), 1)
            assert ("your earlier response counts" in phone.text()) == changing


def test_a_choice_that_was_never_sent_is_not_taken_for_a_lost_change(phones):
    with closing(ScriptedHost(phone := phones())) as host:
        game = at("guess")
        host.show_seat(game, game.view().waiting_on[0])
        host.show_seat(hand_in(at("write"), ANSWERS[:3]), 1)
        assert "Keep a straight face" in phone.text()
