"""What? as the window knows it."""

from PySide6.QtCore import QCoreApplication

from whatgui.rules.what.length import minutes
from whatgui.rules.what.options import MAX_ROUNDS, Options
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Dial, GameScreen, Lesson, Look, Switch
from whatgui.ui.games.what import keepsake, pictures

translate = QCoreApplication.translate


def _screen(controls: Controls) -> GameScreen[View]:
    # Home and the lobby need only the box, and should not wait for the table's widgets.
    from whatgui.ui.games.what.screen import WhatScreen

    return WhatScreen(controls)


def _lessons() -> list[Lesson]:
    return [
        Lesson(
            translate("What", "One of you asks"),
            translate(
                "What",
                "The questioner draws a card and asks the round's question. In a round marked ?"
                " they choose any of the three. A blank takes any name: a friend's, or, among"
                " strangers, somebody famous.",
            ),
            pictures.asking,
        ),
        Lesson(
            translate("What", "Everybody writes"),
            translate(
                "What",
                "Write one response in secret, even if you asked. Your line covers itself when"
                " you pause; hold the peek button to see it. You can change it until the last"
                " one is in.",
            ),
            pictures.writing,
        ),
        Lesson(
            translate("What", "A favourite is picked"),
            translate(
                "What",
                "The questioner reads them all out, with no names, and picks one, which may be"
                " their own. Twins cannot be picked. If there are only twins, the round starts"
                " again.",
            ),
            pictures.reading,
        ),
        Lesson(
            translate("What", "Who wrote it?"),
            translate(
                "What",
                "In turn, everybody but the questioner names a suspect. The questioner can be"
                " named too. If it is yours, keep a straight face and accuse somebody else.",
            ),
            pictures.guessing,
        ),
        Lesson(
            translate("What", "Points"),
            translate(
                "What",
                "A right guess scores 1. If nobody is right the author scores 3, or 1 for"
                " picking their own. Then the next player asks. The highest score after the last"
                " round wins.",
            ),
            pictures.scoring,
        ),
        Lesson(
            translate("What", "How to win"),
            translate(
                "What",
                "Nobody checks the facts, or your manners. Borrow a friend's voice and let them"
                " take the blame. And trust the odd thing that you thought of first: it tends"
                " to get picked.",
            ),
            pictures.bluffing,
        ),
    ]


def _settings() -> list[Dial | Switch]:
    return [
        Dial("rounds", translate("What", "Rounds"), 1, MAX_ROUNDS, Options().rounds),
        Switch("blind_questioner", translate("What", "Hide the authors from the questioner")),
    ]


def _score_text(score: int) -> str:
    if score == 1:
        return translate("What", "1 point")
    return translate("What", "{score} points").format(score=score)


LOOK = Look(
    tagline=lambda: translate("What", "Write something daft. Guess who wrote what."),
    cover=pictures.cover,
    screen=_screen,
    lessons=_lessons,
    settings=_settings,
    first_label=lambda: translate("What", "First questioner"),
    short_game={"rounds": 7},
    minutes=minutes,
    score_text=_score_text,
    story=keepsake.story,
    awards=keepsake.awards,
)
