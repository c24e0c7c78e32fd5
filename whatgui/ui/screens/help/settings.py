"""The player's settings. Each takes effect as it is changed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.comfort import MAX_TEXT_SIZE, MIN_TEXT_SIZE
from whatgui.ui.kit.controls import Choice, Stepper, Toggle
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.text import LEFT, RIGHT
from whatgui.ui.preferences import Preferences

_TABLE_SOUNDS = (None, True, False)
_TEXT_SIZES = (MIN_TEXT_SIZE, 1.2, MAX_TEXT_SIZE)
_NARRATORS = ("off", "table", "screen")
_VOLUME_STEP = 10


class SettingsCard(Overlay):
    """The Settings dialog."""

    def __init__(self, over: QWidget, preferences: Preferences) -> None:
        super().__init__(over, self.tr("Settings"), width=860)
        self.set_body(_SettingsForm(preferences), 470)
        self.add_button(self.tr("Done"))


class _SettingsForm(Stage):
    """A row for each setting."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._lines: list[tuple[Label | None, QWidget]] = []
        now = preferences.settings.now
        self._switch(self.tr("Sound"), "sound")
        volume = Stepper(self.tr("Volume"), 1, 100 // _VOLUME_STEP, self)
        volume.set_value(round(now.volume / _VOLUME_STEP))
        volume.changed.connect(self._set_volume)
        self._add_labelled(self.tr("Volume"), volume)
        self._choice(
            self.tr("Play the whole table’s sounds here"),
            [self.tr("As host"), self.tr("Always"), self.tr("Never")],
            _TABLE_SOUNDS.index(now.table_sounds),
        ).chosen.connect(self._set_table_sounds)
        self._choice(
            self.tr("Narrator"),
            [self.tr("Off"), self.tr("For the table"), self.tr("My screen")],
            _NARRATORS.index(now.narrator) if now.narrator in _NARRATORS else 0,
        ).chosen.connect(self._set_narrator)
        self._narrator_note = Label("", self, size=16, align=RIGHT)
        self._lines.append((None, self._narrator_note))
        preferences.narrator_problem_changed.connect(self._explain_narrator)
        self._explain_narrator()
        self._choice(
            self.tr("Text size"),
            [self.tr("Normal"), self.tr("Large"), self.tr("Largest")],
            min(range(len(_TEXT_SIZES)), key=lambda at: abs(_TEXT_SIZES[at] - now.text_size)),
        ).chosen.connect(self._set_text_size)
        self._switch(self.tr("Reduce motion"), "reduced_motion")
        self._switch(self.tr("Peek with one press, instead of holding"), "peek_by_toggle")

    def arrange(self) -> None:
        heights = [36 if control is self._narrator_note else None for _, control in self._lines]
        cells = column(self.area, heights, gap=6)
        for (label, control), cell in zip(self._lines, cells, strict=True):
            if label:
                words, cell = row(inset(cell, 8, 2), [None, 430])
                self.place(label, words)
            self.place(control, cell)

    def _switch(self, text: str, setting: str) -> None:
        toggle = Toggle(text, self, color=theme.INK)
        toggle.setChecked(getattr(self._preferences.settings.now, setting))
        toggle.toggled.connect(partial(self._set, setting))
        self._lines.append((None, toggle))

    def _choice(self, text: str, options: list[str], index: int) -> Choice:
        choice = Choice(text, options, self)
        choice.set_index(index)
        self._add_labelled(text, choice)
        return choice

    def _add_labelled(self, text: str, control: QWidget) -> None:
        self._lines.append((Label(text, self, size=19, color=theme.INK, align=LEFT), control))

    def _set(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})

    def _set_table_sounds(self, index: int) -> None:
        self._set("table_sounds", _TABLE_SOUNDS[index])

    def _set_text_size(self, index: int) -> None:
        self._set("text_size", _TEXT_SIZES[index])

    def _set_volume(self, steps: int) -> None:
        self._set("volume", steps * _VOLUME_STEP)
        sound.play("chip")

    def _set_narrator(self, index: int) -> None:
        self._set("narrator", _NARRATORS[index])
        self._explain_narrator()

    def _explain_narrator(self) -> None:
        notes = {
            "table": self.tr("Reads out questions, responses, cards and results. Never a secret."),
            "screen": self.tr("Wear headphones: it reads your secrets too, when you peek."),
        }
        otherwise = self.tr("This laptop’s voice can read the game aloud.")
        problem, label = self._preferences.narrator_problem, self._narrator_note
        note = problem or notes.get(self._preferences.settings.now.narrator, otherwise)
        label.set_color(theme.RED_INK if problem else theme.PENCIL)
        if note != label.text() and self.isVisible():
            announce(self, note)
        label.setText(note)
