"""The page model: all that a browser shows, as data, in that browser's language.

A game builds a `Page` from these parts in presenter/GAME/page.py. resources/web/js/parts.js draws
each part, and knows no rule.

A player prepares a move with a `Choice` or a `Field`. The browser keeps those values by name until
`Page.step` changes, and sends them when a `Button` is pressed. The button's `Command` never leaves
the host, so a browser can do only what its page offers.

A `Secret` is drawn only while the player holds a `Peek`, a `Sheet` or their `Cup`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from whatgui.presenter.model import ButtonState, Secret
from whatgui.rules.contract import BaseAction
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.requests import Body
from whatgui.table.protocol.snapshot import Countdown


class Form:
    """The values that came with a press. Each method raises Refused if they make no sense."""

    def __init__(self, values: Mapping[str, Sequence[str]]) -> None:
        self._values = values

    def text(self, name: str) -> str:
        return "".join(self._values.get(name, ())[:1])

    def numbers(self, name: str) -> tuple[int, ...]:
        try:
            return tuple(int(value) for value in self._values.get(name, ()))
        except ValueError:
            raise Refused(TableWhy.UNREADABLE) from None

    def number(self, name: str) -> int:
        if len(numbers := self.numbers(name)) != 1:
            raise Refused(TableWhy.UNREADABLE)
        return numbers[0]


class Join(NamedTuple):
    name: str
    look: int
    watch: bool = False


class Leave(NamedTuple):
    """Give up the seat, or stop knocking."""


class SendNudge(NamedTuple):
    """Remind those who are awaited."""


class SetLanguage(NamedTuple):
    code: str


class Objection(Exception):
    """Raised by a command that will not take the form's values. Its text is shown as it is."""


Intent = BaseAction | Body | Join | Leave | SendNudge | SetLanguage
"""What a press can ask for. web/browser.py carries it out."""


class Command:
    """What a press does. The browser is sent only the id, which must be unique in its page."""

    def __init__(self, id: str, intent: Intent | Callable[[Form], Intent]) -> None:
        self.id = id
        self._intent = intent

    def intent(self, form: Form) -> Intent:
        return self._intent(form) if callable(self._intent) else self._intent


class Part(Struct, frozen=True, tag_field="part", tag=True, omit_defaults=True):
    """Something on a page. Its class's name picks the function that draws it."""


Parts = tuple[Part, ...]
ButtonStyle = Literal["gold", "plain", "quiet", "coral", "high", "low"]


class Text(Part, frozen=True):
    text: str | Secret
    style: Literal["body", "note", "heading", "logo"] = "body"


class Picture(Part, frozen=True):
    name: str
    """Of a file in resources/web/art, without its ending."""
    label: str = ""


class Group(Part, frozen=True):
    parts: Parts
    layout: Literal["column", "row", "grid", "paper", "panel"] = "column"


class Player(Part, frozen=True):
    """A token and a name. `Page.players` also shows the score and who is awaited."""

    name: str
    look: int
    score: int | None = None
    note: str = ""
    status: Literal["", "awaited", "done", "away", "bot"] = ""
    status_text: str = ""
    """`status` in words, for a screen reader."""
    you: bool = False
    large: bool = False


class Button(Part, frozen=True):
    label: str
    command: Command | None = None
    style: ButtonStyle = "gold"
    icon: str = ""
    """The name of one of the window's icons, in lower case."""
    needs: tuple[str, ...] = ()
    """The choices and fields that must be complete first. One that is not shown is skipped."""
    incomplete: str = ""
    """The label until then."""
    sets: str = ""
    """Sets this name's value to "1" in the browser, for a `When` to see."""
    opens: str = ""
    """The id of a `Dialog`."""
    prints: bool = False
    """Opens the browser's print dialog, from which a phone saves a PDF."""
    pressed: bool | None = None
    """Whether it is on, if it is a switch."""
    disabled: bool = False

    @classmethod
    def of(cls, id: str, state: ButtonState, style: ButtonStyle = "gold") -> "Button":
        """The same button as the window shows."""
        if state.action is None:
            return cls(state.label, style=style, disabled=True)
        return cls(state.label, Command(id, state.action), style)


class Option(Struct, frozen=True, omit_defaults=True):
    value: str
    face: Part
    disabled: bool = False


class Choice(Part, frozen=True):
    """Buttons that select `count` of their values. It may share its name with a `Field`."""

    name: str
    label: str
    options: tuple[Option, ...]
    count: int = 1
    layout: Literal["column", "grid", "tight", "keys", "cycle"] = "column"
    """`grid` is two across and `tight` three. `cycle` is one button that steps through all."""
    initial: str | None = None
    secret: bool = False
    """The selection is shown only while it is pressed, or the player peeks."""


