import re
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from PySide6.QtCore import QTranslator

import make_translations
from sentences import Sentence, Untranslatable, sentences_in
from whatgui.decks.labels import category_of
from whatgui.presenter.decks import category_name
from whatgui.presenter.language import FOLDER, NAMES, preferred
from whatgui.resources import RESOURCES
from whatgui.rules.questions import CATEGORIES

SHIPPED = sorted(FOLDER.glob("whatgui_*.ts"))


def messages(file):
    for context in ElementTree.parse(file).iter("context"):
        for message in context.iter("message"):
            yield context.findtext("name"), message


def forms_of(message):
    done = message.find("translation")
    return [form.text for form in done.findall("numerusform") or [done] if form.text]


def gaps(text):
    return set(re.findall(r"\{[^}]*\}|[{}]", text))


def test_every_way_to_write_a_sentence_is_found():
    source = """
class Page:
    def show(self):
        self.tr("One {gap}").format(gap=self.tr("Inner", "a note"))
        language.translate("Cup", "Two " "lines")
        plural("Cup", "%n chip", "%n chips", len(a) - max(b, c))
        painter.translate(1, 2), text.translate(table), translate("Decks", template)
"""
    assert set(sentences_in(source, "page.py")) == {
        Sentence("Page", "One {gap}"),
        Sentence("Page", "Inner", "a note"),
        Sentence("Cup", "Two lines"),
        Sentence("Cup", "%n chips", singular="%n chip"),
    }


@pytest.mark.parametrize(
    "call",
    [
        "self.tr(text)",
        'self.tr(f"{n} chips")',
        'page.tr("Hello")',
        'self.tr("%n chip(s)", "", n)',
        'translate(CONTEXT, "Hello")',
        'translate("Cup", "%n chip(s)", n=n)',
        'plural("Cup", "%n chips", n)',
    ],
)
def test_a_sentence_that_no_translator_would_see_is_an_error(call):
    with pytest.raises(Untranslatable, match=r"page\.py:2: "):
        list(sentences_in(f"class Page:\n    x = {call}", "page.py"))


def test_each_language_that_is_shipped_has_a_name_a_source_and_a_compiled_file():
    assert {file.stem for file in FOLDER.glob("*.qm")} == {file.stem for file in SHIPPED}
    assert {file.stem for file in SHIPPED} <= {f"whatgui_{code}" for code in NAMES}


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_the_compiled_file_says_what_its_source_says(file, tmp_path):
    make_translations.compile_language(file, tmp_path)
    fresh, shipped = QTranslator(), QTranslator()
    assert fresh.load(file.stem, str(tmp_path)) and shipped.load(file.stem, str(FOLDER))
    for context, message in messages(file):
        key = context, message.findtext("source"), message.findtext("comment", "")
        for count in (0, 1, 2) if message.get("numerus") else (-1,):
            assert shipped.translate(*key, count) == fresh.translate(*key, count), key


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_translations_keep_every_gap_and_use_no_space_that_our_fonts_lack(file):
    for _, message in messages(file):
        english, forms = message.findtext("source"), forms_of(message)
        for form in forms:
            assert gaps(form) == gaps(english), form
            assert "\u202f" not in form, form
        if forms:
            assert ("%n" in forms[-1]) == ("%n" in english), forms


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_translations_keep_the_keys_and_commands_that_work(file):
    fixed = re.compile(r"\bP\b|\bF\d+\b|--\w+|WHATGUI_\w+|whatgui \w+|___")
    for _, message in messages(file):
        for form in forms_of(message):
            assert set(fixed.findall(form)) == set(fixed.findall(message.findtext("source"))), form


def test_the_windows_and_the_pages_fonts_have_every_character_of_every_language():
    forms = (form for file in SHIPPED for _, each in messages(file) for form in forms_of(each))
    used = set("".join([*forms, *NAMES.values()])) - {"\n"}
    fonts = [*RESOURCES.glob("fonts/*.[ot]tf"), *RESOURCES.glob("web/fonts/*.woff2")]
    assert {font.suffix for font in fonts} == {".otf", ".ttf", ".woff2"}
    for font in fonts:
        with TTFont(font) as opened:
            missing = used - set(map(chr, opened.getBestCmap()))
        # Titles take this one from the interface's font.
        assert missing == ({"…"} if font.stem.startswith("Leckerli") else set()), font.name


@pytest.mark.parametrize("code", NAMES)
def test_a_list_can_name_a_category_as_the_window_does(code):
    for category in CATEGORIES:
        assert category_of(category_name(category, preferred([code]))) == category
