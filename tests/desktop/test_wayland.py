import sys

from tests.cli.processes import Process
from tests.cli.sizes import slow
from tests.loopback import free_port
from tests.packaging.desktop import eventually
from tests.packaging.installed import shows_home

# The app, left at 1280x720 whatever the screen, and printing its window's state as it goes.
_APP = """
import json
from PySide6.QtCore import QTimer
from whatgui.cli import main
from whatgui.ui import placement

def watch(window, _file):
    def report():
        state = {"full": window.isFullScreen(), "size": window.size().toTuple()}
        print(json.dumps({"event": "window", **state}), flush=True)
    QTimer(window, interval=200, timeout=report).start()

placement.place = watch
main.main()
"""


@slow
def test_full_screen_and_back(computer, open_desktop, tmp_path):
    """The screen is the window's own size, so that going full screen resizes nothing."""
    desktop = open_desktop(1300, 830)
    desktop.env["XDG_RUNTIME_DIR"] = str(desktop.folder)
    screen = "--backend=x11-backend.so", "--use-pixman", "--width=1280", "--height=720"
    desktop.start("weston", *screen, "--socket=wayland")
    eventually((desktop.folder / "wayland").exists, "Weston")
    wayland = {"WAYLAND_DISPLAY": "wayland", "QT_QPA_PLATFORM": "wayland"}
    env = computer.environment(tmp_path / "profile") | desktop.env | wayland
    app = Process([sys.executable, "-c", _APP, "--port", str(free_port())], env, None)
    computer.processes.append(app)
    desktop.wait_for("wayland", shows_home)
    for full in (True, False, True, False):
        desktop.do("key", "F11")
        app.expect("window", since=len(app.lines), full=full, size=[1280, 720])
        app.expect("window", since=len(app.lines) + 3, full=full, size=[1280, 720])
        desktop.wait_for("wayland", shows_home)