class Field(Part, frozen=True):
    """A line to type on. The draft survives a reload."""

    name: str
    label: str
    limit: int
    placeholder: str = ""
    initial: str | Secret = ""
    long: bool = False
    """It wraps, and shows how much room is left."""
    secret: bool = False
    """It covers itself when the typing stops."""


class When(Part, frozen=True):
    """Parts that depend on what has been chosen so far."""

    name: str
    cases: dict[str, Parts]
    """By the value that has been chosen."""
    otherwise: Parts = ()


class Peek(Part, frozen=True):
    """A button that shows the page's secrets while it is held."""

    label: str


class QuestionCard(Part, frozen=True):
    text: str
    category: int | None
    heading: str = ""
    """With none, the card is drawn as a small strip."""
    blank: tuple[str, str] | None = None
    """The mark in `text`, and the name of the value that takes its place."""


class Slip(Part, frozen=True):
    """A response on a torn piece of paper."""

    text: str
    large: bool = False
    copies: int = 1
    """More than one are drawn stapled together."""
    stamp: str = ""
    secret: Secret | None = None


class SheetLine(Struct, frozen=True, omit_defaults=True):
    number: int
    category: int | None
    text: Secret | None = None
    keep: str = ""
    """The browser stores the text under this key, and draws that if a later host has none."""


class Sheet(Part, frozen=True):
    """Ruled paper, whose lines are scribbles until it is held."""

    lines: tuple[SheetLine, ...]
    field: Field | None = None
    """Takes the place of the last line's text."""


class Cup(Part, frozen=True):
    """The player's own cup. Dragging or tapping it sends `shake`; with none, holding it peeks."""

    look: int
    label: str
    die: Secret | None = None
    spoken: Secret | None = None
    """What a screen reader says in place of a peek."""
    shake: Command | None = None
    small: bool = False
    die_id: str = ""
    """On a peek the browser keeps the number under this, for a `KnownDie` to show later."""
    arrival_id: str = ""
    """Changes whenever the die may have. `prompt` shows until there has been a peek since."""
    prompt: str = ""


class KnownDie(Part, frozen=True):
    """What is known of the die in one cup. With nothing known, it is not drawn."""

    owner: Player
    die_id: str = ""
    """A peek shows the number that the browser has kept under this, if it has one."""
    known: str = ""
    """What everybody was told."""
    secret: Secret | None = None
    prompt: str = ""
    """Shows until `secret` has been peeked at."""


class Die(Part, frozen=True):
    number: int
    owner: Player
    wins: bool = False


class PlayingCard(Part, frozen=True):
    picture: str
    title: str
    text: str
    alarming: bool = False
    small: bool = False


class Piece(Part, frozen=True):
    """Something small on the table, with its name."""

    kind: Literal["high", "low", "chips", "deck"]
    label: str


class NoteLine(Struct, frozen=True, omit_defaults=True):
    text: str
    secret: Secret | None = None
    """Takes the place of `text` during a peek."""


class Notepad(Part, frozen=True):
    title: str
    lines: tuple[NoteLine, ...]


class ScoreTable(Part, frozen=True):
    headings: tuple[str, ...]
    rows: tuple[tuple[Player, tuple[str, ...]], ...]


class Podium(Part, frozen=True):
    steps: tuple[tuple[int, str, Player], ...]
    """From left to right: the place from 1 to 3, its name, and who stands there."""


class Dialog(Struct, frozen=True, omit_defaults=True):
    """A sheet that slides over the page. Each one is listed in the menu."""

    id: str
    title: str
    icon: str
    parts: Parts


class Page(Struct, frozen=True, omit_defaults=True):
    """One browser's whole screen. A game fills in the first fields, and `table_page` the rest."""

    line: str
    hint: str = ""
    parts: Parts = ()
    actions: Parts = ()
    """Always in view, under the thumb."""
    players: tuple[Player, ...] = ()
    yours: bool = False
    """The table is waiting for this player."""
    status: str = ""
    """Such as the round."""
    surface: Literal["night", "felt", "cloth"] = "night"
    alarm: float = 0
    """From 0 to 1: how red the room is."""
    dialogs: tuple[Dialog, ...] = ()
    extras: Parts = ()
    """Small buttons that make no move, such as those that open a dialog."""
    on_timeout: str = ""
    """The id of the command that hands in a draft when the timer ends."""
    unsent_hint: str = ""
    """Replaces the hint in a browser whose player was still typing when the game moved on."""
    prelude: "tuple[Page, float] | None" = None
    """Shown first, for so many seconds, to a browser that sees this step begin."""

    step: str = ""
    """Names what the player is being asked. A press made at another step is refused."""
    notices: Parts = ()
    timer: Countdown | None = None
    seated: bool = False
    nudged: bool = False
    """Somebody has just nudged this player. A phone that can vibrate does."""
