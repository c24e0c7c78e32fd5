"""An .app in a .dmg. The spec signs the app if WHATGUI_SIGNING_IDENTITY names a certificate."""

import os
import platform
import sys
import time
from pathlib import Path

from bootstrap import say
from project import COPYRIGHT, DIST, NAME, VERSION, WORK
from tools import BuildError, freeze, fresh_folder, own_python, run

IDENTIFIER = "org.whatgui.WhatGUI"
INFO = {
    "CFBundleName": NAME,
    "CFBundleDisplayName": NAME,
    "CFBundleVersion": VERSION,
    "NSHumanReadableCopyright": COPYRIGHT,
    # macOS shows its file dialogs and the app's menu only in a language that is listed here.
    "CFBundleLocalizations": ["en", "es", "de", "fr", "pt-BR"],
    "LSApplicationCategoryType": "public.app-category.board-games",
    # PySide's wheel is labelled for macOS 13, but its libraries were built for 15.
    "LSMinimumSystemVersion": "15.0",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    # Without this text, macOS 15 refuses the network to an app that was started from Finder.
    "NSLocalNetworkUsageDescription": "WhatGUI finds your friends' laptops on this Wi-Fi, "
    "so that you can play together.",
}

_WORK = WORK / "macos"
# Without these, PyInstaller only warns of a bundle that macOS would refuse to open.
_STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}
_BUSY_WAITS = (2, 5, 15, 30)


def build() -> list[Path]:
    if sys.platform != "darwin":
        raise BuildError("The macOS app can be built only on a Mac.")
    app = freeze(own_python(), into=_WORK, env=_STRICT_SIGNING).with_suffix(".app")
    say("Packing the .dmg")
    volume = fresh_folder(_WORK / "volume")
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    _create_image(volume, image)
    if identity := os.environ.get("WHATGUI_SIGNING_IDENTITY"):
        run("codesign", "--sign", identity, "--timestamp", image)
        if profile := os.environ.get("WHATGUI_NOTARY_PROFILE"):
            say("Waiting for Apple to notarise it")
            run("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
            run("xcrun", "stapler", "staple", image)
    return [image]


def _create_image(volume: Path, image: Path) -> None:
    command = ("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", NAME, "-srcfolder")
    for wait in (*_BUSY_WAITS, None):
        try:
            run(*command, volume, image)
            return
        except BuildError as error:
            # macOS's malware scanner sometimes still has the new volume open.
            if wait is None or "Resource busy" not in str(error):
                raise
            time.sleep(wait)
