"""Keepsakes of games that bots really played."""

from functools import cache

import msgspec

from tests.scenes import NAMES, Playthrough
from whatgui.table.keepsake import Keepsake, KeepsakePlayer
from whatgui.ui.games.contract import look_of


@cache
def played(game, names=NAMES[:3], seed=1, short=True):
    play = Playthrough(game, names, seed, **(look_of(game).short_game if short else {}))
    while not (outcome := play.game.outcome(play.state)):
        play.step()
    return Keepsake(
        id=f"{game}-{len(names)}-{seed}",
        game=game,
        players=tuple(KeepsakePlayer(name, seat) for seat, name in enumerate(names)),
        you=0,
        recaps=tuple(msgspec.Raw(msgspec.json.encode(recap)) for recap in play.recaps),
        outcome=outcome,
        verdict="fair" if play.game.provable else "no_dice",
    )


def with_recaps(keepsake, *changes):
    """Its first recaps, with these fields changed."""
    changed = (
        msgspec.Raw(msgspec.json.encode(msgspec.json.decode(raw) | change))
        for raw, change in zip(keepsake.recaps, changes, strict=False)
    )
    return msgspec.structs.replace(keepsake, recaps=(*changed, *keepsake.recaps[len(changes) :]))


def with_likes(keepsake):
    """A game of What? in which the table liked four responses, and one author owned up."""
    responses = [
        {"text": "a goose in a waistcoat", "likes": 2, "authors": [1], "picked": True},
        {"text": "my own shadow", "likes": 5, "authors": [2]},
        {"text": "<b>soup", "likes": 1},
        {"text": "nobody laughed"},
    ]
    attempt = {"question": "What came first?", "responses": [{"text": "the egg", "likes": 3}]}
    first = {"response": responses[0]["text"], "author": 1, "responses": responses}
    return with_recaps(keepsake, first, {"attempts": [attempt]})
