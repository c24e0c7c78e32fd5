import pytest

from tests.scenes import Playthrough
from tests.ui.kit.colour_vision import VISIONS, distance
from tests.ui.kit.test_theme import contrast
from whatgui.rules.cup.cards import MIX
from whatgui.ui.games.cup.art.cards import title_ink
from whatgui.ui.games.cup.look import LOOK
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import FACE_AND_INK, Kind


def test_the_rules_accept_both_ends_of_every_dial_and_the_short_game():
    for dial in LOOK.settings():
        for value in (dial.least, dial.most):
            group, _, key = dial.key.rpartition(".")
            options = {group: {key: value}} if group else {key: value}
            chosen = Playthrough("cup", **options).state.options
            assert (chosen.mix[key] if group else getattr(chosen, key)) == value
    usual, short = (Playthrough("cup", **given).state.options for given in ({}, LOOK.short_game))
    assert LOOK.minutes(4, short) < LOOK.minutes(4, usual)


def test_every_card_s_name_stands_out_from_its_paper():
    assert [card for card in MIX if contrast(title_ink(card), theme.PAPER) < 4.5] == []


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("kind", [Kind.HIGH, Kind.LOW])
def test_a_flip_button_is_as_far_from_a_disabled_one_as_the_gold_button_is(kind, vision):
    def gap(kind):
        return distance(FACE_AND_INK[kind][0], theme.PLUM, vision)

    assert gap(kind) >= gap(Kind.GOLD)
