from tests.scenes import NAMES
from whatgui.presenter.cup.keepsake import awards, story
from whatgui.presenter.language import ENGLISH
from whatgui.rules.cup.view import Recap


def recap(token, dice, winners, share, flips=(0, 0, 0)):
    return Recap(
        round=1, scores=(1, 1, 1), token=token, dice=dice, winners=winners, share=share, flips=flips
    )


def test_the_story_of_a_tie(plain):
    told = story(recap("low", (2, 9, 2), (0, 2), 1), NAMES[:3], ENGLISH)
    assert plain(told.heading) == "LOW won: Ana and Cy took 1 chip each"
    assert plain(told.highlight) == "Dice: Ana_2_· Bo_9_· Cy_2".replace("_", "\u00a0")
    assert told.seats == (0, 2)


def test_awards_go_to_those_who_stood_out():
    recaps = [recap("high", (12, 11, 1), (0,), 6, (0, 3, 1)), recap("low", (5, 4, 9), (1,), 3)]
    assert {award.title: award.seats for award in awards(recaps, 3, ENGLISH)} == {
        "Daylight Robbery": (0,),
        "Pancake Chef": (1,),
        "So Near, So Far": (0, 1),
        "Right Die, Wrong Day": (2,),
    }
    assert awards([], 3, ENGLISH) == []
