"""A lobby on a real laptop, wired as the window wires it."""

from tests.loopback import until
from whatgui.ui.screens.lobby.screen import LobbyScreen


def open_lobby(running):
    screen = LobbyScreen(
        running.laptop, running.library, running.profile.settings, running.browsers
    )
    running.laptop.events.changed.connect(screen.show_table)
    screen.resize(1024, 640)
    screen.show()
    return screen


def answered(running):
    until(lambda: not running.laptop.guest.busy)


def visitor(loopback, host, name, wish="idle"):
    """A laptop at the host's door."""
    running = loopback.laptop(name)
    running.laptop.search()
    if wish != "idle":
        running.laptop.knock(host.laptop.table.id, watch=wish == "watch")
    key = running.laptop.key
    until(lambda: any((each.key, each.wish) == (key, wish) for each in host.laptop.guest.door))
    return running
