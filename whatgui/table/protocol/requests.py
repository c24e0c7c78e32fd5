"""What a laptop can ask of its table. Each is numbered, and applied once or refused."""

from msgspec import Raw, Struct

from whatgui.rules.contract import Level
from whatgui.rules.questions import Question
from whatgui.table.protocol.fields import Hex, Id
from whatgui.table.protocol.snapshot import Plan


class _Body(Struct, frozen=True, tag_field="type"):
    pass


class Play(_Body, frozen=True, tag="play"):
    prompt: str
    action: Raw


class Signal(_Body, frozen=True, tag="signal"):
    """One of the game's signals, such as a like. It answers no prompt."""

    match: Id
    signal: Raw


class MoveOn(_Body, frozen=True, tag="move_on"):
    """While the match is `held`, let the bot that is awaited make its move."""

    prompt: str


class Offer(_Body, frozen=True, tag="offer"):
    """This laptop's share of the randomness."""

    match: Id
    randomness: Hex


class SlipIn(_Body, frozen=True, tag="slip_in"):
    """All of this player's own questions that have yet to come up, in place of any earlier ones."""

    questions: tuple[Question, ...]


# The rest are orders, which only the host's own player can give.


class Invite(_Body, frozen=True, tag="invite"):
    who: Id


class LetIn(_Body, frozen=True, tag="let_in"):
    who: Id


class TurnAway(_Body, frozen=True, tag="turn_away"):
    who: Id


class Remove(_Body, frozen=True, tag="remove"):
    who: Id


class AddBot(_Body, frozen=True, tag="add_bot"):
    level: Level = "casual"


class SetLevel(_Body, frozen=True, tag="set_level"):
    who: Id
    level: Level


class Arrange(_Body, frozen=True, tag="arrange"):
    """Clockwise. Whoever is not named comes after."""

    order: tuple[Id, ...]


class GiveSeat(_Body, frozen=True, tag="give_seat"):
    """Make a player of somebody who watches: in a bot's place, or else from the next round."""

    who: Id
    instead_of: Id | None = None


class StrikeName(_Body, frozen=True, tag="strike_name"):
    who: Id


class SetPlan(_Body, frozen=True, tag="set_plan"):
    plan: Plan


class Start(_Body, frozen=True, tag="start"):
    pass


class ToLobby(_Body, frozen=True, tag="to_lobby"):
    pass


class Pause(_Body, frozen=True, tag="pause"):
    paused: bool


class StandIn(_Body, frozen=True, tag="stand_in"):
    """Have a bot play for somebody: one move, or until they are back."""

    who: Id
    until_back: bool = False


class Hurry(_Body, frozen=True, tag="hurry"):
    """Give those who are awaited at this prompt `limits.HURRY` seconds, as a timer would."""

    prompt: str


class EndAfterRound(_Body, frozen=True, tag="end_after_round"):
    pass


class Overrule(_Body, frozen=True, tag="overrule"):
    prompt: str
    ruling: Raw


DoorOrder = Invite | LetIn | TurnAway
SeatOrder = Remove | AddBot | SetLevel | Arrange | GiveSeat | StrikeName
GameOrder = SetPlan | Start | ToLobby | Pause | StandIn | Hurry | EndAfterRound | Overrule
Order = DoorOrder | SeatOrder | GameOrder
Body = Play | MoveOn | Signal | Offer | SlipIn | Order
