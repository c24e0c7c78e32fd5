"""Run a command of the project on a machine that has only Python.

python3 packaging/bootstrap.py whatgui
python3 packaging/bootstrap.py pytest
"""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
# As in pyproject.toml. This file avoids new syntax, so that an older Python can say so.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)

# What Qt loads from the system on Linux, and the Debian package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libpulse.so.0": "libpulse0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: str) -> None:
    # Standard input and output belong to the command that was asked for, such as `join --stdio`.
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def apt_install(packages: "list[str]") -> bool:
    """Install Debian packages, saying so first. False where that cannot be done."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        return False
    say(f"Installing with apt-get: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    try:
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *packages)
    except subprocess.CalledProcessError:
        return False
    return True


def provide_qt_libraries() -> None:
    missing = {name: package for name, package in QT_LIBRARIES.items() if not loads(name)}
    if missing and not apt_install(list(missing.values())):
        say(f"Qt needs these system libraries; please install them: {' '.join(missing)}")
        say(f"On Debian and Ubuntu they are in: {' '.join(missing.values())}")


def provide_uv() -> str:
    def find() -> str | None:
        private = os.pathsep.join(str(TOOLS / folder) for folder in ("bin", "Scripts"))
        return shutil.which("uv") or shutil.which("uv", path=private)

    if not find():
        say(f"Getting uv into {TOOLS}")
        pip = [sys.executable, "-m", "pip"]
        # Debian's Python comes without pip.
        if subprocess.run([*pip, "--version"], capture_output=True).returncode:
            apt_install(["python3-pip", "ca-certificates"])
        run(*pip, "install", "--quiet", "--upgrade", "--target", str(TOOLS), "uv")
    return find() or sys.exit("uv was installed, but cannot be found. Install it yourself.")


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        versions = (*OLDEST_PYTHON, *NEWEST_PYTHON, *sys.version_info[:2])
        sys.exit("WhatGUI needs Python {}.{} to {}.{}, and this is {}.{}.".format(*versions))
    if not (ROOT / ".venv").exists():
        os.environ.setdefault("UV_PYTHON", sys.executable)  # Or uv might choose another.
    if sys.platform == "linux":
        provide_qt_libraries()
    try:
        command = [provide_uv(), "run", "--project", str(ROOT), "--frozen", *sys.argv[1:]]
    except subprocess.CalledProcessError:
        sys.exit("Could not get uv with pip. Install uv yourself, and run this again.")
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
