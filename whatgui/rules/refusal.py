"""Why a request was refused: a code for programs and translators, and a sentence for people."""

from enum import Enum


class Reason(Enum):
    """A member's name is the code, and its value the English sentence."""

    @property
    def code(self) -> str:
        return self.name.lower()


class Refused(Exception):
    """Something was not allowed, and nothing has changed."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason.code)
        self.reason = reason
        self.details = details


class Why(Reason):
    """Reasons that any game can have. The table turns a detail called `seat` into a `name`."""

    MALFORMED = "That is not an action of this game: {problem}."
    NOT_YOUR_TURN = "It is {name}'s turn."
    WRONG_PHASE = "That cannot be done at this point in the round."
    GAME_OVER = "The game is over."
    NO_SUCH_SEAT = "Nobody is sitting in that seat."
    NOT_YOURSELF = "Choose somebody other than yourself."
    BAD_OPTION = "That option will not do: {problem}."
    PLAYER_COUNT = "This game needs {fewest} to {most} players."
