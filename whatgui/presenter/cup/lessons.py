"""The words on the game's box, and in How to play."""

from whatgui.presenter.cup.captions import card_line
from whatgui.presenter.language import Language
from whatgui.presenter.model import LessonText
from whatgui.rules.cup.cards import ActionCard


def tagline(language: Language) -> str:
    return language.translate("Cup", "Shake, peek and bluff your way to the pot.")


CARD_PAGES: tuple[tuple[ActionCard, ...], ...] = (
    ("spy", "range", "show"),
    ("swap", "pass_left", "pass_right"),
    ("reroll", "reroll_all"),
    ("set", "raise"),
)
"""The cards on each of the last pages of How to play."""


def _card_lessons(language: Language) -> list[LessonText]:
    """One for each of `CARD_PAGES`."""
    titles = (
        language.translate("Cup", "Cards that look"),
        language.translate("Cup", "Cards that move cups"),
        language.translate("Cup", "Cards that shake"),
        language.translate("Cup", "Cards that cost chips"),
    )
    return [
        LessonText(title, "\n\n".join(card_line(card, language) for card in cards))
        for title, cards in zip(titles, CARD_PAGES, strict=True)
    ]


def lesson_texts(language: Language) -> list[LessonText]:
    """How a round goes, and then what each card does."""
    translate = language.translate
    return [
        LessonText(
            translate("Cup", "Shake, then peek"),
            translate(
                "Cup",
                "Everybody puts a chip in the pot and shakes a twelve-sided die. Grab your cup,"
                " or hold Space. Then hold the cup, or P, to peek whenever you like.",
            ),
        ),
        LessonText(
            translate("Cup", "HIGH or LOW?"),
            translate(
                "Cup",
                "The token says who will take the pot: the highest die, or the lowest. Every"
                " round starts on HIGH, and seldom stays there.",
            ),
        ),
        LessonText(
            translate("Cup", "Follow it, or flip"),
            translate(
                "Cup",
                "On your turn, draw a card. Do what it says, or throw it away and flip the token."
                " The others will draw their own conclusions.",
            ),
        ),
        LessonText(
            translate("Cup", "Lids off!"),
            translate(
                "Cup",
                "GAME OVER is one of the last five cards. When it turns up, the best die takes"
                " the pot, and ties share it. Once somebody is broke, the richest player wins.",
            ),
        ),
        *_card_lessons(language),
    ]
