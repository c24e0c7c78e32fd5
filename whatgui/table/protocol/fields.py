"""The bounded types that messages are built from. msgspec checks them as it decodes."""

from typing import Annotated

from msgspec import Meta

from whatgui.table.protocol.limits import COLOURS, MAX_ADDRESSES, MAX_CAPABILITIES, MAX_NAME

Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
"""32 bytes."""
Key = Hex
"""A laptop's public key."""
Id = Annotated[str, Meta(min_length=1, max_length=64)]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Colour = Annotated[int, Meta(ge=0, lt=COLOURS)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Progress = tuple[Count, Count]
"""Games started, and rounds finished in the latest."""
Capabilities = Annotated[tuple[Id, ...], Meta(max_length=MAX_CAPABILITIES)]
Addresses = Annotated[tuple[Id, ...], Meta(max_length=MAX_ADDRESSES)]
"""Each is `IP:PORT`."""
Instance = Annotated[str, Meta(max_length=64)]
"""Names one run of the app. Empty from a build that sends none."""
Device = Annotated[str, Meta(max_length=64)]
"""Empty for a player with a laptop of their own; else `BROWSER`, or the shared laptop's key."""
BROWSER = "browser"
