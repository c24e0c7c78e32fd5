"""Lets tours, which find controls by their English names, run in a language that we ship."""

import re
from contextlib import contextmanager
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, QLocale

from whatgui.presenter.language import ENGLISH, FOLDER
from whatgui.ui import translation

_GAP = re.compile(r"(\{\w+\}|%n)")
_sentences = []
"""For each translated sentence: a pattern that matches it, its gaps in order, and its English."""


@contextmanager
def speaking(code):
    """The window is in this language, and `in_english` reads it."""
    app = QCoreApplication.instance()
    translation.install(app, QLocale(code))
    assert translation.language().code == code
    if code != ENGLISH.code:
        _sentences.extend(_read(FOLDER / f"whatgui_{code}.ts"))
    try:
        yield
    finally:
        _sentences.clear()
        translation.install(app, QLocale.c())


def in_english(text):
    """The text, and inside `speaking` every English sentence that it may be a translation of."""
    readings = [text]
    for pattern, gaps, english in _sentences:
        if match := pattern.fullmatch(text):
            for gap, filling in zip(gaps, match.groups(), strict=True):
                english = english.replace(gap, in_english(filling)[-1])
            readings.append(english)
    return readings


def _read(file):
    for message in ElementTree.parse(file).iter("message"):
        done = message.find("translation")
        for form in done.findall("numerusform") or [done]:
            if form.text:
                pieces = _GAP.split(form.text)
                pattern = re.compile("(.+)".join(map(re.escape, pieces[::2])))
                yield pattern, pieces[1::2], message.findtext("source")
