"""The end of a game in a browser: the podium, the awards, the best liked and every round."""

from collections.abc import Sequence

from whatgui.presenter.album import Album, AlbumEntry, Finisher, Quote
from whatgui.presenter.game_text import game_text
from whatgui.presenter.language import Language
from whatgui.presenter.page import Button, Dialog, Group, Page, Part, Parts, Player, Podium, Text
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
    awards = tuple(_card(each, album) for each in album.awards)
    rounds = tuple(_card(each, album) for each in album.rounds)
    keepsake_title = language.translate("Page", "Keepsake")
    save = Button(language.translate("History", "Save the keepsake"), prints=True)
    return Page(
        album.headline,
        language.translate("Page", "The host chooses what comes next."),
        parts=(Podium(tuple(steps)), Group(others, "grid"), *awards, *_favourites(album)),
        yours=True,
        status=album.title,
        dialogs=(Dialog("keepsake", keepsake_title, "cards", (save, *rounds)),),
        extras=(Button(keepsake_title, style="plain", icon="cards", opens="keepsake"),),
        prelude=_replay(album),
        step=f"{keepsake.id}/result",
    )


def _replay(album: Album) -> tuple[Page, float] | None:
    """The laptops show the best liked first, and a phone must not name the winner before them."""
    if not album.best_liked:
        return None
    line = album.language.translate("Winner", "Your favourites")
    page = Page(line, parts=_favourite_cards(album), status=album.title, seated=True)
    return page, album.replay_seconds


def _player(finisher: Finisher, note: str = "") -> Player:
    return Player(finisher.name, finisher.colour, note=note, you=finisher.you)


def _favourites(album: Album) -> Parts:
    if not album.best_liked:
        return ()
    heading = Text(album.language.translate("Winner", "Your favourites"), "heading")
    return heading, *_favourite_cards(album)


def _favourite_cards(album: Album) -> Parts:
    return tuple(
        Group((Text(quote.question, "note"), *_quote(quote, album)), "paper")
        for quote in album.best_liked
    )


def _card(entry: AlbumEntry, album: Album) -> Part:
    heading = Text(entry.heading, "note" if entry.round else "heading")
    parts = [heading, Text(entry.highlight), *_byline(entry.who, entry.likes, album)]
    for item in entry.others:
        parts.append(Text(item, "note") if isinstance(item, str) else Group(_quote(item, album)))
    return Group(tuple(parts), "paper")


def _quote(quote: Quote, album: Album) -> Parts:
    return (Text(quote.text), *_byline(quote.who, quote.likes, album))


def _byline(who: Sequence[Finisher], likes: int, album: Album) -> Parts:
    liked = (Text(album.likes_text(likes), "note"),) if likes else ()
    return (Group((*map(_player, who), *liked), "row"),) if who or likes else ()
