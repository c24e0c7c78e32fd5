"""How a laptop behaves when it hosts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HostConfig:
    """The defaults suit a window. A headless host and a script change them."""

    bots_pause: bool = True
    """Whether bots wait before moving, so that people can follow."""
    stand_in_after: float | None = None
    """Seconds until a bot plays for an absent player. Set only where there is no window."""
    asks_player: bool = True
    """Whether somebody can be asked which of two tables goes on. A script cannot, unless it
    says so.
    """

    @property
    def headless(self) -> bool:
        """With no player to give orders, an `AutoHost` gives them."""
        return self.stand_in_after is not None
