"""What a browser is sent once, because no move changes it: its own words, and How to play."""

from typing import get_args

from whatgui.presenter import news
from whatgui.presenter.browser_access import not_sealed
from whatgui.presenter.game_page import game_page
from whatgui.presenter.language import NAMES, Language, available
from whatgui.presenter.page import Button, Command, Dialog, SetLanguage, Text
from whatgui.presenter.refusals import explain
from whatgui.table.protocol.messages import Feeling
from whatgui.table.protocol.refusals import Refusal, TableWhy


def words(language: Language) -> dict[str, str]:
    """By the name that `word` takes in resources/web/js. The browser keeps them for when it is
    cut off."""
    return {
        "menu": language.translate("Page", "Menu"),
        "close": language.translate("Page", "Close"),
        "players": language.translate("Page", "Players and scores"),
        "timer": language.translate("Page", "Seconds left"),
        "reconnecting": news.reconnecting(language).text,
        "lost": language.translate(
            "Page", "Your seat is kept. If this lasts, check the Wi-Fi, or scan the code again."
        ),
        "play_here": language.translate("Page", "Play here"),
        **{feeling: news.feeling_name(feeling, language) for feeling in get_args(Feeling)},
    }


def open_elsewhere(language: Language) -> str:
    return language.translate("Page", "Your seat is open in another tab.")


def seat_moved(language: Language) -> str:
    return language.translate("Page", "The host has given your seat to another phone.")


def table_closed(language: Language) -> str:
    return explain(Refusal.of(TableWhy.TABLE_CLOSED), language)


def switched_off(language: Language) -> str:
    return language.translate("Page", "The host has switched phones off. Your seat is kept.")


def dialogs(game: str, language: Language) -> tuple[Dialog, ...]:
    return (*_how_to_play(game, language), _settings(language))


def _how_to_play(game: str, language: Language) -> list[Dialog]:
    if not (pages := game_page(game)):
        return []
    title = language.translate("Page", "How to play")
    return [Dialog("help", title, "question", pages.how_to_play(language))]


def _settings(language: Language) -> Dialog:
    languages = [
        Button(
            NAMES.get(code, code),
            Command(f"language-{code}", SetLanguage(code)),
            "gold" if code == language.code else "plain",
            pressed=code == language.code,
        )
        for code in available()
    ]
    parts = (*languages, Text(not_sealed(language), "note"))
    return Dialog("settings", language.translate("Page", "Settings"), "gear", parts)
