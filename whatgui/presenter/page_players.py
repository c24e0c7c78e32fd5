"""People as a browser's page shows them."""

from typing import Any, Literal

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.page import Player
from whatgui.table.protocol.snapshot import Member


def tag(member: Member, note: str = "") -> Player:
    """Only the token and the name."""
    return Player(member.name, member.colour, note=note)


def seated_player(
    scene: Scene[Any],
    seat: int,
    score: int,
    language: Language,
    *,
    note: str = "",
    done: bool = False,
) -> Player:
    """For the strip of everybody's scores."""
    member = scene.players[seat]
    status: Literal["", "awaited", "done", "away", "bot"] = ""
    words = ""
    if (member.away or member.gone) and not member.stand_in:
        status, words = "away", language.translate("Page", "Away")
    elif seat in scene.view.waiting_on:
        status, words = "awaited", language.translate("Page", "The table is waiting for them")
    elif done:
        status, words = "done", language.translate("Page", "Done")
    elif member.bot or member.stand_in:
        status, words = "bot", language.translate("Page", "Bot")
    return Player(member.name, member.colour, score, note, status, words, you=seat == scene.you)
