"""JSON lines for programs, and plain messages for people."""

import os
import sys

import msgspec

FAILED = 2


class Unusable(Exception):
    """The command cannot go on. Its one message goes to standard error, and it exits 2."""


def emit(event: str, **fields: object) -> None:
    line = msgspec.json.format(msgspec.json.encode({"event": event, **fields}), indent=0)
    try:
        # Bytes, so that it is UTF-8 whatever the locale.
        sys.stdout.buffer.write(line + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(1)  # Whoever was reading has gone, and all that matters is saved.


def complain(message: str) -> int:
    print(f"whatgui: {message}", file=sys.stderr)
    return FAILED
