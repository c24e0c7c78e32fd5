"""Process-wide settings that shorten the start or save memory."""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec


def skip_openssl() -> None:
    """As the installers do. It is 3 MB, and only hashlib would load it. Call before that does."""
    # A few distributions build Python without its own hashes. SHA-256's module was renamed in 3.12.
    if find_spec("_sha3") and (find_spec("_sha2") or find_spec("_sha256")):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def skip_pyside_import_hook() -> None:
    """Call once PySide is imported.

    It reads and keeps the source of every module imported after it, in case one should ask for
    `from __feature__`. None of ours does.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


@contextmanager
def gc_suspended() -> Iterator[None]:
    """What is made in here stays for good, so the garbage collector never searches it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
