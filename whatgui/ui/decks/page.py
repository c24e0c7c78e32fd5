"""The page of decks. It shows the library, or the preview of an import."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent, QKeySequence, QShowEvent

from whatgui.decks.editing import Editor
from whatgui.decks.library import MergePlan
from whatgui.decks.model import ImportOptions, ImportResult, Progress
from whatgui.decks.problems import Problem
from whatgui.decks.reading import SUFFIXES, read_file, read_text
from whatgui.presenter import decks as presenter
from whatgui.ui.decks.background_task import LIBRARY, READING, BackgroundTask
from whatgui.ui.decks.library_view import LibraryView, TickDeck
from whatgui.ui.decks.page_dialog import PageDialog
from whatgui.ui.decks.preview import ImportPreview
from whatgui.ui.decks.progress_dialog import ProgressDialog
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.file_dialogs import choose_to_read
from whatgui.ui.translation import language

Reader = Callable[[Progress, ImportOptions], ImportResult]

_PROGRESS_DELAY_MS = 250


class DecksPage(Screen):
    """Takes a file or pasted text through reading, preview and saving."""

    closed = Signal()

    def __init__(self, editor: Editor, tick: TickDeck | None = None) -> None:
        super().__init__()
        self._library = editor.library
        self._reading: BackgroundTask | None = None
        self._source = ""
        self._reader: Reader | None = None
        self.progress_dialog: ProgressDialog | None = None
        self._progress_delay = QTimer(self, singleShot=True, interval=_PROGRESS_DELAY_MS)
        self._progress_delay.timeout.connect(self._show_progress)
        self.setAccessibleName(self.tr("Decks"))
        self.library_view = LibraryView(editor, self, tick)
        self.preview = ImportPreview(self)
        self.preview.hide()
        self._first_stop = self.library_view.deck_list.choose_file
        self.library_view.back.clicked.connect(self.closed)
        self.library_view.deck_list.choose_file.clicked.connect(self._choose_file)
        self.library_view.deck_list.paste.clicked.connect(self._paste)
        self.preview.name.textEdited.connect(self._replan_merge)
        self.preview.blanks.clicked.connect(self._switch_blanks)
        self.preview.cancel.clicked.connect(self._leave_preview)
        self.preview.keep.clicked.connect(self._keep)

    def import_file(self, path: Path) -> None:
        """Reads it and shows the preview. Nothing is saved until the player agrees."""
        self._read(path.name, partial(read_file, path))

    def arrange(self) -> None:
        self.place(self.library_view, self.area)
        self.place(self.preview, self.area)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.library_view.reload()
            (self.preview.cancel if self.preview.isVisible() else self._first_stop).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._give_up_reading()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            (self.preview.cancel if self.preview.isVisible() else self.library_view.back).click()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.matches(QKeySequence.StandardKey.Open):
            self._choose_file()
        else:
            event.ignore()

    def _choose_file(self) -> None:
        title, kind = self.tr("Bring in questions"), self.tr("Lists and spreadsheets")
        choose_to_read(self, title, kind, SUFFIXES, self.import_file)

    def _paste(self) -> None:
        clipboard = QGuiApplication.clipboard()
        copied = clipboard.mimeData()
        files = [url.toLocalFile() for url in copied.urls() if url.isLocalFile()] if copied else []
        if files:
            self.import_file(Path(files[0]))
        elif text := clipboard.text():
            name = self.tr("Pasted questions")
            self._read(self.tr("Your list"), partial(read_text, text, name=name))
        else:
            self.library_view.say(
                self.tr("Copy your questions first, one on each line. Then paste.")
            )

    def _read(self, source: str, read: Reader) -> None:
        self._source, self._reader = source, read
        self._start_reading(bare_blank_is_answer=False, done=self._show_preview)

    def _switch_blanks(self, is_answer: bool) -> None:
        self._start_reading(bare_blank_is_answer=is_answer, done=self._update_preview)
        self.preview.keep.setEnabled(False)

    def _start_reading(
        self, bare_blank_is_answer: bool, done: Callable[[ImportResult, MergePlan], None]
    ) -> None:
        read, options = self._reader, ImportOptions(language().tag, bare_blank_is_answer)
        assert read is not None

        def work(progress: Progress) -> tuple[ImportResult, MergePlan]:
            result = read(lambda share: progress(0.8 * share), options)
            return result, self._library.merge_plan(result.deck)

        self._stop_reading()
        self._reading = BackgroundTask(self, READING, work, lambda it: done(*it), self._refuse)
        self._progress_delay.start()

    def _show_progress(self) -> None:
        assert self._reading is not None
        self.progress_dialog = ProgressDialog(self, self.tr("Reading…"), self._source)
        self.progress_dialog.show_share(self._reading.progress)
        self._reading.on_progress = self.progress_dialog.show_share
        self.progress_dialog.closed.connect(self._give_up_reading)
        self.progress_dialog.open()

    def _stop_reading(self) -> None:
        self._progress_delay.stop()
        reading, self._reading = self._reading, None
        dialog, self.progress_dialog = self.progress_dialog, None
        if reading:
            reading.cancel()
        if dialog:
            dialog.finish()

    def _give_up_reading(self) -> None:
        """The preview goes too, since it may show an earlier file, or the switch's other side."""
        if self._reading:
            self._stop_reading()
            if self.preview.isVisibleTo(self):
                self._leave_preview()

    def _show_preview(self, result: ImportResult, plan: MergePlan) -> None:
        self._stop_reading()
        self.preview.show()
        self.library_view.hide()
        self.preview.show_new_file(result, plan)

    def _update_preview(self, result: ImportResult, _plan: MergePlan) -> None:
        self._stop_reading()
        self.preview.show_result(result)
        self._replan_merge()  # The player may have changed the deck's name.

    def _refuse(self, problem: Problem) -> None:
        self._give_up_reading()
        why = f"{isolate(self._source)}\n{presenter.explain(problem, language())}"
        refusal = PageDialog(self, self.tr("That didn’t work"), why)
        refusal.add_button(self.tr("OK"))
        refusal.open()

    def _replan_merge(self) -> None:
        if self._reading:
            return
        deck = self.preview.deck
        BackgroundTask(
            self,
            LIBRARY,
            lambda _: self._library.merge_plan(deck),
            self.preview.show_merge_plan,
            self._show_save_problem,
        )

    def _keep(self) -> None:
        self.library_view.import_deck(
            self.preview.deck, self._leave_preview, self._show_save_problem
        )

    def _show_save_problem(self, problem: Problem) -> None:
        self.preview.notice.say(presenter.explain(problem, language()))

    def _leave_preview(self) -> None:
        self._stop_reading()
        self.library_view.show()
        self.preview.hide()
        self._first_stop.setFocus()
