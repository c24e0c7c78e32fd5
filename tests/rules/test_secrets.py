"""Each secret, leaked on purpose, must be caught: so `reimagine` has forgotten none."""

from dataclasses import replace

import pytest

from tests.rules.test_all_games import leaks
from whatgui.rules.catalog import games


def others_dice(card):
    return lambda state, seat: [turn.die for turn in state.log if turn.card == card]


PLANTED = {
    "what": {
        "the card": lambda state, seat: state.card,
        "earlier cards": lambda state, seat: state.shown,
        "swapped cards": lambda state, seat: state.declined,
        "a sheet": lambda state, seat: state.sheets[1],
        "a response's length": lambda state, seat: len(state.sheets[1][0] or ""),
        "an unread response": lambda state, seat: [s.text for s in state.slips[state.read :]],
        "an unread twin": lambda state, seat: [s.kind for s in state.slips[state.read :]],
        "an unread author, to the questioner": lambda state, seat: (
            state.knows_authors(seat) and [slip.author for slip in state.slips]
        ),
        "authors, to a blind questioner": lambda state, seat: (
            seat == state.questioner and [slip.author for slip in state.slips[: state.read]]
        ),
        "the author's turn": lambda state, seat: (
            state.phase == "guess" and state.guesses[state.favourite.author] is None
        ),
        "the other authors, afterwards": lambda state, seat: (
            state.revealed and [slip.author for slip in state.slips]
        ),
        "a hidden guess": lambda state, seat: state.hides_guesses and state.guesses,
        "who gave a like": lambda state, seat: state.likes,
        "who is waiting to own up": lambda state, seat: state.waiting_owners,
        "whom a bot wrote for": lambda state, seat: state.written_by_bot,
    },
    "cup": {
        "the highest die": lambda state, seat: max(state.dice),
        "a die before its shake": lambda state, seat: seat is not None and state.dice[seat],
        "the next card": lambda state, seat: state.deck[:1],
        "where GAME OVER lies": lambda state, seat: state.deck[-1:] == ("game_over",),
        "what a spy saw": others_dice("spy"),
        "what a die was set to": others_dice("set"),
    },
}


@pytest.mark.parametrize(("id", "secret"), [(id, name) for id in PLANTED for name in PLANTED[id]])
def test_a_planted_leak_is_caught(id, secret):
    game = games()[id]

    def view(state, seat):
        return game.view(state, seat), PLANTED[id][secret](state, seat)

    assert any(leaks(replace(game, view=view)))


@pytest.mark.parametrize("secret", ["likes", "waiting_owners"])
def test_a_leak_in_the_side_view_is_caught(secret):
    game = games()["what"]
    leaky = game.signals._replace(side_view=lambda state, seat, who: getattr(state, secret))
    assert any("side view" in leak for leak in leaks(replace(game, signals=leaky)))


def test_a_leak_in_the_standing_is_caught():
    def standing(state):
        return state.began, state.dice

    assert "standing" in leaks(replace(games()["cup"], standing=standing))


def test_a_leak_in_the_recap_is_caught():
    def recap(state):
        return state.slips

    assert "recap" in leaks(replace(games()["what"], recap=recap))
