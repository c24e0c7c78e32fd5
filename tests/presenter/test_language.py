import shutil

import pytest

from tests.translations import compile_translation
from whatgui.presenter.language import ENGLISH, available, from_accept_language, preferred

FRENCH = {"Needs %n more player": "Il manque %n joueur", "Needs %n more players": "Il en manque %n"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    compile_translation(folder, "fr", FRENCH.get)
    for code in ("de", "pt_BR"):
        shutil.copy(folder / "whatgui_fr.qm", folder / f"whatgui_{code}.qm")
    (folder / "whatgui_es.qm").write_bytes(b"damaged")
    return folder


def needs(language, count):
    return language.plural("Lobby", "Needs %n more player", "Needs %n more players", count)


def test_each_language_picks_its_own_plural_form(folder):
    french = preferred(["fr"], folder)
    assert [needs(ENGLISH, count) for count in (0, 1, 2)] == [
        "Needs 0 more players",
        "Needs 1 more player",
        "Needs 2 more players",
    ]
    assert [needs(french, count) for count in (0, 1, 2, -2)] == [
        "Il manque 0 joueur",
        "Il manque 1 joueur",
        "Il en manque 2",
        "Il en manque -2",
    ]


def test_large_counts_are_grouped_with_characters_that_our_fonts_have(folder):
    assert needs(ENGLISH, 12000) == "Needs 12,000 more players"
    assert needs(preferred(["fr"], folder), 10**12) == "Il en manque 1" + "\u00a0000" * 4
    assert preferred(["de"], folder).number(12000) == "12.000"


def test_a_sentence_without_a_translation_is_english(folder):
    french = preferred(["fr"], folder)
    assert french.translate("Lobby", "Start") == "Start"
    assert french.plural("Winner", "%n player wins!", "%n players share the win!", 1) == (
        "1 player wins!"
    )


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("en-US,en;q=0.9,de;q=0.8", "en"),
        ("en;q=0.5, fr-CA ; q=0.8", "fr"),
        ("ja,pt-PT;q=0.5", "pt_BR"),
        ("PT-br", "pt_BR"),
        ("de;q=0,ja", "en"),
        ("de;q=nan,../fr,fr;q=0.1", "fr"),
        ("es,de;q=0.1", "de"),  # The Spanish file is damaged.
        ("*", "en"),
        ("", "en"),
    ],
)
def test_a_browser_gets_the_best_language_that_we_have(folder, header, code):
    assert from_accept_language(header, folder).code == code


def test_english_is_always_available(tmp_path):
    assert available(tmp_path / "missing") == ["en"]
