"""An .app in a .dmg. The spec signs the app if WHATGUI_SIGNING_IDENTITY names a certificate."""

import os
import platform
import sys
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
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "13.0",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    # Without this text, macOS 15 refuses the network to an app that was started from Finder.
    "NSLocalNetworkUsageDescription": "WhatGUI finds your friends' laptops on this Wi-Fi, "
    "so that you can play together.",
    # App Nap would stall the table whenever its host's window is hidden.
    "NSAppSleepDisabled": True,
}

_WORK = WORK / "macos"


def build() -> list[Path]:
    if sys.platform != "darwin":
        raise BuildError("The macOS app can be built only on a Mac.")
    app = freeze(own_python(), into=_WORK).with_suffix(".app")
    say("Packing the .dmg")
    volume = fresh_folder(_WORK / "volume")
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil", "create", "-ov", "-format", "ULMO", "-volname", NAME, "-srcfolder", volume, image
    )
    if identity := os.environ.get("WHATGUI_SIGNING_IDENTITY"):
        run("codesign", "--sign", identity, "--timestamp", image)
        if profile := os.environ.get("WHATGUI_NOTARY_PROFILE"):
            say("Waiting for Apple to notarise it")
            run("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
            run("xcrun", "stapler", "staple", image)
    return [image]
