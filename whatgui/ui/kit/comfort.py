"""The player's sound and accessibility settings. The kit's widgets follow them automatically.

if comfort.now.reduced_motion: ...
comfort.apply(replace(comfort.now, text_size=1.2))
comfort.changed.connect(self.save)
"""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

MIN_TEXT_SIZE = 1.0
MAX_TEXT_SIZE = 1.4


@dataclass(frozen=True)
class Comfort:
    """One set of values for those settings."""

    sound: bool = True
    # Whether this laptop plays what the whole table should hear. Six at once would echo.
    table_sounds: bool = False
    reduced_motion: bool = False
    text_size: float = 1.0
    peek_by_toggle: bool = False
    volume: float = 1.0  # From 0 to 1, as loud as it seems rather than as an amplitude.


class _CurrentComfort(QObject):
    """Holds the settings in force, and signals when they change."""

    changed = Signal()
    now = Comfort()

    def apply(self, wanted: Comfort) -> None:
        size = min(MAX_TEXT_SIZE, max(MIN_TEXT_SIZE, wanted.text_size))
        wanted = replace(wanted, text_size=size)
        if wanted != self.now:
            self.now = wanted
            self.changed.emit()


comfort = _CurrentComfort()
