"""An NSIS installer and a portable .zip, built on Windows or through wine."""

import os
import re
import shutil
import sys
from pathlib import Path

from bootstrap import say
from project import AUTHORS, COPYRIGHT, DIST, HERE, ICONS, NAME, ROOT, VERSION, WORK
from tools import BuildError, freeze, need_program, own_python, run
from windows import wine

NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
"""Windows wants a version to be four numbers."""

_WORK = WORK / "windows"


def build() -> list[Path]:
    if sys.platform == "win32":
        usual = str(Path(os.environ["PROGRAMFILES(X86)"], "NSIS"))
        makensis = need_program("makensis", "Get it with: winget install NSIS.NSIS", usual)
        folder = freeze(own_python(), into=_WORK)
    elif sys.platform == "linux":
        makensis, folder = "makensis", wine.frozen(_WORK)
    else:
        raise BuildError("The Windows installer is built on Windows, Debian or Ubuntu.")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    return [_installer(makensis, folder), _zip(folder)]


def _zip(folder: Path) -> Path:
    say("Packing the .zip")
    name = str(DIST / f"{NAME}-{VERSION}-windows-x64")
    return Path(shutil.make_archive(name, "zip", folder.parent, folder.name))


def _installer(makensis: str, folder: Path) -> Path:
    say("Packing the installer")
    setup = DIST / f"{NAME}-{VERSION}-setup.exe"
    settings = {
        # NSIS for Windows comes only with 32-bit starters, and a 64-bit wine runs none of those.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "ICON": ICONS / "whatgui.ico",
        "FILES": folder / "*",
        "KIB": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "OUTPUT": setup,
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "windows" / "setup.nsi")
    return setup
