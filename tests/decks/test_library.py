import errno
import json
import os
import random
import subprocess
import sys

import pytest
from msgspec.structs import replace

from whatgui.decks.built_in import AFTER_DARK, BUILT_IN
from whatgui.decks.editing import Editor
from whatgui.decks.library import Library
from whatgui.decks.mix import Shortage
from whatgui.decks.model import Deck
from whatgui.decks.problems import Code, DeckError
from whatgui.rules.questions import CATEGORIES, Question
from whatgui.rules.words import gist


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "decks"


@pytest.fixture
def library(folder):
    return Library(folder)


def numbered(name, numbers, form="What is {}?"):
    return Deck(name, tuple(Question(form.format(number), 1) for number in numbers))


def play_rounds(folder, ids, rounds, chance):
    """Starts afresh, and deals general questions as the game does: the unseen first."""
    library = Library(folder)
    wear = {q.text: q.seen for q in library.questions(ids) if q.category == 1}
    asked = []
    for _ in range(rounds):
        text = chance.choice([text for text in wear if wear[text] == min(wear.values())])
        wear[text] += 1
        library.mark_seen([text])
        asked.append(gist(text))
    return asked


def own(library):
    return [(info.name, info.count) for info in library.decks() if not info.built_in]


def test_the_built_in_decks_need_no_folder(library, folder):
    assert tuple(info.id for info in library.decks()) == BUILT_IN
    classic = tuple(replace(each, language="en") for each in library.deck("classic").questions)
    assert library.questions([]) == library.questions(["gone", "../x"]) == classic
    assert library.phrasebook().fitting(classic[0].text) == classic[0].answers
    assert all(library.phrasebook().general(category) for category in CATEGORIES)
    assert not folder.exists()


def test_the_readers_libraries_are_not_loaded_until_needed():
    script = "import sys, whatgui.decks.library, whatgui.decks.reading; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"yaml", "pyjson5", "python_calamine", "charset_normalizer", "PySide6"} & {*loaded}


def test_add_change_delete_and_bring_back(library, folder):
    id = library.add(numbered("Ours", range(2)))
    assert own(Library(folder)) == [("Ours", 2)]
    Library(folder).save(id, numbered("Theirs", range(3)))
    deck = library.deck(id)
    library.delete(id)
    assert own(library) == []
    library.save(id, deck)
    assert own(Library(folder)) == [("Theirs", 3)]


def test_built_in_decks_cannot_be_changed(library):
    with pytest.raises(DeckError, match="copy"):
        library.delete("classic")


def test_a_temporary_deck_is_played_and_never_saved(library, folder):
    id = library.add_temporary(numbered("Tonight", [1]))
    assert library.questions([id])[0].text == "What is 1?"
    assert own(library) == [("Tonight", 1)]
    assert own(Library(folder)) == []


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ('{"version": 2}', Code.NEWER),
        ('{"vers', Code.DAMAGED),
        ('{"format": "whatgui-deck", "version": 1, "name": "", "questions": [4]}', Code.DAMAGED),
    ],
)
def test_an_unreadable_deck_is_named_and_left_alone(library, folder, content, code):
    id = library.add(numbered("Ours", [1]))
    (folder / f"{id}.json").write_text(content)
    assert own(library) == []
    assert library.unreadable()[f"{id}.json"].code is code
    with pytest.raises(DeckError):
        library.save(id, numbered("Ours", [2]))
    assert (folder / f"{id}.json").read_text() == content


def test_a_failed_import_changes_nothing(library, folder, monkeypatch):
    library.add(numbered("Ours", [1]))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(DeckError, match="no space"):
        Editor(library).import_deck(numbered("Ours", [2]))
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("separator", ",\t;")
def test_a_table_imported_twice_doubles_nothing(library, read, separator):
    table = "Ours,\nCategory,Question\n1,Why?\n7,How?\n3,Fire. What do you do?"
    for added in (2, 0):
        reading = read("ours.csv", table.replace(",", separator))
        assert [remark.where for remark in reading.skipped] == ["line 4"]
        assert library.merge_plan(reading.deck).added == added
        Editor(library).import_deck(reading.deck)
    assert own(library) == [("ours", 2)]


def test_nothing_comes_back_until_all_has_been_seen(library, folder):
    ids = [
        library.add(numbered("A", range(10))),
        library.add(numbered("B", range(5, 15), "WHAT IS {}")),
    ]
    chance = random.Random(1)
    asked = play_rounds(folder, ids[:1], 4, chance) + play_rounds(folder, ids[1:], 4, chance)
    for _ in range(6):
        ids.reverse()
        asked += play_rounds(folder, ids, 7, chance)
    assert [len(set(asked[lap : lap + 15])) for lap in (0, 15, 30)] == [15, 15, 15]


def test_a_new_deck_has_nothing_to_catch_up_with(library, folder):
    chance = random.Random(1)
    old = library.add(numbered("Old", range(5)))
    play_rounds(folder, [old], 50, chance)
    new = library.add(numbered("New", range(5, 8)))
    asked = play_rounds(folder, [old, new], 3, chance) + play_rounds(folder, [old, new], 8, chance)
    assert set(asked[:3]) == {"whatis5", "whatis6", "whatis7"}
    assert len(set(asked[3:])) == 8


