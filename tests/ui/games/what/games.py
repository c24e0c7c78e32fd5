"""Games of What? brought to a chosen moment."""

from msgspec.structs import replace

from tests.scenes import HARD_ANSWERS, NAMES, Playthrough
from whatgui.rules.questions import GENERAL, Question
from whatgui.rules.what.actions import Pick, Write


def reach(game, phase, round=None):
    return game.until(lambda view: view.phase == phase and round in (None, view.round))


def at(phase, names=NAMES[:3], round=1, **options):
    return reach(Playthrough("what", names, first=0, **options), phase, round)


def hand_in(game, texts):
    for seat, text in enumerate(texts):
        game.play(seat, Write(text))
    return game


def pick(game, text, hold=False):
    view = reach(game, "pick").view()
    game.play(view.questioner, Pick(next(r.id for r in view.responses if r.text == text), hold))
    return game


def with_slipped(game, round):
    """As that round begins, with a question that a player has slipped in."""
    reach(game, "reveal", round - 1)
    game.box = replace(game.box, slipped=(Question("What is Dev hiding in the shed?", GENERAL),))
    return reach(game, "ask")


def hard_answers(count):
    """Each kind once, and then the longest there can be."""
    long = "Nobody expects the answer to run on for so long, least of all the one who reads it out "
    return [*HARD_ANSWERS, *(f"{n}. {long * 2}"[:140] for n in range(count))][:count]
