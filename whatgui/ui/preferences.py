"""Connects the stored settings to the kit, and to the narrator."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from whatgui.storage.settings import SettingsFile
from whatgui.table.session import Session
from whatgui.ui.kit.comfort import Comfort, comfort

if TYPE_CHECKING:
    from whatgui.ui.speech.narrator import Narrator


class Preferences(QObject):
    """Stores a changed setting, and puts the settings into effect.

    Most are copied into `kit.comfort`, which widgets read. One starts or stops a narrator.
    """

    narrator_problem_changed = Signal(str)

    def __init__(self, settings: SettingsFile, laptop: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.narrator: Narrator | None = None
        self.narrator_problem = ""
        """Why the narrator is on but silent, for the player."""
        self._applied: Comfort | None = None
        self._narrator_mode = "off"
        self._on_show: tuple[Session, QWidget | None] = laptop, None
        self.apply()

    def change(self, **changes: object) -> None:
        self.settings.change(**changes)
        self.apply()

    def apply(self) -> None:
        now, is_host = self.settings.now, self._on_show[0].is_host
        wanted = Comfort(
            sound=now.sound,
            table_sounds=is_host if now.table_sounds is None else now.table_sounds,
            reduced_motion=now.reduced_motion,
            text_size=now.text_size,
            peek_by_toggle=now.peek_by_toggle,
            volume=now.volume / 100,
        )
        if wanted != self._applied:
            self._applied = wanted
            comfort.apply(wanted)
        if now.narrator != self._narrator_mode:
            self._switch_narrator(now.narrator)

    def narrate(self, laptop: Session, screen: QWidget | None) -> None:
        """See `Narrator.follow`."""
        self._on_show = laptop, screen
        if self.narrator:
            self.narrator.follow(laptop, screen)
        self._check_narrator()

    def _switch_narrator(self, mode: str) -> None:
        from whatgui.ui.speech.narrator import ScreenNarrator, TableNarrator

        if self.narrator:
            self.narrator.close()
        kind = {"table": TableNarrator, "screen": ScreenNarrator}.get(mode)
        self._narrator_mode, self.narrator = mode, kind(self) if kind else None
        if self.narrator:
            self.narrator.changed.connect(self._check_narrator)
        self.narrate(*self._on_show)

    def _check_narrator(self) -> None:
        problem = self.narrator.problem if self.narrator else ""
        if problem != self.narrator_problem:
            self.narrator_problem = problem
            self.narrator_problem_changed.emit(problem)
