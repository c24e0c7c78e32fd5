"""What the window and the speech worker send each other, as one JSON object on each line."""

from msgspec import Struct


class Say(Struct, frozen=True):
    """To the worker. An empty text only interrupts."""

    text: str
    language: str
    """A code such as "de" or "pt_BR"."""
    volume: float = 1.0
    interrupt: bool = False


class Ready(Struct, frozen=True, tag=True):
    """The worker's first line."""

    locales: tuple[str, ...]
    """Those that the system has a voice for, such as "en_GB"."""


class Speaking(Struct, frozen=True, tag=True):
    """The engine has begun on this text."""

    text: str
    locale: str
    """That of the voice."""
