"""python -m tests.gallery DIR [PART ...]"""

import importlib
import os
import pkgutil
import sys
from pathlib import Path

os.environ["WHATGUI_INTERFACES"] = "loopback"
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication

from tests import gallery
from tests.gallery._camera import Camera
from whatgui.ui.kit import theme


def main():
    everything = [m.name for m in pkgutil.iter_modules(gallery.__path__) if m.name[0] != "_"]
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(everything):
        sys.exit(f"{__doc__}\nParts: {' '.join(everything)}")
    theme.install(QApplication([]))
    for part in sys.argv[2:] or everything:
        camera = Camera(Path(sys.argv[1]) / part)
        importlib.import_module(f"tests.gallery.{part}").pictures(camera)
        print(f"{part}: {camera.taken} pictures")


main()
