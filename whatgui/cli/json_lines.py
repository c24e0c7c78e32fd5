"""What the commands tell other programs."""

import msgspec

from whatgui.cli.output import write_line


def emit(event: str, **fields: object) -> None:
    """In UTF-8, whatever the locale."""
    write_line(msgspec.json.format(msgspec.json.encode({"event": event, **fields}), indent=0))
