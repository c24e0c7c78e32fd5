"""The two ends of a WebSocket, as they see each other. The tests and the simulation fake one."""

from collections.abc import Callable
from typing import Protocol


class Channel(Protocol):
    """The way to a browser."""

    def send(self, message: bytes) -> None: ...

    def close(self) -> None:
        """Hang up. The handler's `on_closed` is called before this returns."""


class ChannelHandler(Protocol):
    """Whoever reads a browser's messages."""

    def on_message(self, text: str) -> None: ...

    def on_closed(self) -> None: ...


OnUpgrade = Callable[[Channel, str], ChannelHandler]
"""Takes a new WebSocket and its Accept-Language."""
