"""What a fresh process loads. Its time and memory are the benchmarks' business."""

import gc
import hashlib
import subprocess
import sys

import pytest

from whatgui.cli.startup_tuning import gc_suspended


def printed_by(script):
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stderr == ""
    return run.stdout.split()


def test_the_first_frame_waits_for_neither_network_nor_disk():
    loaded = printed_by(
        "import sys, whatgui.cli.main, whatgui.cli.window, whatgui.ui.window; print(*sys.modules)"
    )
    assert "PySide6.QtWidgets" in loaded
    assert not {"msgspec", "zmq", "nacl", "sqlite3", "PySide6.QtNetwork"} & set(loaded)


def test_hashes_are_the_same_without_openssl():
    script = """
from whatgui.cli.startup_tuning import skip_openssl
skip_openssl()
import hashlib, secrets
print(hashlib.sha256(b"a").hexdigest(), hashlib.shake_256(b"a").hexdigest(8))
"""
    assert printed_by(script) == [
        hashlib.sha256(b"a").hexdigest(),
        hashlib.shake_256(b"a").hexdigest(8),
    ]


def test_pyside_keeps_no_source_of_what_is_imported_after_it():
    script = """
from whatgui.cli.display import start_qt
app = start_qt()
import linecache
from whatgui.ui.window import Window
print(*linecache.cache)
"""
    assert not [name for name in printed_by(script) if name.endswith("window.py")]


def test_garbage_is_collected_again_after_loading_fails():
    with pytest.raises(ImportError), gc_suspended():
        raise ImportError
    gc.unfreeze()
    assert gc.isenabled()
