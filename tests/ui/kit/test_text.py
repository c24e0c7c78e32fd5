import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter, QTextDocument

from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.text import CENTRE, LEFT, TOP_LEFT, draw_text, first_name, fit, isolate, set_tip

MARKUP = "<h1>R&D <s>rocks"


@pytest.mark.parametrize("text", ["W" * 140, "word " * 28, "مرحبا " * 20, "👨‍👩‍👧" * 20, MARKUP])
def test_hard_text_fits_whole(text):
    fitted = fit(text, 300, 120, 40)
    assert fitted.layout.text() == text
    assert fitted.width <= 300
    assert fitted.height <= 120


@pytest.mark.parametrize("text", ["Zoë reads two lines", "Bo مرحبا שרה 12", "👨‍👩‍👧 李小龙"])
def test_large_text_looks_as_qt_would_draw_it(text):
    def picture(draw):
        image = QImage(800, 400, QImage.Format.Format_Grayscale8)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(2, 2)
            painter.setPen(theme.BLACK)
            draw(painter)
        return bytes(image.constBits())

    layout = fit(text, 380, 180, 60, align=TOP_LEFT).layout
    qts = picture(lambda painter: layout.draw(painter, QPointF(10, 10)))
    room = QRectF(10, 10, 380, 180)
    ours = picture(lambda painter: draw_text(painter, room, text, 60, theme.BLACK, align=TOP_LEFT))
    different = sum(abs(a - b) > 64 for a, b in zip(ours, qts, strict=True))
    assert different < sum(shade < 128 for shade in qts) / 100


def test_a_word_shrinks_before_it_breaks():
    fitted = fit("Bartholomew", 110, 200, 24)
    assert fitted.layout.lineCount() == 1
    assert fitted.size < 24


def test_no_word_dangles_under_centred_lines():
    words = "What has Ana built by day three?"
    width = fit(words, 900, 100, 20).width - 10
    for align, last_line in ((LEFT, "three?"), (CENTRE, "by day three?")):
        layout = fit(words, width, 100, 20, align=align).layout
        assert words[layout.lineAt(1).textStart() :] == last_line
    assert layout.lineAt(1).naturalTextRect().center().x() == pytest.approx(width / 2, abs=1)


def test_a_first_name_is_used_only_if_it_tells_players_apart():
    names = ["Ana Lima", "Sam Ito", "sam 2", "Bo"]
    assert [first_name(name, names) for name in names] == ["Ana", "Sam Ito", "sam 2", "Bo"]


def test_text_is_elided_only_when_nothing_else_helps():
    fitted = fit("W" * 140, 100, 30, 20)
    assert fitted.layout.text().endswith("W…")
    assert fitted.height <= 30


def test_text_follows_the_size_setting():
    comfort.apply(Comfort(text_size=9))
    assert fit("Hi", 300, 100, 20).size == 28


@pytest.mark.parametrize("name", ["مرحبا", "\u202eBo", "\u2069\u2067Bo", "Bo\u2029مرحبا"])
def test_a_name_cannot_reorder_its_sentence(name):
    sentence = f"{isolate(name)} 3 to 4"
    line = fit(sentence, 900, 100, 20, align=LEFT).layout.lineAt(0)
    after = len(isolate(name)) + 1
    places = [line.cursorToX(at)[0] for at in range(after, len(sentence))]
    assert places == sorted(places)
    assert places[0] > max(line.cursorToX(at)[0] for at in range(1, after - 2))


@pytest.mark.parametrize("kind", [Button, Label])
def test_markup_and_ampersands_stay_literal(add, kind):
    widget = add(kind(MARKUP))
    assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name) == MARKUP
    set_tip(widget, MARKUP)
    tip = QTextDocument()
    tip.setHtml(widget.toolTip())
    assert tip.toPlainText() == MARKUP
