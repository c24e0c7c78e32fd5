"""Plain messages for people."""

import os
import sys

EXIT_FAILED = 2
EXIT_BROKEN_PIPE = 1


class CommandError(Exception):
    """The command cannot go on. Its one message goes to standard error, and it exits 2."""


def say(text: str) -> None:
    """In the terminal's own encoding, as far as it goes."""
    if sys.stdout:
        write_line(text.encode(sys.stdout.encoding, "replace"))


def print_error(message: str) -> int:
    print(f"whatgui: {message}", file=sys.stderr)
    return EXIT_FAILED


def printable(name: str) -> str:
    """Replaces control characters, so that a player's name cannot drive the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def write_line(line: bytes) -> None:
    if not sys.stdout:
        return  # It was closed before the start, as a service's may be.
    try:
        sys.stdout.buffer.write(line + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(EXIT_BROKEN_PIPE)  # Whoever was reading has gone, and all that matters is saved.
