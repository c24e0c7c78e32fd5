"""Every page, in a language 40% longer: all of it translated, whole, named and literal."""

import math
import re
import sys
from unittest.mock import patch

import msgspec
import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from tests.cli.sizes import slow
from tests.translations import compile_translation
from tests.ui import tour
from tests.ui.driver import PADDING, plain
from whatgui.decks.problems import Code, Problem
from whatgui.presenter import decks as deck_words
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.what.reading import same_hand
from whatgui.rules.catalog import games
from whatgui.table.protocol.names import BOT_NAMES
from whatgui.table.protocol.refusals import Refusal, sentences
from whatgui.ui import translation
from whatgui.ui.kit import text
from whatgui.ui.kit.still import Still
from whatgui.ui.refusals import explain


def lengthened(english):
    extra = math.ceil(0.4 * len(english))
    words, rest = divmod(extra, 6)
    return english + f" {PADDING * 5}" * words + (f" {PADDING * max(1, rest - 1)}" if rest else "")


@pytest.fixture(scope="module")
def translations(tmp_path_factory):
    """Made by the translators' own tools, so a sentence that those miss stays English."""
    folder = tmp_path_factory.mktemp("translations")
    compile_translation(folder, "is", lengthened)
    return folder


@pytest.fixture
def long_language(qapp, translations):
    translation.install(qapp, QLocale("is_IS"), translations)
    assert translation.language() is not ENGLISH
    yield
    translation.install(qapp, QLocale.c())


@pytest.fixture
def drawn(monkeypatch):
    """Every text that `draw_text` draws, and whether it came out whole."""
    texts, draw = {}, text._draw_fitted

    def watched(painter, fitted, corner):
        call = sys._getframe(1).f_locals
        space = call["rect"]
        inside = fitted.width <= space.width() + 1 and fitted.height <= max(space.height() + 1, 14)
        texts[call["text"]] = texts.get(call["text"], True) and inside and not fitted.elided
        draw(painter, fitted, corner)

    monkeypatch.setattr(text, "_draw_fitted", watched)
    return texts


def draw_afresh(window):
    """A picture that was kept from an earlier frame would hide its words from `drawn`."""
    picture = Still.picture

    def anew(still, like, draw, key):
        return picture(still, like, draw, object())

    with patch.object(Still, "picture", anew):
        window.grab()


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings_in(each)


def untranslatable(windows):
    """Names, titles and questions: what no translator is given."""
    words = {*tour.HARD_NAMES, *BOT_NAMES, *(game.title for game in games().values())}
    words |= {tour.OWN_DECK, *tour.OWN_QUESTIONS}
    for running in windows.loopback.runtime:
        words |= {running.laptop.name, *(deck.name for deck in running.library.decks())}
        words |= {
            each.name for each in (*running.players.sessions, *running.players.earlier_players())
        }
        if guest := running.laptop.guest:
            words |= {member.name for member in guest.table.members}
            in_view = set(strings_in(msgspec.to_builtins(guest.view)))
            words |= in_view | set(map(same_hand, in_view))
    return sorted(filter(None, words), key=len, reverse=True)


def is_english(words, exempt):
    if PADDING in words:
        return False
    for each in exempt:
        words = plain(words).replace(each, "")
    return bool(re.search("[A-Za-z]{2}", words))


def faults_of_controls(window, exempt):
    for widget in window.findChildren(QWidget):
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            yield f"{widget.text()!r} may be read as markup"
        if not widget.isVisible() or widget.focusPolicy() == Qt.FocusPolicy.NoFocus:
            continue
        face = QAccessible.queryAccessibleInterface(widget)
        name = face.text(QAccessible.Text.Name)
        if not name or is_english(name, exempt):
            yield f"{type(widget).__name__} has the name {name!r}"
        if face.role() in (QAccessible.Role.NoRole, QAccessible.Role.Client):
            yield f"{name!r} has no role"
        if isinstance(widget, QLineEdit):
            hint, margins = widget.placeholderText(), widget.textMargins()
            space = widget.width() - margins.left() - margins.right()
            if widget.fontMetrics().horizontalAdvance(hint) > space or is_english(hint, ()):
                yield f"the hint {hint!r} is cut short, or English"


@pytest.mark.parametrize(
    "stops",
    [
        pytest.param(stops, id=name, marks=slow if name.endswith(("shared", "rare_news")) else ())
        for name, stops in tour.TOURS.items()
    ],
)
def test_every_page_is_translated_whole_and_named(stops, long_language, drawn, windows):
    faults = {}
    for name, window in stops(windows):
        drawn.clear()
        draw_afresh(window)
        assert drawn
        exempt = untranslatable(windows)
        if name.startswith(("questions", "decks")):
            library = windows.drivers[0].running.library
            decks = [library.deck(each.id) for each in library.decks()]
            exempt = [*(q.text for deck in decks for q in deck.questions), *exempt]
        found = [
            *faults_of_controls(window, exempt),
            *(f"{words!r} is cut short" for words, whole in drawn.items() if not whole),
            *(f"{words!r} is English" for words in drawn if is_english(words, exempt)),
        ]
        faults = dict.fromkeys(found, name) | faults
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())


def test_refusals_and_problems_are_translated_by_code(long_language):
    for code in sentences():
        assert PADDING in explain(Refusal(code, "in another version's words"))
    assert PADDING in deck_words.explain(
        Problem(Code.TOO_BIG, {"limit": 5}), translation.language()
    )


def test_a_language_that_we_lack_leaves_the_window_in_english(qapp, translations):
    translation.install(qapp, QLocale("de_DE"), translations)
    assert translation.language() is ENGLISH
