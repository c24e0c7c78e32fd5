"""The words for What? outside a game: its settings, its results and How to play."""

from whatgui.presenter.game_text import Dial, GameText, Switch
from whatgui.presenter.language import Language
from whatgui.presenter.model import LessonText
from whatgui.presenter.what import coach, keepsake
from whatgui.rules.what.length import minutes
from whatgui.rules.what.options import MAX_ROUNDS, Options


def text(language: Language) -> GameText:
    return GameText(
        tagline=lambda: language.translate("What", "Write something daft. Guess who wrote what."),
        settings=lambda: _settings(language),
        first_label=lambda: language.translate("What", "First questioner"),
        short_game={"rounds": 7},
        minutes=minutes,
        score_text=lambda score: language.plural("What", "%n point", "%n points", score),
        story=lambda recap, names: keepsake.story(recap, language),
        awards=lambda recaps, players: keepsake.awards(recaps, players, language),
        signals_name=lambda: language.translate(
            "What", "Likes, owning up and the questioner’s reveal"
        ),
        tips=lambda scene: coach.tips(scene, language),
    )


def _settings(language: Language) -> list[Dial | Switch]:
    return [
        Dial("rounds", language.translate("What", "Rounds"), 1, MAX_ROUNDS, Options().rounds),
        Switch(
            "blind_questioner", language.translate("What", "Hide the authors from the questioner")
        ),
        Switch("guess_at_once", language.translate("What", "Everybody guesses at once")),
    ]


def lessons(language: Language) -> list[LessonText]:
    return [
        LessonText(
            language.translate("What", "One of you asks"),
            language.translate(
                "What",
                "The questioner draws a card and asks the round's question. In a round marked ?"
                " they choose any of the three. A blank takes any name: a friend's, or, among"
                " strangers, somebody famous.",
            ),
        ),
        LessonText(
            language.translate("What", "Everybody writes"),
            language.translate(
                "What",
                "Write one response in secret, even if you asked. Your line covers itself when"
                " you pause; hold the peek button to see it. You can change it until the last"
                " one is in.",
            ),
        ),
        LessonText(
            language.translate("What", "A favourite is picked"),
            language.translate(
                "What",
                "The questioner reads them all out, with no names, and picks one, which may be"
                " their own. Twins cannot be picked. If there are only twins, the round starts"
                " again. Like the ones that make you laugh: the best come back at the end.",
            ),
        ),
        LessonText(
            language.translate("What", "Who wrote it?"),
            language.translate(
                "What",
                "In turn, everybody but the questioner names a suspect. The questioner can be"
                " named too. If it is yours, keep a straight face and accuse somebody else."
                " Then the questioner reveals the author, and the rest may own up.",
            ),
        ),
        LessonText(
            language.translate("What", "Points"),
            language.translate(
                "What",
                "A right guess scores 1. If nobody is right the author scores 3, or 1 for"
                " picking their own. Then the next player asks. The highest score after the last"
                " round wins.",
            ),
        ),
        LessonText(
            language.translate("What", "How to win"),
            language.translate(
                "What",
                "Nobody checks the facts, or your manners. Borrow a friend's voice and let them"
                " take the blame. And trust the odd thing that you thought of first: it tends"
                " to get picked.",
            ),
        ),
    ]
