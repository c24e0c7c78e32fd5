"""What the lobby's overlays share: they follow the table while they are open."""

from whatgui.ui.kit.overlay import Overlay


class Card(Overlay):
    def follow(self) -> None:
        """Something at the table has changed."""
        raise NotImplementedError
