import pytest

from whatgui.decks.editing import Editor, search
from whatgui.decks.library import Library
from whatgui.decks.model import Deck
from whatgui.decks.problems import DeckError
from whatgui.rules.questions import Question

WHY, HOW, WHO = Question("Why?", 1), Question("How?", 1), Question("Who’s in the café?", 1)


def saved(folder):
    library = Library(folder)
    return [library.deck(info.id) for info in library.decks() if not info.built_in]


def test_every_change_is_saved_and_undone_in_turn(tmp_path):
    editor = Editor(Library(tmp_path))
    id = editor.create("Ours", (WHY,))
    history = [[], [Deck("Ours", (WHY,))]]
    for change, outcome in (
        (lambda: editor.put(id, HOW), [Deck("Ours", (HOW, WHY))]),
        (lambda: editor.put(id, WHO, WHY), [Deck("Ours", (HOW, WHO))]),
        (lambda: editor.remove(id, HOW), [Deck("Ours", (WHO,))]),
        (lambda: editor.import_deck(Deck("OURS", (WHO, WHY))), [Deck("Ours", (WHO, WHY))]),
        (lambda: editor.rename(id, " Mine\n"), [Deck("Mine", (WHO, WHY))]),
        (lambda: editor.discard(id), []),
    ):
        change()
        assert saved(tmp_path) == outcome
        history.append(outcome)
    for outcome in reversed(history[:-1]):
        editor.undo()
        assert saved(tmp_path) == outcome
    assert not editor.can_undo


def test_a_question_can_be_respelled_but_not_doubled(tmp_path):
    editor = Editor(Library(tmp_path))
    id = editor.create("Ours", (WHY, HOW))
    editor.put(id, Question("WHY?!", 3), WHY)
    for instead_of in (None, HOW, WHY):
        with pytest.raises(DeckError, match="already"):
            editor.put(id, Question("why", 1), instead_of)
    assert saved(tmp_path) == [Deck("Ours", (Question("WHY?!", 3), HOW))]


def test_new_decks_get_names_of_their_own(tmp_path):
    editor = Editor(Library(tmp_path))
    for name in ("Ours", "ours", ""):
        editor.create(name)
    assert [deck.name for deck in saved(tmp_path)] == ["My questions", "Ours", "ours 2"]


def test_search_forgives_case_accents_and_order():
    assert search([WHY, WHO], "CAFE who's") == [WHO]
    assert search([WHY, WHO], "café why") == []
