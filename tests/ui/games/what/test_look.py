import subprocess
import sys

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from tests.ui.kit.test_theme import contrast
from whatgui.rules.catalog import games
from whatgui.rules.what.view import Recap
from whatgui.ui.games.what.look import LOOK
from whatgui.ui.games.what.stationery import BIRO
from whatgui.ui.games.what.table import CLOTH, LEDGE
from whatgui.ui.kit import theme


def recap(questioner, author, *guesses):
    words = {"question": "What?", "response": "Soup"}
    return Recap(round=1, scores=(), questioner=questioner, author=author, guesses=guesses, **words)


def test_the_box_loads_without_the_screen():
    code = "import sys, whatgui.ui.games.what.look; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "whatgui.ui.games.what.look" in loaded
    assert "whatgui.ui.games.what.screen" not in loaded


def test_the_settings_are_options_of_the_game():
    options = games()["what"].options(LOOK.short_game)
    assert all(hasattr(options, setting.key) for setting in LOOK.settings())
    assert LOOK.minutes(4, options) < LOOK.minutes(4, games()["what"].options({}))


@pytest.mark.parametrize("box", [QRect(100, 200, 400, 120), QRect(200, 100, 160, 400)])
def test_every_picture_stays_in_its_rectangle(box):
    for painting in (LOOK.cover, *(lesson.picture for lesson in LOOK.lessons())):
        blank = QImage(600, 600, QImage.Format.Format_RGB32)
        blank.fill(Qt.GlobalColor.white)
        image = blank.copy()
        with QPainter(image) as painter:
            painting(painter, QRectF(box))
        assert image != blank
        with QPainter(image) as painter:
            painter.fillRect(box, Qt.GlobalColor.white)
        assert image == blank, painting.__name__


def test_awards_go_to_those_who_earned_them():
    recaps = [recap(0, 1, None, 2, 3, 1), recap(1, 1, 3, None, 3, 0), recap(2, 0, 1, 3, None, 0)]
    assert {award.title: award.seats for award in LOOK.awards(recaps, 4)} == {
        "Best bluffer": (1,),
        "Mind reader": (3,),
        "Teacher's pet": (0, 1),
        "Usual suspect": (3,),
        "Own biggest fan": (1,),
    }
    assert LOOK.awards([], 4) == []


def test_a_story_is_the_question_and_the_picked_response():
    story = LOOK.story(recap(0, 2, None, 2, 1), ["Ana", "Bo", "Cy"])
    assert (story.heading, story.highlight, story.seats) == ("What?", "Soup", (2,))


def test_text_stands_out_from_the_table_and_its_paper():
    lit_line = theme.mix(theme.PAPER, theme.GOLD, 0.36)
    pairs = [
        *((theme.INK, color) for color in theme.CATEGORY_COLORS.values()),
        *((ink, lit_line) for ink in (theme.PENCIL, BIRO)),
        (theme.PAPER, CLOTH),
        (theme.MIST, LEDGE),
        (theme.PAPER, theme.RED_INK),
    ]
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < 4.5] == []
