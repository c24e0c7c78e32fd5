from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontInfo

from tests.ui.kit.colour_vision import VISIONS, distance, linear
from whatgui.table.protocol.limits import DISTINCT_COLOURS
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import FACE_AND_INK, Button
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.players import LOOK_COUNT, look_name, player_color
from whatgui.ui.kit.surfaces import backdrop


def luminance(color):
    red, green, blue = linear(color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def test_text_stands_out_from_what_it_is_written_on():
    image = backdrop(128, 72, 1.0).toImage()
    lamplit = max((image.pixelColor(x, y) for x in range(128) for y in range(72)), key=luminance)
    darks = (theme.NIGHT, theme.PANEL, theme.PLUM, lamplit)
    looks = [player_color(look) for look in range(LOOK_COUNT)]
    pairs = [
        *FACE_AND_INK.values(),
        *((ink, dark) for ink in (theme.PAPER, theme.MIST, theme.GOLD) for dark in darks),
        *((ink, theme.PAPER) for ink in (theme.INK, theme.PENCIL, theme.RED_INK)),
        *((look, dark) for look in looks for dark in (theme.INK, theme.PANEL, theme.DUSK)),
        (theme.PAPER, theme.FELT),
    ]
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < 4.5] == []


def test_seventeen_players_each_have_their_own_look():
    assert len({player_color(look).name() for look in range(17)}) == 17
    assert len({look_name(look) for look in range(17)}) == 17


@pytest.mark.parametrize("vision", VISIONS)
def test_the_first_six_colours_are_told_apart(vision):
    apart = {
        (look_name(one), look_name(other)): distance(player_color(one), player_color(other), vision)
        for one, other in combinations(range(DISTINCT_COLOURS), 2)
    }
    assert {pair: gap for pair, gap in apart.items() if gap < 10} == {}


def test_six_players_who_choose_nothing_get_those_six(loopback):
    host, *_ = loopback.table("cup", "ABCDEF")
    assert {member.colour for member in host.laptop.table.members} == set(range(6))


def test_tab_reaches_buttons_where_the_system_tabs_only_to_fields(qapp, qtbot, add):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)  # As macOS.
    theme.install(qapp)
    field, button = add(TextField("Name")), add(Button("Go"))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # As a cup has.
    field.setFocus()
    qtbot.keyClick(field, Qt.Key.Key_Tab)
    assert button.hasFocus()


def test_the_fonts_are_found():
    for face in theme.Face:
        assert QFontInfo(theme.font(face, 20)).family().startswith(face.value)
