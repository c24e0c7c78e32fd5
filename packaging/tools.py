"""Running the programs that a build needs, and getting or naming those that are missing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from bootstrap import apt_install, provide_uv, say
from project import HERE, NAME, ROOT, WORK

LOCKED = ("--frozen", "--no-default-groups", "--group", "build")
"""What uv installs for freezing: the app's libraries and PyInstaller, as locked."""


class BuildError(Exception):
    """The build cannot go on, and the message says what to do."""


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    """Gives what it printed. Its complaints are shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{done.stdout}{done.stderr}\n{command[0]} exited with {done.returncode}.")
    return done.stdout


def need_program(name: str, advice: str, also_in: str = "") -> str:
    if found := shutil.which(name) or shutil.which(name, path=also_in):
        return found
    raise BuildError(f"This build needs {name}. {advice}")


def need_packages(*packages: str) -> None:
    need_program("dpkg-query", "Build on Debian or Ubuntu.")
    listing = run("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n")
    # Debian 13 and Ubuntu 24.04 added t64 to the names of some libraries.
    present = {line.removesuffix("t64") for line in listing.splitlines()}
    missing = [name for name in packages if f"installed {name}" not in present]
    if missing and not apt_install(missing):
        raise BuildError(f"Please install these packages: {' '.join(missing)}")


def fresh_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def own_python() -> Path:
    """An environment without the developers' tools, so that none of them can be shipped."""
    folder = WORK / "venv"
    sync = ("sync", *LOCKED, "--no-install-project", "--python", sys.executable)
    run(provide_uv(), *sync, env={"UV_PROJECT_ENVIRONMENT": str(folder)})
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def freeze(*python: str | Path, into: Path, env: Mapping[str, str] | None = None) -> Path:
    """Gives the frozen program's folder."""
    say("Freezing with PyInstaller")
    fresh_folder(into)
    options = ("--log-level", "WARN", "--distpath", into, "--workpath", into / "work")
    run(*python, "-m", "PyInstaller", *options, HERE / "whatgui.spec", env=env)
    return into / NAME
