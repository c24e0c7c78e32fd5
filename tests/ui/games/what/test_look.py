from msgspec.structs import replace

from tests.ui.kit.test_theme import contrast
from whatgui.presenter.model import StoryResponse
from whatgui.rules.catalog import games
from whatgui.rules.what.view import Attempt, KeptResponse, Recap
from whatgui.ui.games.what.look import LOOK
from whatgui.ui.games.what.paper_art import BIRO
from whatgui.ui.games.what.table_painting import CLOTH, LEDGE
from whatgui.ui.kit import theme


def recap(questioner, author, *guesses):
    words = {"question": "What?", "response": "Soup"}
    return Recap(round=1, scores=(), questioner=questioner, author=author, guesses=guesses, **words)


def test_the_settings_are_options_of_the_game():
    options = games()["what"].options(LOOK.short_game)
    assert all(hasattr(options, setting.key) for setting in LOOK.settings())
    assert LOOK.minutes(4, options) < LOOK.minutes(4, games()["what"].options({}))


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


def test_a_story_has_every_response_and_names_only_known_authors():
    kept = KeptResponse("Soup.", 1, (2,), picked=True), KeptResponse("A GOOSE.", 3)
    again = Attempt("Why?", (KeptResponse("Dust"),))
    story = LOOK.story(replace(recap(0, 2), responses=kept, attempts=(again,)), [])
    assert story.responses == (
        StoryResponse("Why?", "dust"),
        StoryResponse("What?", "Soup.", 1, (2,), picked=True),
        StoryResponse("What?", "a goose", 3),
    )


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
