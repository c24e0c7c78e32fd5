"""Process-wide settings. Each stays only while it gains 5% of a figure in docs/performance.md."""

import builtins
import sys
from importlib.util import find_spec


def skip_openssl() -> None:
    """Saves 7% of a headless host's memory. Call before anything imports hashlib.

    The app speaks no TLS, so only hashlib would load OpenSSL. The installers leave it out too.
    """
    # A few distributions build Python without its own hashes. SHA-256's module was renamed in 3.12.
    if find_spec("_sha3") and (find_spec("_sha2") or find_spec("_sha256")):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def skip_pyside_import_hook() -> None:
    """Saves 8% of the launch's CPU time. Call once PySide is imported.

    The hook reads and keeps the source of every module imported after PySide, in case one should
    ask for `from __feature__`. None of ours does.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
