"""What crosses a browser's WebSocket, as JSON. resources/web/js/model.js has the same types.

The host serves the page that reads these, so they may change freely from release to release. The
exceptions are the token and the `Memo`, which a page takes with it to the next host.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from whatgui.presenter.page import Command, Dialog, Page
from whatgui.rules.questions import Question
from whatgui.table.protocol.fields import Colour, Hex
from whatgui.table.protocol.messages import Feeling, Malformed


class _Message(Struct, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True):
    pass


class Hello(_Message, frozen=True, forbid_unknown_fields=True):
    token: Hex
    invitation: str = ""
    memo: str = ""


class Press(_Message, frozen=True, forbid_unknown_fields=True):
    step: str
    command: str
    values: dict[str, Annotated[list[str], Meta(max_length=8)]]


class React(_Message, frozen=True, forbid_unknown_fields=True):
    feeling: Feeling


class Pong(_Message, frozen=True, forbid_unknown_fields=True):
    pass


Up = Hello | Press | React | Pong


class Show(_Message, frozen=True):
    page: Page


class Shell(_Message, frozen=True):
    language: str
    words: dict[str, str]
    dialogs: tuple[Dialog, ...]


class Bookmark(_Message, frozen=True):
    """The way back to the table, if this host goes."""

    table: str
    hosts: tuple[str, ...]
    """Each address and port at which another laptop would serve the page."""
    memo: str


class Answer(_Message, frozen=True):
    """To a press."""

    refusal: str = ""


class Reaction(_Message, frozen=True):
    name: str
    look: int
    feeling: Feeling


class Ping(_Message, frozen=True):
    pass


class Bye(_Message, frozen=True):
    text: str
    retry: bool
    """Whether the page should keep trying to connect."""
    new_token: bool = False
    """Its token's seat now belongs to another browser."""


Down = Show | Shell | Bookmark | Answer | Reaction | Ping | Bye


class Memo(Struct, frozen=True, omit_defaults=True):
    """What a laptop would keep on its disk. The page returns it, unread, in `Hello`."""

    table: str = ""
    host: str = ""
    name: str = ""
    look: Colour | None = None
    language: str = ""
    seated: bool = False
    knocking: bool = False
    watching: bool = False
    slipped: tuple[Question, ...] = ()


_UP = msgspec.json.Decoder(Up)


def read_up(text: str) -> Up:
    """Raises Malformed."""
    try:
        message: Up = _UP.decode(text)
    except (ValueError, RecursionError) as error:
        raise Malformed(str(error)) from None
    return message


def read_memo(text: str) -> Memo:
    """An empty one if it makes no sense. The seat does not depend on it."""
    try:
        return msgspec.json.decode(text, type=Memo)
    except (ValueError, RecursionError):
        return Memo()


def encode(message: Down) -> tuple[bytes, dict[str, Command]]:
    """The JSON, in which each command is only its id, and the commands by id."""
    commands: dict[str, Command] = {}

    def register(command: Command) -> str:
        commands[command.id] = command
        return command.id

    return msgspec.json.encode(message, enc_hook=register), commands
