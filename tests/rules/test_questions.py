import pytest

from whatgui.rules.questions import Phrasebook, Question

BOOK = Phrasebook(
    [
        Question("What is up?", 1, ("the sky",)),
        Question("What would _____ do?", 2, ("panic",)),
        Question("What would _____ never do?", 2, ("relax",)),
        Question("What does _____ call _____?", 2, ("boss",)),
    ],
    {1: ("soup",)},
)


@pytest.mark.parametrize(
    ("asked", "answers"),
    [
        ("What is up?", ("the sky",)),
        ("What is up? Really?", ()),
        ("What would Bo do?", ("panic",)),
        ("What would Bo never do?", ("relax",)),
        ("What does Mr Cy call Mr Cy?", ("boss",)),
        ("What does Bo eat?", ()),
    ],
)
def test_a_question_is_known_whatever_name_fills_it(asked, answers):
    assert BOOK.fitting(asked) == answers


def test_a_decks_own_answers_come_first_but_a_lack_of_them_hides_nothing():
    more = BOOK.plus([Question("What is up?", 1, ("rent",)), Question("What would _____ do?", 2)])
    assert more.fitting("What is up?") == ("rent",)
    assert more.fitting("What would Bo do?") == ("panic",)
    assert more.general(1) == ("soup",)
