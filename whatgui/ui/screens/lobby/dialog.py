"""The base class of the lobby's dialogs."""

from whatgui.ui.kit.overlay import Overlay


class LobbyDialog(Overlay):
    """An overlay that is kept up to date with the table while it is open."""

    def show_table(self) -> None:
        """Called after every change at the table."""
        raise NotImplementedError
