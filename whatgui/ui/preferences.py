"""Connects the stored settings to the kit."""

from whatgui.storage.settings import SettingsFile
from whatgui.table.session import Session
from whatgui.ui.kit.comfort import Comfort, comfort


class Preferences:
    """Stores a changed setting, and copies the settings into `kit.comfort`, which widgets read."""

    def __init__(self, settings: SettingsFile, laptop: Session) -> None:
        self.settings = settings
        self._laptop = laptop
        self._applied: Comfort | None = None
        self.apply()

    def change(self, **changes: object) -> None:
        self.settings.change(**changes)
        self.apply()

    def apply(self) -> None:
        now = self.settings.now
        wanted = Comfort(
            sound=now.sound,
            table_sounds=self._laptop.is_host if now.table_sounds is None else now.table_sounds,
            reduced_motion=now.reduced_motion,
            text_size=now.text_size,
            peek_by_toggle=now.peek_by_toggle,
        )
        if wanted != self._applied:
            self._applied = wanted
            comfort.apply(wanted)
