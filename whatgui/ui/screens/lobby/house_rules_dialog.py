"""The host's dialog for house rules, built from the game's own list of settings."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter import plan_options
from whatgui.presenter.plan import length, timer_names, too_old
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.games.contract import Dial, Switch, look_of
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.controls import Choice, Stepper, Toggle
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label, Notice, announce
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.refusals import explain
from whatgui.ui.screens.lobby.dialog import LobbyDialog
from whatgui.ui.screens.lobby.plan_editor import PlanEditor
from whatgui.ui.translation import language

_ROW = 50
_GROUP_ROW = 44
_HINT = 22
_GAP = 6
_HEADING = 34
_FOOT = 46
_CHANCE = -1


class WordStepper(Stepper):
    """Shows each of its numbers as a word."""

    def __init__(self, name: str, lowest: int, highest: int, word: Callable[[int], str]) -> None:
        self._word = word
        super().__init__(name, lowest, highest)
        self.changed.connect(lambda value: announce(self, word(value)))

    def set_value(self, value: int) -> None:
        super().set_value(value)
        for button in (self.minus, self.plus):
            button.setAccessibleDescription(self._word(self.value))

    def draw(self, painter: QPainter) -> None:
        area = self.area
        paint_rounded(painter, inset(area, 1), 19, theme.NIGHT, theme.PLUM, 1.5)
        draw_text(painter, inset(area, area.height(), 3), self._word(self.value), 20)


class _LabelledControl(Stage):
    """A control with its accessible name written to its left, over a hint if it has one."""

    def __init__(self, control: QWidget, width: float, hint: str = "") -> None:
        super().__init__()
        self._label = Label(control.accessibleName(), self, size=19, color=theme.INK, align=LEFT)
        self._hint = Label(hint, self, size=14, color=theme.PENCIL, align=LEFT)
        self._control, self._width = control, width
        control.setParent(self)
        make_readable(self._hint)

    def arrange(self) -> None:
        line = self.area.adjusted(8, 0, -6, 0)
        if self._hint.text():
            line, below = column(line, [_GROUP_ROW, None], gap=0)
            self.place(self._hint, below)
        label, control = row(line, [None, self._width], gap=6)
        self.place(self._label, label)
        self.place(self._control, control)


class _RulesForm(Stage):
    """The main rules on the left, and each group of others on the right."""

    def __init__(self, main: list[QWidget], groups: dict[str, list[QWidget]]) -> None:
        super().__init__()
        self._main = ScrollList(self, row_height=_ROW, gap=_GAP)
        self._main.set_rows(main)
        self._groups = []
        for name, rows in groups.items():
            heading = Label(name, self, size=20, color=theme.RED_INK, align=LEFT)
            lines = ScrollList(self, row_height=_GROUP_ROW + _HINT, gap=_GAP, columns=2)
            lines.set_rows(rows)
            self._groups.append((heading, lines))
        self.length = Label("", self, size=22, color=theme.FELT)
        self.notice = Notice(self)
        step = _GROUP_ROW + _HINT + _GAP
        grouped = sum(_HEADING + (len(rows) + 1) // 2 * step for rows in groups.values())
        self.wanted_height = max(len(main) * (_ROW + _GAP), grouped) + _FOOT + 12

    def arrange(self) -> None:
        rules, foot = column(self.area, [None, _FOOT], gap=6)
        main, rest = row(rules, [430, None], gap=24) if self._groups else (rules, rules)
        self.place(self._main, main)
        cells = column(rest, [None] * len(self._groups))
        for (heading, lines), cell in zip(self._groups, cells, strict=True):
            above, below = column(cell, [_HEADING, None], gap=0)
            self.place(heading, inset(above, 8, 0))
            self.place(lines, below)
        self.place(self.length, foot)
        self.place(self.notice, foot)


class HouseRulesDialog(LobbyDialog):
    """Sends each change at once, and shows why if the game cannot be played that way."""

    def __init__(self, over: QWidget, editor: PlanEditor) -> None:
        self._look = look = look_of(editor.plan.game)
        self._settings = look.settings()
        grouped = any(isinstance(each, Dial) and each.group for each in self._settings)
        title = QCoreApplication.translate("Lobby", "House rules")
        super().__init__(over, title, width=1200 if grouped else 680)
        self._editor = editor
        self.short = Toggle(self.tr("Short game"), color=theme.INK)
        self.short.clicked.connect(self._set_short)
        self.controls = {setting.key: self._control(setting) for setting in self._settings}
        self.first = WordStepper(look.first_label(), _CHANCE, _CHANCE, self._name_in_seat)
        self.first.minus.set_icon(Icon.LEFT)
        self.first.plus.set_icon(Icon.RIGHT)
        self.first.changed.connect(self._set_first)
        self.timers = Choice(self.tr("Timers"), list(timer_names(language()).values()))
        self.timers.chosen.connect(self._set_timer)
        self.form = self._lay_out()
        self.set_body(self.form, self.form.wanted_height)
        self.add_button(self.tr("Done"))
        self.reset = Button(self.tr("By the book"), self, Kind.QUIET, Icon.UNDO)
        self.reset.clicked.connect(self._reset)
        self.buttons.append(self.reset)
        self.show_table()

    def show_table(self) -> None:
        plan = self._editor.plan
        self.short.setChecked(plan_options.is_short(plan, self._look))
        for setting in self._settings:
            control = self.controls[setting.key]
            value = plan_options.option(plan, setting.key, plan_options.usual_of(setting))
            if isinstance(control, Toggle):
                control.setChecked(value)
            elif isinstance(setting, Dial):
                control.set_value(setting.least - 1 if value is None else value)
        self.first.set_range(_CHANCE, len(self._editor.playing) - 1)
        self.first.set_value(plan_options.option(plan, plan_options.FIRST, _CHANCE))
        self.timers.set_index(list(timer_names(language())).index(plan.timer))
        table = self._editor.guest.table
        if table.plan.withheld.get(plan.game):
            self.form.length.setText(" ".join(too_old(table, self._look, language())))
            self.form.length.set_color(theme.RED_INK)
        else:
            self.form.length.setText(length(table, plan, self._look, language()))
            self.form.length.set_color(theme.FELT)

    def _control(self, setting: Dial | Switch) -> Toggle | WordStepper:
        if isinstance(setting, Switch):
            toggle = Toggle(setting.label, color=theme.INK)
            toggle.clicked.connect(lambda: self._set(setting, toggle.isChecked()))
            return toggle
        least = setting.least
        stepper = WordStepper(
            setting.label,
            least - bool(setting.off),
            setting.most,
            lambda value: setting.off if value < least else str(value),
        )
        stepper.changed.connect(partial(self._turn, setting))
        return stepper

    def _lay_out(self) -> _RulesForm:
        main: list[QWidget] = [self.short]
        groups: dict[str, list[QWidget]] = {}
        for setting in self._settings:
            control = self.controls[setting.key]
            if isinstance(setting, Switch):
                main.append(control)
            elif setting.group:
                groups.setdefault(setting.group, []).append(
                    _LabelledControl(control, 136, setting.hint)
                )
            else:
                main.append(_LabelledControl(control, 270))
        return _RulesForm(
            [*main, _LabelledControl(self.first, 270), _LabelledControl(self.timers, 270)], groups
        )

    def _name_in_seat(self, seat: int) -> str:
        member = dict(enumerate(self._editor.playing)).get(seat)
        return member.name if member else self.tr("By chance")

    def _change(self, plan: Plan) -> None:
        try:
            self._editor.change(plan)
            self.form.notice.say("")
        except Refused as refused:
            self.form.notice.say(explain(refused))
        self.form.length.setVisible(not self.form.notice.text())
        self.show_table()

    def _turn(self, dial: Dial, value: int) -> None:
        self._set(dial, None if value < dial.least else value)

    def _set(self, setting: Dial | Switch, value: int | None) -> None:
        unusual = None if value == plan_options.usual_of(setting) else value
        self._change(plan_options.with_option(self._editor.plan, setting.key, unusual))

    def _set_short(self) -> None:
        self._change(plan_options.with_short(self._editor.plan, self._look, self.short.isChecked()))

    def _set_first(self, seat: int) -> None:
        self._editor.put_first(None if seat == _CHANCE else self._editor.playing[seat].id)

    def _set_timer(self, index: int) -> None:
        self._change(replace(self._editor.plan, timer=list(timer_names(language()))[index]))

    def _reset(self) -> None:
        self._editor.put_first(None)
        self._change(plan_options.by_the_book(self._editor.plan))
