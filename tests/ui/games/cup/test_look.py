from tests.scenes import NAMES, Playthrough
from tests.ui.kit.test_theme import contrast
from whatgui.rules.cup.cards import MIX
from whatgui.rules.cup.view import Recap
from whatgui.ui.games.cup.art.cards import title_ink
from whatgui.ui.games.cup.look import LOOK
from whatgui.ui.kit import theme


def recap(token, dice, winners, share, flips=(0, 0, 0)):
    return Recap(
        round=1, scores=(1, 1, 1), token=token, dice=dice, winners=winners, share=share, flips=flips
    )


def test_the_rules_accept_both_ends_of_every_dial_and_the_short_game():
    for dial in LOOK.settings():
        for value in (dial.least, dial.most):
            group, _, key = dial.key.rpartition(".")
            options = {group: {key: value}} if group else {key: value}
            chosen = Playthrough("cup", **options).state.options
            assert (chosen.mix[key] if group else getattr(chosen, key)) == value
    usual, short = (Playthrough("cup", **given).state.options for given in ({}, LOOK.short_game))
    assert LOOK.minutes(4, short) < LOOK.minutes(4, usual)


def test_the_story_of_a_tie():
    story = LOOK.story(recap("low", (2, 9, 2), (0, 2), 1), NAMES[:3])
    plain = str.maketrans("", "", "\u2068\u2069")
    assert story.heading.translate(plain) == "LOW won: Ana and Cy took 1 chip each"
    assert story.highlight.translate(plain) == "Dice: Ana_2_· Bo_9_· Cy_2".replace("_", "\u00a0")
    assert story.seats == (0, 2)


def test_awards_go_to_those_who_stood_out():
    recaps = [recap("high", (12, 11, 1), (0,), 6, (0, 3, 1)), recap("low", (5, 4, 9), (1,), 3)]
    assert {award.title: award.seats for award in LOOK.awards(recaps, 3)} == {
        "Daylight Robbery": (0,),
        "Pancake Chef": (1,),
        "So Near, So Far": (0, 1),
        "Right Die, Wrong Day": (2,),
    }
    assert LOOK.awards([], 3) == []


def test_every_card_s_name_stands_out_from_its_paper():
    assert [card for card in MIX if contrast(title_ink(card), theme.PAPER) < 4.5] == []
