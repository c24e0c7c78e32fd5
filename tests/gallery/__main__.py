"""python -m tests.gallery [--language CODE] [--small] DIR [PART ...]"""

import importlib
import os
import pkgutil
from argparse import ArgumentParser
from pathlib import Path

os.environ["WHATGUI_INTERFACES"] = "loopback"
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication

from tests import gallery
from tests.gallery._camera import Camera
from tests.ui.back_translation import speaking
from whatgui.presenter.language import available
from whatgui.ui.kit import theme


def main():
    everything = [m.name for m in pkgutil.iter_modules(gallery.__path__) if m.name[0] != "_"]
    parser = ArgumentParser(prog="python -m tests.gallery")
    parser.add_argument("--language", default="en", choices=available())
    parser.add_argument("--small", action="store_true", help="only the smaller size")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(everything))
    asked = parser.parse_args()
    if not set(asked.parts) <= set(everything):
        parser.error(f"the parts are: {' '.join(everything)}")
    theme.install(QApplication([]))
    with speaking(asked.language):
        for part in asked.parts or everything:
            camera = Camera(asked.folder / part, small=asked.small)
            importlib.import_module(f"tests.gallery.{part}").pictures(camera)
            print(f"{part}: {camera.taken} pictures")


main()
