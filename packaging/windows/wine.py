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
"""A wine prefix that can run Qt. Python is installed outside it."""

_VERSION = "3.11"  # PyInstaller on 3.12 dies under wine 8.
_PYTHON = CACHE / "windows-python"
_LIBRARIES = _PYTHON / "Lib" / "site-packages"
_SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
_RANDOM = "bcryptprimitives.dll"  # The spreadsheet reader imports it, as all Rust code does.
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
    if not (_SYSTEM / _RANDOM).exists():
        say(f"Setting up wine in {PREFIX}")
        run("wine", "winecfg", "-v", "win10", env=env)
        _provide_icu()
        _write_forwarding_dll(_RANDOM, {"ProcessPrng": "advapi32.SystemFunction036"})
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


def _provide_icu() -> None:
    """Qt imports Windows' own ICU, whose names carry no version."""
    icu = CACHE / "windows-icu"
    _conda(icu, "icu")
    data, code = sorted((icu / "Library" / "bin").glob("icu[du][tc][0-9]*.dll"))
    for library in (data, code):
        shutil.copy(library, _SYSTEM)
    version = code.stem.removeprefix("icuuc")
    imports = run(f"{_MINGW}-objdump", "-p", _LIBRARIES / "PySide6" / "Qt6Core.dll")
    names = re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)
    _write_forwarding_dll("icuuc.dll", {name: f"{code.stem}.{name}_{version}" for name in names})


def _write_forwarding_dll(library: str, forwards: dict[str, str]) -> None:
    """For a library that Windows 10 has and wine 8 lacks. It is never shipped."""
    scratch = fresh_folder(WORK / "stand-in")
    exports, empty = scratch / "exports.def", scratch / "empty.o"
    lines = "".join(f"{name} = {target}\n" for name, target in forwards.items())
    exports.write_text(f"LIBRARY {library}\nEXPORTS\n{lines}", encoding="ascii")
    run(f"{_MINGW}-as", "-o", empty, os.devnull)
    run(f"{_MINGW}-ld", "--shared", "-e", "0", "-o", _SYSTEM / library, empty, exports)
