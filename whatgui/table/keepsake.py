"""What a laptop keeps of a game. It holds nothing that the table did not see."""

from typing import Literal

from msgspec import Raw, Struct

from whatgui.rules.contract import Outcome

Verdict = Literal[
    "fair",
    # What did not match.
    "wrong_secret",
    "randomness_ignored",
    "randomness_added",
    "wrong_seats",
    "illegal_move",
    "wrong_view",
    "wrong_actions",
    "wrong_winner",
    # Why nothing could be checked.
    "no_dice",
    "no_commitment",
    "own_deal",
    "no_share",
    "no_proof",
    "resumed",
]
_UNCHECKED = ("no_dice", "no_commitment", "own_deal", "no_share", "no_proof", "resumed")


class KeepsakePlayer(Struct, frozen=True):
    name: str
    colour: int
    bot: bool = False


class Keepsake(Struct, frozen=True):
    """One game's players, rounds and result. The field names are save keys."""

    id: str
    game: str
    players: tuple[KeepsakePlayer, ...]
    you: int | None
    recaps: tuple[Raw, ...]
    """Each is the game's recap type. An early one may lack a latecomer's seat."""
    outcome: Outcome
    verdict: Verdict
    unfinished: bool = False
    """This laptop left before the end. The outcome has the scores so far, and no winners."""

    @property
    def fair(self) -> bool | None:
        return None if self.verdict in _UNCHECKED else self.verdict == "fair"
