"""Leaving out what PyInstaller collects and the app never loads."""

import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import PurePosixPath

Entry = tuple[str, str, str]
"""PyInstaller's: the path in the package, the source or a link's target, and the kind."""

CODE = ("BINARY", "EXTENSION")

UNUSED_MODULES = [
    # OpenSSL: the app speaks no TLS, and hashlib has its own SHA-256 and BLAKE2.
    *("ssl", "_ssl", "_hashlib"),
    # If it is collected, PyInstaller imports it at every start.
    "multiprocessing",
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "readline", "curses", "tkinter"),
    *("setuptools", "pkg_resources", "distutils", "unittest", "pydoc", "zmq.backend.cffi"),
]

_PLUGINS = (
    *(f"platforms/q{name}" for name in ("xcb", "wayland", "windows", "cocoa", "offscreen")),
    "platforminputcontexts/compose*",
    "platforminputcontexts/ibus*",
    "platformthemes/*",  # The desktop's own file dialog.
    *(f"texttospeech/qtexttospeech_{name}" for name in ("speechd", "winrt", "darwin")),
    "wayland-decoration-client/*",
    "wayland-shell-integration/xdg-shell",
)

# Any other library of a Linux system has to match the desktop's drivers, fonts and sound
# server, so it is left to the desktop. These are small, and many desktops lack them.
_CARRIED = re.compile(r"lib(python3|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)")
_LINUX_SYSTEM = re.compile(r"(/usr)?/lib(64)?/([^/]*-linux-gnu/)?(pulseaudio/)?[^/]+")
# Windows 10 and later have the first two. The last draws OpenGL, which the app does not use.
_WINDOWS_UNUSED = ("ucrtbase.dll", "api-ms-win-*", "opengl32sw.dll")


def trim(entries: list[Entry], needs: Callable[[str], Iterable[str]], platform: str) -> list[Entry]:
    """Keep Python, its extensions, the plugins in use, and the libraries that those reach."""
    code = [each for each in entries if each[2] in CODE and not _left_out(each, platform)]
    waiting = [each for each in code if _is_loaded_by_name(each)]
    kept = set(waiting)
    while waiting:
        names = {_name(needed) for needed in needs(waiting.pop()[1])}
        reached = [each for each in code if _name(each[0]) in names and each not in kept]
        kept.update(reached)
        waiting += reached

    # A library takes its links with it, and on macOS the rest of its framework.
    dropped = [_path(each[0]) for each in entries if each[2] in CODE and each not in kept]
    gone = {_framework(path) or path for path in dropped}
    # Qt's own dialogs and menus need its translation of each language that we ship.
    ours = (name for each in entries if fnmatch(name := _path(each[0]).name, "whatgui_*.qm"))
    qt_translations = {name.replace("whatgui_", "qtbase_") for name in ours}

    def stays(entry: Entry) -> bool:
        path = _path(entry[0])
        target = path.parent / _path(entry[1]) if entry[2] == "SYMLINK" else path
        is_qt_translation = path.parts[0] == "PySide6" and "translations" in path.parts
        if is_qt_translation and path.name not in qt_translations:
            return False
        return (_framework(target) or target) not in gone

    return [each for each in entries if stays(each)]


def _left_out(entry: Entry, platform: str) -> bool:
    name = _name(entry[0])
    if platform == "linux":
        return bool(_LINUX_SYSTEM.fullmatch(entry[1])) and not _CARRIED.match(name)
    return any(fnmatch(name, pattern) for pattern in _WINDOWS_UNUSED)


def _is_loaded_by_name(entry: Entry) -> bool:
    path = _path(entry[0])
    if "plugins" in path.parts:
        plugin = f"{path.parent.name}/{path.stem.removeprefix('lib')}"
        return any(fnmatch(plugin, pattern) for pattern in _PLUGINS)
    return entry[2] == "EXTENSION" or _name(entry[0]).startswith(("python", "libpython"))


def _framework(path: PurePosixPath) -> PurePosixPath | None:
    return next((parent for parent in path.parents if parent.suffix == ".framework"), None)


def _path(text: str) -> PurePosixPath:
    return PurePosixPath(text.replace("\\", "/"))


def _name(text: str) -> str:
    return _path(text).name.lower()
