"""Windows' Python on Linux, under wine: to freeze the Windows program, and to run the tests."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from bootstrap import provide_uv, say
from project import CACHE, WORK
from tools import LOCKED, freeze, fresh_folder, need_packages, need_program, run

PACKAGES = ("wine", "wine64", "nsis", "binutils-mingw-w64-x86-64")
PREFIX = CACHE / "wine"
"""A wine prefix that can run Qt. Python is installed outside it."""

_VERSION = "3.11"  # PyInstaller on 3.12 dies under wine 8.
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
    python = provide_python("windows-python", LOCKED)
    env = python_environment(python)
    try:
        return freeze("wine", python, into=into, env=env)
    finally:
        run("wineserver", "--wait", env=env)


def provide_python(name: str, groups: Sequence[str]) -> Path:
    """A Windows python.exe in the cache, with the locked libraries that uv's `groups` select."""
    need_packages(*PACKAGES)
    python = CACHE / name / "python.exe"
    libraries = python.parent / "Lib" / "site-packages"
    if not python.exists():
        _conda(python.parent, f"python={_VERSION}")
    _install_wheels(libraries, groups)
    if not (_SYSTEM / _RANDOM).exists():
        say(f"Setting up wine in {PREFIX}")
        run("wine", "winecfg", "-v", "win10", env=python_environment(python))
        _provide_icu(libraries / "PySide6" / "Qt6Core.dll")
        _write_forwarding_dll(_RANDOM, {"ProcessPrng": "advapi32.SystemFunction036"})
        run("wineserver", "--wait", env=environment(PREFIX))
    return python


def python_environment(python: Path) -> dict[str, str]:
    """For running that Python, with no display."""
    folders = (python.parent, python.parent / "Library" / "bin")
    path = ";".join(map(windows_path, folders))
    return environment(PREFIX) | {"DISPLAY": "", "WAYLAND_DISPLAY": "", "WINEPATH": path}


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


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


def _install_wheels(libraries: Path, groups: Sequence[str]) -> None:
    uv, listing = provide_uv(), WORK / "requirements.txt"
    WORK.mkdir(exist_ok=True)
    run(uv, "export", *groups, "--no-emit-project", "--output-file", listing)
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _VERSION)
    run(uv, "pip", "sync", "--target", libraries, *target, "--only-binary", ":all:", listing)


def _provide_icu(qt_core: Path) -> None:
    """Qt imports Windows' own ICU, whose names carry no version."""
    icu = CACHE / "windows-icu"
    _conda(icu, "icu")
    data, code = sorted((icu / "Library" / "bin").glob("icu[du][tc][0-9]*.dll"))
    for library in (data, code):
        shutil.copy(library, _SYSTEM)
    version = code.stem.removeprefix("icuuc")
    imports = run(f"{_MINGW}-objdump", "-p", qt_core)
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