def test_gaps_are_filled_and_explained(library, folder):
    id = library.add(numbered("Tiny", range(2)))
    borrowed = [q for q in library.questions(["classic"]) if q.category != 1]
    tiny = [replace(q, language="en", own=True) for q in library.deck(id).questions]
    assert library.questions([id]) == (*tiny, *borrowed)
    gaps = library.mix([id]).gaps(15)
    assert gaps == [Shortage(1, 2), Shortage(2, 0), Shortage(3, 0)]
    assert [gap.borrowed for gap in gaps] == [False, True, True]
    assert len(set(play_rounds(folder, [id], 15, random.Random(1)))) == 2
    assert library.mix(["classic"]).gaps(15) == []


@pytest.mark.parametrize(
    ("deck", "lender", "language"),
    [
        (Deck("Stated", (Question("Hmm?", 1),), "pt-PT"), "Resenha", "pt"),
        (numbered("Guessed", [1], "Was ist in der Kiste {}?"), "Stammtisch", "de"),
        (numbered("Not ours", [1], "Что в коробке {}?"), "Classic", "en"),
    ],
)
def test_gaps_are_filled_in_the_language_being_played(library, deck, lender, language):
    ids = [library.add(deck)]
    assert library.mix(ids).fallback_name == lender
    assert {q.language[:2] for q in library.questions(ids) if not q.own} == {language}


def test_after_dark_is_dealt_only_if_it_is_chosen(library):
    dark = {question.text for question in library.deck(AFTER_DARK).questions}
    for ids in ([], ["children"], [library.add(numbered("Tiny", [1]))]):
        assert not dark & {question.text for question in library.questions(ids)}
    assert dark == {question.text for question in library.questions([AFTER_DARK])}


def test_a_deck_keeps_its_language_through_every_change(library, folder):
    editor = Editor(library)
    id = editor.copy("built-in:fr", "Nous")
    editor.put(id, Question("Quoi ?", 1))
    editor.remove(id, library.deck(id).questions[1])
    editor.import_deck(Deck("Nous", (Question("Qui ?", 1),)))
    editor.rename(id, "Eux")
    assert Library(folder).deck(id).language == "fr"


def test_a_file_of_the_first_release_opens_whatever_it_is_called(library, folder):
    folder.mkdir()
    card = {"text": "<b>Who</b> is {player1} @ BLANK?", "category": 1}
    saved = json.dumps(
        {"format": "whatgui-deck", "version": 1, "name": "Ours", "questions": [card]}
    )
    (folder / "after-dark.json").write_text(saved)
    assert library.deck("after-dark") == Deck("Ours", (Question(**card),))
    assert (folder / "after-dark.json").read_text() == saved


def test_a_card_that_was_seen_before_it_was_reworded_stays_seen(library, folder):
    before = "What would the houseplants of _____ like to say?"
    library.mark_seen([before])
    copy = library.add(Deck("My way", (Question(before, 2),)))
    for ids, text in (
        (["classic", copy], "What would _____'s houseplants like to say?"),
        ([copy, "classic"], before),
    ):
        plants = [q for q in Library(folder).questions(ids) if "houseplants" in q.text]
        assert [(q.text, q.seen) for q in plants] == [(text, 1)]


def test_a_large_deck_is_ready_once_prepared_and_until_it_changes(library, folder):
    id = Library(folder).add(numbered("Large", range(20_000)))
    (folder / "damaged.json").write_bytes(b"?" * 1_000_000)
    assert not library.is_ready(["classic"])
    library.prepare(["classic"])
    assert (library.is_ready(["classic"]), library.is_ready([id])) == (True, False)
    library.prepare([id])
    assert library.is_ready([id])
    Editor(library).put(id, Question("Why?", 1))
    assert not library.is_ready([id])
    assert library.questions([id])[0].text == "Why?"


def disk_full(*args, **kwargs):
    raise OSError(errno.ENOSPC, "No space left on device")


def seen(library):
    return [question.seen for question in library.flag_seen(numbered("", range(3)).questions)]


def test_what_is_seen_on_a_full_disk_is_saved_later(library, folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", disk_full)
        library.mark_seen(["What is 0?"])
    assert (seen(library), seen(Library(folder))) == ([1, 0, 0], [0, 0, 0])
    library.mark_seen(["what is 1"])
    assert seen(Library(folder)) == [1, 1, 0]


@pytest.mark.parametrize("log", [b"whatgui-seen 1\n3fa", b"\0\0\0", b"\n"])
def test_a_damaged_log_does_not_stop_the_next_entry(library, folder, log):
    folder.mkdir()
    (folder / "seen.log").write_bytes(log)
    library.mark_seen(["What is 2?"])
    assert seen(Library(folder)) == [0, 0, 1]


def test_a_newer_log_is_left_alone(library, folder):
    folder.mkdir()
    (folder / "seen.log").write_bytes(b"whatgui-seen 2\n?")
    library.mark_seen(["What is 2?"])
    assert seen(library) == [0, 0, 1]
    assert (folder / "seen.log").read_bytes() == b"whatgui-seen 2\n?"
