import pytest
from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QLineEdit

from tests.translations import compile_translation
from whatgui.storage.settings import SettingsFile
from whatgui.ui import translation
from whatgui.ui.kit.still import draw_sprite

GERMAN = {"Host a table": "Tisch eröffnen", "Language": "Sprache", "Add a bot": "Bot dazu"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    compile_translation(folder, "de", GERMAN.get)
    return folder


@pytest.fixture
def system_speaks(qapp, folder, monkeypatch):
    """Starts the app's translation as on a system with that language."""

    def system_speaks(name):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))
        translation.install(qapp, QLocale.system(), folder)

    yield system_speaks
    translation.install(qapp, QLocale.c())


def test_it_changes_at_once_with_qts_own_words_and_keeps_the_name(windows, system_speaks):
    system_speaks("en_GB")
    ana = windows.launch("")
    ana.type("Your name", "Ana")
    ana.press("Language", "Deutsch")
    assert ana.find("Sprache").hasFocus()
    assert ana.find("Your name").text() == "Ana"  # This one has no translation.
    assert QLineEdit.tr("&Undo") == "&Rückgängig"
    ana.press("Tisch eröffnen")
    ana.sees("Bot dazu")


def test_a_choice_outlasts_a_restart_until_it_is_left_to_the_system(windows, system_speaks):
    system_speaks("de_AT")
    ana = windows.launch("Ana")
    ana.press("Sprache", "English")
    assert QLineEdit.tr("&Undo") == "&Undo"
    profile = ana.running.profile
    windows.switch_off(ana)
    system_speaks("de_AT")
    ana = windows.launch("Ana", profile=profile.root)
    ana.press("Language", "Same as this laptop")
    assert ana.find("Tisch eröffnen")
    assert SettingsFile(profile.folder / "settings.json").now.language is None


def test_a_language_from_a_later_version_follows_the_system(windows, system_speaks):
    system_speaks("de_DE")
    assert windows.launch("Ana", language="ja").find("Tisch eröffnen")


def test_a_picture_that_was_kept_is_drawn_again_in_the_new_language(system_speaks):
    drawn, surface = [], QImage(10, 10, QImage.Format.Format_RGB32)

    def draw_words(painter):
        drawn.append(translation.language().code)

    for name in ("en_GB", "en_GB", "de_DE"):
        system_speaks(name)
        with QPainter(surface) as painter:
            draw_sprite(painter, QRectF(0, 0, 10, 10), draw_words)
    assert drawn == ["en", "de"]
