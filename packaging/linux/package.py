"""A .deb that installs into /opt, and the same folder as a portable .tar.gz."""

import os
import platform
import re
import shutil
import sys
import sysconfig
from pathlib import Path

from bootstrap import QT_LIBRARIES, say
from project import AUTHORS, DIST, HERE, ICONS, ROOT, SUMMARY, VERSION, WORK
from tools import BuildError, freeze, fresh_folder, need_packages, own_python, run

_WORK = WORK / "linux"
_WAYLAND = ("libwayland-client0", "libwayland-cursor0")
# Qt does without these if GTK or Speech Dispatcher is missing.
OPTIONAL_PLUGINS = ("libqgtk3.so", "libqtexttospeech_speechd.so")

_VERSIONED = ("libc6", "libstdc++6", "libgcc-s1")

_CONTROL = """\
Package: whatgui
Version: {version}
Architecture: {architecture}
Maintainer: {authors}
Installed-Size: {size}
Depends: {depends}
Recommends: fonts-dejavu-core, fonts-noto-color-emoji, speech-dispatcher-espeak-ng, libspeechd2
Section: games
Priority: optional
Description: {summary}
 Two games for friends on one Wi-Fi: What?, a game of questions and of
 guessing who wrote which answer, and What the Cup!?, a game of dice and bluff.
"""


def build() -> list[Path]:
    if sys.platform != "linux":
        raise BuildError("The Linux packages are built on Debian or Ubuntu.")
    # PyInstaller needs Python as a library, which Debian packs apart.
    libpython = [f"libpython{sysconfig.get_python_version()}"] if sys.base_prefix == "/usr" else []
    need_packages("binutils", "dpkg-dev", *libpython, *QT_LIBRARIES.values(), *_WAYLAND)
    os.umask(0o022)
    folder = _frozen(_WORK)
    return [_deb(folder), _tar(folder)]


def _frozen(into: Path) -> Path:
    folder = freeze(own_python(), into=into)
    # Only Python's own: wheels come stripped, and stripping damages the ones that were patched.
    run("strip", *folder.glob("_internal/libpython*"), *folder.rglob("lib-dynload/*.so"))
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    run("chmod", "-R", "u+w,go=rX", folder)
    return folder


def _deb(folder: Path) -> Path:
    say("Packing the .deb")
    tree = fresh_folder(_WORK / "deb")
    shutil.copytree(folder, tree / "opt/whatgui", symlinks=True)
    for source, place in {
        HERE / "linux" / "whatgui.desktop": "usr/share/applications/whatgui.desktop",
        ICONS / "whatgui.png": f"usr/share/icons/hicolor/{_icon_size()}/apps/whatgui.png",
        ROOT / "LICENSE": "usr/share/doc/whatgui/copyright",
    }.items():
        (tree / place).parent.mkdir(parents=True)
        shutil.copyfile(source, tree / place)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/whatgui").symlink_to("/opt/whatgui/whatgui")

    architecture = run("dpkg", "--print-architecture").strip()
    depends = _dependencies(folder)
    say(f"It needs glibc {re.findall(r'libc6 .>= ([0-9.]+)', depends)[0]} or later")
    control = _CONTROL.format(
        version=VERSION,
        architecture=architecture,
        authors=AUTHORS,
        size=run("du", "--summarize", "--apparent-size", "-k", tree).split()[0],
        depends=depends,
        summary=SUMMARY,
    )
    (fresh_folder(tree / "DEBIAN") / "control").write_text(control, encoding="utf-8")
    deb = DIST / f"whatgui_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, deb)
    return deb


def _dependencies(folder: Path) -> str:
    """Read from the symbols that the programs and libraries use."""
    libraries = [path for path in folder.rglob("*.so*") if not path.is_symlink()]
    needed = [path for path in libraries if path.name not in OPTIONAL_PLUGINS]
    private = {f"-l{path.parent}" for path in libraries}
    # dpkg-shlibdeps runs only in what looks like a source package.
    source = fresh_folder(_WORK / "source" / "debian")
    (source / "control").touch()
    scan = ("dpkg-shlibdeps", "-O", "--ignore-missing-info", *private)
    found = run("env", "--chdir", source.parent, *scan, folder / "whatgui", *needed)
    return without_needless_versions(found.strip().removeprefix("shlibs:Depends="))


def without_needless_versions(depends: str) -> str:
    """Any system with a new enough C and C++ library has the others new enough too.

    For some libraries dpkg asks for the builder's own version, which would shut out Ubuntu 22.04.
    """
    packages = ((each.split()[0], each) for each in depends.split(", "))
    return ", ".join(whole if name in _VERSIONED else name for name, whole in packages)


def _icon_size() -> str:
    width = int.from_bytes((ICONS / "whatgui.png").read_bytes()[16:20])
    return f"{width}x{width}"


def _tar(folder: Path) -> Path:
    say("Packing the .tar.gz")
    archive = DIST / f"WhatGUI-{VERSION}-linux-{platform.machine()}.tar.gz"
    anonymous = ("--owner=0", "--group=0", "--numeric-owner", "--sort=name")
    run("tar", *anonymous, "-czf", archive, "-C", folder.parent, folder.name)
    return archive
