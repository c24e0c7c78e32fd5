"""The log: a small rotating file in the profile, and standard error."""

import logging
import sys
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from whatgui import __version__

_MAX_BYTES = 256 * 1024


class RedactingFormatter(logging.Formatter):
    """Tells where an exception came from, but not its message, which could quote a secret."""

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.getMessage()}"
        if not (record.exc_info and record.exc_info[0]):
            return line
        stack = "".join(traceback.format_tb(record.exc_info[2]))
        return f"{line}\n{stack}{record.exc_info[0].__name__}"


def start(file: Path, *, verbose: bool) -> None:
    logging.raiseExceptions = False  # A full disk is no reason to print tracebacks.
    logger = logging.getLogger("whatgui")
    logger.setLevel(logging.DEBUG if verbose else logging.INFO)
    shown = logging.StreamHandler()
    shown.setLevel(logging.DEBUG if verbose else logging.WARNING)
    handlers: list[logging.Handler] = [shown]
    with suppress(OSError):  # A profile that cannot be written has no log file.
        file.touch(mode=0o600)
        handlers.append(RotatingFileHandler(file, "a", _MAX_BYTES, backupCount=1, encoding="utf-8"))
    for handler in handlers:
        handler.setFormatter(RedactingFormatter())
        logger.addHandler(handler)

    def on_uncaught(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        logger.error("A handler failed", exc_info=(kind, error, trace))

    sys.excepthook = on_uncaught
    logger.info("WhatGUI %s on %s", __version__, sys.platform)
