"""What the shared pages know of this game."""

from PySide6.QtCore import QCoreApplication

from whatgui.presenter.cup.keepsake import awards, story
from whatgui.presenter.cup.lessons import tagline
from whatgui.presenter.cup.names import card_name, chips_text
from whatgui.rules.cup.cards import MIX
from whatgui.rules.cup.length import minutes
from whatgui.rules.cup.options import MAX_CHIPS, MAX_COPIES, Options
from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Controls, Dial, GameScreen, Look
from whatgui.ui.games.cup.lessons import cover, lessons
from whatgui.ui.translation import language

translate = QCoreApplication.translate

_MOST_ROUNDS = 50


def _screen(controls: Controls) -> GameScreen[View]:
    # Imported late, so that Home and the lobby open without loading the whole screen.
    from whatgui.ui.games.cup.screen import CupScreen

    return CupScreen(controls)


def _settings() -> list[Dial]:
    deck, unlimited = translate("Cup", "Cards in the deck"), translate("Cup", "No limit")
    return [
        Dial("chips", translate("Cup", "Chips each"), 1, MAX_CHIPS, Options().chips),
        Dial("max_rounds", translate("Cup", "Rounds"), 1, _MOST_ROUNDS, None, off=unlimited),
        *(
            Dial(f"cards.{card}", card_name(card, language()), 0, MAX_COPIES, count, group=deck)
            for card, count in MIX.items()
        ),
    ]


LOOK = Look(
    tagline=lambda: tagline(language()),
    cover=cover,
    screen=_screen,
    lessons=lessons,
    settings=_settings,
    first_label=lambda: translate("Cup", "Who shuffles"),
    short_game={"chips": 5, "max_rounds": 3},
    minutes=minutes,
    score_text=lambda chips: chips_text(chips, language()),
    story=lambda recap, names: story(recap, names, language()),
    awards=lambda recaps, players: awards(recaps, players, language()),
    hushed=("reveal",),  # The winner is awaited, so a chime would give them away.
)
