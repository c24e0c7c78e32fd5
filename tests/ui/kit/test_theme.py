from PySide6.QtGui import QFontInfo

from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import FACE_AND_INK
from whatgui.ui.kit.players import LOOK_COUNT, look_name, player_color
from whatgui.ui.kit.surfaces import backdrop


def luminance(color):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.getRgbF()[:3]
    )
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


def test_the_fonts_are_found():
    for face in theme.Face:
        assert QFontInfo(theme.font(face, 20)).family().startswith(face.value)
