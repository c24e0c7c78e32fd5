"""What a fresh process loads. Its time and memory are the benchmarks' business."""

import hashlib
import subprocess
import sys


def printed_by(script):
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stderr == ""
    return run.stdout.split()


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


def test_a_headless_host_starts_without_the_web_server_or_any_drawing():
    loaded = printed_by("import sys, whatgui.cli.main, whatgui.cli.host; print(*sys.modules)")
    unused = ("h11", "wsproto", "segno", "whatgui.web.server", "whatgui.presenter", "PySide6.QtGui")
    assert "whatgui.table.host.host" in loaded
    assert not set(unused) & set(loaded)
