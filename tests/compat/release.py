"""python -m tests.compat.release: install the first release from this repository's history."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

COMMIT = "5307cc7"
ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / f"release-{COMMIT}"
PYTHON = FOLDER / ".venv" / "bin" / "python"
# Isolated, or Python would find this checkout's package before the installed one.
PROGRAM = (str(PYTHON), "-I", "-m", "whatgui")


def install():
    """With the libraries that it was released with. Run it through bootstrap.py, which has uv."""
    shutil.rmtree(FOLDER, ignore_errors=True)
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(FOLDER, filter="data")
    sync = [os.environ["UV"], "sync", "--quiet", "--frozen", "--no-dev", "--no-editable"]
    env = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    env["UV_PROJECT_ENVIRONMENT"] = str(FOLDER / ".venv")
    subprocess.run([*sync, "--python", sys.executable], cwd=FOLDER, env=env, check=True)


if __name__ == "__main__":
    install()
