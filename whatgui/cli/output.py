"""Plain messages for people. The first frame waits for this module, so it imports little."""

import os
import sys

FAILED = 2
UNHEARD = 1


class Unusable(Exception):
    """The command cannot go on. Its one message goes to standard error, and it exits 2."""


def say(text: str) -> None:
    """In the terminal's own encoding, as far as it goes."""
    if sys.stdout:
        write_line(text.encode(sys.stdout.encoding, "replace"))


def complain(message: str) -> int:
    print(f"whatgui: {message}", file=sys.stderr)
    return FAILED


def printable(name: str) -> str:
    """Somebody else's words, with nothing in them that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def write_line(line: bytes) -> None:
    if not sys.stdout:
        return  # It was closed before the start, as a service's may be.
    try:
        sys.stdout.buffer.write(line + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(UNHEARD)  # Whoever was reading has gone, and all that matters is saved.
