"""What every installer says of the project, and where the build keeps things."""

import os
import runpy
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
ICONS = ROOT / "resources" / "icons"
DIST = ROOT / "dist"
WORK = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "whatgui-build"
"""Tools that are slow to set up, and the same for every checkout."""

NAME = "WhatGUI"
VERSION: str = runpy.run_path(str(ROOT / "whatgui" / "__init__.py"))["__version__"]
SUMMARY = "Party games for laptops round one table"
AUTHORS = "The WhatGUI authors"
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line
)
