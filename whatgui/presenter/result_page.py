"""The end of a game in a browser: the podium, the awards and each round's story."""

from collections.abc import Sequence

from whatgui.presenter.album import Album, AlbumEntry, Finisher
from whatgui.presenter.game_text import game_text
from whatgui.presenter.language import Language
from whatgui.presenter.page import Button, Dialog, Group, Page, Part, Player, Podium, Text
from whatgui.table.keepsake import Keepsake

_STEPS = 3


def result_page(keepsake: Keepsake, language: Language) -> Page:
    album = Album(keepsake, game_text(keepsake.game, language), language)
    top, rest = album.ranking[:_STEPS], album.ranking[_STEPS:]
    # The winner stands in the middle.
    steps = (
        (each.place, album.ordinal(each.place), _player(each, album.score_text(each.score)))
        for each in (*top[1:2], *top[:1], *top[2:])
    )
    others = tuple(
        _player(each, f"{album.ordinal(each.place)} · {album.score_text(each.score)}")
        for each in rest
    )
    keepsake_title = language.translate("Page", "Keepsake")
    return Page(
        album.headline,
        language.translate("Page", "The host chooses what comes next."),
        parts=(Podium(tuple(steps)), Group(others, "grid"), *_cards(album.awards)),
        yours=True,
        status=album.title,
        dialogs=(Dialog("keepsake", keepsake_title, "cards", _cards(album.rounds)),),
        extras=(Button(keepsake_title, style="plain", icon="cards", opens="keepsake"),),
        step=f"{keepsake.id}/result",
    )


def _player(finisher: Finisher, note: str = "") -> Player:
    return Player(finisher.name, finisher.colour, note=note, you=finisher.you)


def _cards(entries: Sequence[AlbumEntry]) -> tuple[Part, ...]:
    return tuple(
        Group(
            (
                Text(entry.heading, "note" if entry.round else "heading"),
                Text(entry.highlight),
                Group(tuple(map(_player, entry.who)), "row"),
            ),
            "paper",
        )
        for entry in entries
    )
