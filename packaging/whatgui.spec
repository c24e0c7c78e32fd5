# The one PyInstaller spec, for all three systems. Run it through build.py.

import os
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports

sys.path.insert(0, CONF["specpath"])

import notices
import trimming
from project import HERE, ICONS, NAME, ROOT, VERSION

PACKED = "whatgui/_resources"

# Games are found at run time, so following the imports would miss them.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "whatgui").rglob("*.py"))
    if path.stem != "__main__"
]
found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=[(str(ROOT / "resources"), PACKED)],
    excludes=trimming.UNUSED_MODULES,
)
files = trimming.trim(
    [*found.binaries, *found.datas],
    lambda source: [name for name, _ in get_imports(source)],
    sys.platform,
)

licences = Path(CONF["workpath"]) / "licences"
notices.write(
    licences,
    libraries=[Path(source) for _, source, kind in files if kind in trimming.CODE],
    modules=[Path(source) for _, source, _ in found.pure if source != "-"],
)
files += [(f"{PACKED}/licences/{path.name}", str(path), "DATA") for path in licences.iterdir()]

archive = PYZ(found.pure)


def program(name, **settings):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    from windows.details import version_details

    # A Windows program either always has a console or never has one.
    icon = str(ICONS / "whatgui.ico")
    programs = [
        program(name, console=console, icon=icon, version=version_details(f"{name}.exe"))
        for name, console in ((NAME, False), ("whatgui-cli", True))
    ]
elif sys.platform == "darwin":
    identity = os.environ.get("WHATGUI_SIGNING_IDENTITY") or None
    programs = [program("whatgui", console=False, codesign_identity=identity)]
else:
    programs = [program("whatgui")]

folder = COLLECT(*programs, files, name=NAME, upx=False)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    from macos.package import IDENTIFIER, INFO

    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICONS / "whatgui.icns"),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=INFO,
    )
