"""`whatgui`, and `host` and `join` with a window."""

import sys
from argparse import Namespace
from contextlib import ExitStack, closing

from PySide6.QtCore import QLocale
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from whatgui.cli.plans import plan_from
from whatgui.cli.runtime import Runtime, open_profile, run_loop
from whatgui.cli.single_instance import SingleInstance, activate_open_window
from whatgui.net.address import parse_address
from whatgui.resources import RESOURCES
from whatgui.storage.lock import InUse
from whatgui.storage.profile import Profile, default_root
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import names
from whatgui.ui import placement, translation
from whatgui.ui.kit import theme
from whatgui.ui.router import Router
from whatgui.ui.screens.already_open import AlreadyOpen
from whatgui.ui.screens.home.page import HomePage
from whatgui.ui.table_setup import TableSetup
from whatgui.ui.window import Window
from whatgui.ui.wordmark import NAME


def run(app: QApplication, args: Namespace) -> int:
    window = _make_window(app, args)
    if not (profile := _choose_profile(args, window)):
        return 0
    with ExitStack() as stack:
        runtime = Runtime.of(args, profile, HostConfig(), has_window=True)
        stack.callback(runtime.close)
        if args.command == "join" and args.name is not None:
            runtime.laptop.name = names.checked(args.name)
        router = Router(window, runtime)
        window.show()
        assert router.home
        _apply_command(args, runtime, router.home)
        instance = stack.enter_context(closing(SingleInstance(profile.folder, window)))
        instance.activation_requested.connect(window.come_forward)
        instance.player_requested.connect(router.add_a_player)
        return run_loop()


def _make_window(app: QApplication, args: Namespace) -> Window:
    app.setApplicationName(NAME)
    app.setDesktopFileName("whatgui")
    # The Dock draws an icon far larger than any taskbar does.
    icon = "whatgui.png" if sys.platform == "darwin" else "window.png"
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / icon)))
    translation.install(app, QLocale.system())
    theme.install(app)
    window = Window()
    # One for all the players of a laptop, as it is needed before a profile has been chosen.
    place = (args.profile or default_root()) / "window-place"
    placement.place(window, place)
    app.aboutToQuit.connect(lambda: placement.remember(window, place))
    return window


def _choose_profile(args: Namespace, window: Window) -> Profile | None:
    """None if the window that is open already will do."""
    try:
        return open_profile(args, any_free=False)
    except InUse:
        root = args.profile or default_root()
        question = AlreadyOpen(window, lambda: activate_open_window(root))
        window.show()
        question.ask()
        if not question.wants_another_player():
            return None
        # The flags of `host` and `join` need a laptop of their own, and so does a player beside
        # a process that has no window.
        if args.command not in ("host", "join") and activate_open_window(root, add_player=True):
            return None
        return open_profile(args, any_free=True)


def _apply_command(args: Namespace, runtime: Runtime, home: HomePage) -> None:
    if args.command == "host" and args.browsers:
        runtime.browsers.set_enabled(True)
    if args.command == "join":
        address = None if args.address is None else parse_address(args.address)
        home.nearby.seek(address, watch=args.watch)
    elif args.command == "host" and args.resume:
        home.resume()
    elif args.command == "host":
        plan = plan_from(args, runtime.library, home.setup.plan)
        home.setup = TableSetup(plan, args.bots, args.seed)
        home.host()
