"""What the lobby and the keepsake say about this game."""

from functools import partial

from whatgui.presenter.cup.coach import tips
from whatgui.presenter.cup.keepsake import awards, story
from whatgui.presenter.cup.lessons import tagline
from whatgui.presenter.cup.names import card_name, card_sentence, chips_text
from whatgui.presenter.game_text import Dial, GameText
from whatgui.presenter.language import Language
from whatgui.rules.cup.cards import MIX
from whatgui.rules.cup.length import minutes, minutes_range, options_lasting
from whatgui.rules.cup.options import MAX_CHIPS, MAX_COPIES, Options

_MOST_ROUNDS = 50


def text(language: Language) -> GameText:
    return GameText(
        tagline=partial(tagline, language),
        settings=partial(_settings, language),
        first_label=lambda: language.translate("Cup", "Who shuffles"),
        short_game={"chips": 5, "max_rounds": 3},
        minutes=minutes,
        minutes_range=minutes_range,
        options_lasting=options_lasting,
        score_text=partial(chips_text, language=language),
        story=partial(story, language=language),
        awards=partial(awards, language=language),
        tips=partial(tips, language=language),
    )


def _settings(language: Language) -> list[Dial]:
    translate = language.translate
    deck, unlimited = translate("Cup", "Cards in the deck"), translate("Cup", "No limit")
    return [
        Dial("chips", translate("Cup", "Chips each"), 1, MAX_CHIPS, Options().chips),
        Dial("max_rounds", translate("Cup", "Rounds"), 1, _MOST_ROUNDS, None, off=unlimited),
        *(
            Dial(
                f"cards.{card}",
                card_name(card, language),
                0,
                MAX_COPIES,
                count,
                group=deck,
                hint=card_sentence(card, language),
            )
            for card, count in MIX.items()
        ),
    ]
