"""Freezing the Windows program on Linux, with conda-forge's Windows Python under wine."""

import os
import re
import shutil
from pathlib import Path

from bootstrap import provide_uv, say
from project import CACHE, WORK
from tools import LOCKED, freeze, fresh_folder, need_packages, need_program, run

PACKAGES = ("wine", "wine64", "nsis", "binutils-mingw-w64-x86-64")
PREFIX = CACHE / "wine"
"""A Windows that can run Qt. It has no Python: that lies outside it."""

_VERSION = "3.11"  # PyInstaller on 3.12 dies under wine 8.
_PYTHON = CACHE / "windows-python"
_LIBRARIES = _PYTHON / "Lib" / "site-packages"
_MINGW = "x86_64-w64-mingw32"


def environment(prefix: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No downloads of .NET or a browser, no entries in this desktop's menu, no crash dialog.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    }


def frozen(into: Path) -> Path:
    need_packages(*PACKAGES)
    if not (_PYTHON / "python.exe").exists():
        _conda(_PYTHON, f"python={_VERSION}")
    _install_wheels()
    env = environment(PREFIX) | {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    forwarder = PREFIX / "drive_c" / "windows" / "system32" / "icuuc.dll"
    if not forwarder.exists():
        say(f"Setting up wine in {PREFIX}")
        run("wine", "winecfg", "-v", "win10", env=env)
        _stand_in_for_icu(forwarder)
    env["WINEPATH"] = f"Z:{_PYTHON};Z:{_PYTHON}/Library/bin".replace("/", "\\")
    try:
        return freeze("wine", _PYTHON / "python.exe", into=into, env=env)
    finally:
        run("wineserver", "--wait", env=env)


def _conda(folder: Path, package: str) -> None:
    advice = "See https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    micromamba = need_program("micromamba", advice)
    say(f"Getting {package} for Windows into {folder}")
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    # The packages stay unpacked in the cache, because their licences are read from there.
    env = {"CONDA_PKGS_DIRS": str(CACHE / "conda")}
    run(micromamba, "create", "--yes", "--prefix", folder, *source, package, env=env)
    # Made for Linux by mistake, and wine would take it for Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)


def _install_wheels() -> None:
    uv, listing = provide_uv(), WORK / "requirements.txt"
    WORK.mkdir(exist_ok=True)
    run(uv, "export", *LOCKED, "--no-emit-project", "--output-file", listing)
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _VERSION)
    run(uv, "pip", "sync", "--target", _LIBRARIES, *target, "--only-binary", ":all:", listing)


def _stand_in_for_icu(forwarder: Path) -> None:
    """Qt imports Windows' own icuuc.dll, which wine lacks. This one is never shipped."""
    icu = CACHE / "windows-icu"
    _conda(icu, "icu")
    libraries = sorted((icu / "Library" / "bin").glob("icu[du][tc][0-9]*.dll"))
    for library in libraries:
        shutil.copy(library, forwarder.parent)
    version = libraries[0].stem.removeprefix("icudt")
    imports = run(f"{_MINGW}-objdump", "-p", _LIBRARIES / "PySide6" / "Qt6Core.dll")
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    exports = (f"{name} = icuuc{version}.{name}_{version}" for name in names)
    scratch = fresh_folder(WORK / "icu")
    (scratch / "icuuc.def").write_text("\n".join(["LIBRARY icuuc.dll", "EXPORTS", *exports, ""]))
    run(f"{_MINGW}-as", "-o", scratch / "empty.o", os.devnull)
    parts = (scratch / "empty.o", scratch / "icuuc.def")
    run(f"{_MINGW}-ld", "--shared", "-e", "0", "-o", forwarder, *parts)
