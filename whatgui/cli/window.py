"""`whatgui`, and `host` and `join` with a window. The window comes up before the rest loads."""

import sys
from argparse import Namespace
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from whatgui.cli.display import start_qt
from whatgui.cli.startup_tuning import gc_suspended

if TYPE_CHECKING:
    from whatgui.cli.runtime import Runtime
    from whatgui.storage.profile import Profile
    from whatgui.ui.screens.home.page import HomePage
    from whatgui.ui.window import Window

_FIRST_FRAME_MS = 500
"""A window that opens minimised is never drawn."""


def run(args: Namespace) -> int:
    with gc_suspended():
        window = _show_window(args)

        from PySide6.QtGui import QGuiApplication, QIcon

        from whatgui.cli.runtime import Runtime, run_loop
        from whatgui.cli.single_instance import SingleInstance
        from whatgui.resources import RESOURCES
        from whatgui.table.host.config import HostConfig
        from whatgui.ui.router import Router

    if not (profile := _choose_profile(args, window)):
        return 0
    with ExitStack() as stack:
        runtime = Runtime.of(args, profile, HostConfig(), has_window=True)
        stack.callback(runtime.close)
        if args.command == "join" and args.name is not None:
            from whatgui.table.protocol import names

            runtime.laptop.name = names.checked(args.name)
        router = Router(window, runtime)
        assert router.home
        _apply_command(args, runtime, router.home)
        instance = stack.enter_context(closing(SingleInstance(profile.folder, window)))
        instance.activation_requested.connect(window.come_forward)
        instance.player_requested.connect(router.add_a_player)
        # The Dock draws an icon far larger than any taskbar does.
        icon = "whatgui.png" if sys.platform == "darwin" else "window.png"
        QGuiApplication.setWindowIcon(QIcon(str(RESOURCES / "icons" / icon)))
        return run_loop() if window.isVisible() else 0


def _show_window(args: Namespace) -> "Window":
    app = start_qt()

    from PySide6.QtCore import QEventLoop, QLocale, QTimer

    from whatgui.storage.profile import default_root
    from whatgui.ui import placement, translation
    from whatgui.ui.kit import theme
    from whatgui.ui.window import Window
    from whatgui.ui.wordmark import NAME

    app.setApplicationName(NAME)
    app.setDesktopFileName("whatgui")
    translation.install(app, QLocale.system())
    theme.load_fonts()
    window = Window()
    # One for all the players of a laptop, as it is needed before a profile has been chosen.
    place = (args.profile or default_root()) / "window-place"
    placement.place(window, place)
    app.aboutToQuit.connect(lambda: placement.remember(window, place))
    first_frame = QEventLoop()
    window.drawn.connect(first_frame.quit)
    QTimer.singleShot(_FIRST_FRAME_MS, first_frame, first_frame.quit)
    window.show()
    first_frame.exec()
    theme.install(app)
    return window


def _choose_profile(args: Namespace, window: "Window") -> "Profile | None":
    """None if the window that is open already will do."""
    from whatgui.cli.runtime import open_profile
    from whatgui.cli.single_instance import activate_open_window
    from whatgui.storage.lock import InUse
    from whatgui.storage.profile import default_root

    try:
        return open_profile(args, any_free=False)
    except InUse:
        from whatgui.ui.screens.already_open import AlreadyOpen

        root = args.profile or default_root()
        question = AlreadyOpen(window, lambda: activate_open_window(root))
        question.ask()
        if not question.wants_another_player():
            return None
        # The flags of `host` and `join` need a laptop of their own, and so does a player beside
        # a process that has no window.
        if args.command not in ("host", "join") and activate_open_window(root, add_player=True):
            return None
        return open_profile(args, any_free=True)


def _apply_command(args: Namespace, runtime: "Runtime", home: "HomePage") -> None:
    if args.command == "join":
        from whatgui.net.address import parse_address

        address = None if args.address is None else parse_address(args.address)
        home.nearby.seek(address, watch=args.watch)
    elif args.command == "host" and args.resume:
        home.resume()
    elif args.command == "host":
        from whatgui.cli.plans import plan_from
        from whatgui.ui.table_setup import TableSetup

        plan = plan_from(args, runtime.library, home.setup.plan)
        home.setup = TableSetup(plan, args.bots, args.seed)
        home.host()
