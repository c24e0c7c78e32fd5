"""The page of decks. It shows the library, or the preview of an import."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent, QKeySequence, QShowEvent

from whatgui.decks.editing import Editor
from whatgui.decks.library import Merger
from whatgui.decks.model import Progress, Reading
from whatgui.decks.problems import Problem
from whatgui.decks.reading import SUFFIXES, read_file, read_text
from whatgui.ui.decks import phrases
from whatgui.ui.decks.background_task import LIBRARY, READING, BackgroundTask
from whatgui.ui.decks.browser import Browser
from whatgui.ui.decks.preview import Preview
from whatgui.ui.decks.sheet import Sheet
from whatgui.ui.decks.waiting import Waiting
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.file_dialogs import choose_to_read

_LONG_MS = 250


class DecksPage(Screen):
    closed = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._library = editor.library
        self._reading: BackgroundTask | None = None
        self._source = ""
        self.waiting: Waiting | None = None
        self._patience = QTimer(self, singleShot=True, interval=_LONG_MS)
        self._patience.timeout.connect(self._show_progress)
        self.setAccessibleName(self.tr("Decks"))
        self.browser = Browser(editor, self)
        self.preview = Preview(self)
        self.preview.hide()
        self._first_stop = self.browser.shelf.choose_file
        self.browser.back.clicked.connect(self.closed)
        self.browser.shelf.choose_file.clicked.connect(self._choose_file)
        self.browser.shelf.paste.clicked.connect(self._paste)
        self.preview.name.textEdited.connect(self._weigh_name)
        self.preview.cancel.clicked.connect(self._leave_preview)
        self.preview.keep.clicked.connect(self._keep)

    def import_file(self, path: Path) -> None:
        """Reads it and shows the preview. Nothing is saved until the player agrees."""
        self._read(path.name, partial(read_file, path))

    def arrange(self) -> None:
        self.place(self.browser, self.area)
        self.place(self.preview, self.area)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.browser.reload()
            (self.preview.cancel if self.preview.isVisible() else self._first_stop).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop_reading()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            (self.preview.cancel if self.preview.isVisible() else self.browser.back).click()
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
            self.browser.say(self.tr("Copy your questions first, one on each line. Then paste."))

    def _read(self, source: str, read: Callable[[Progress], Reading]) -> None:
        def work(progress: Progress) -> tuple[Reading, Merger]:
            reading = read(lambda share: progress(0.8 * share))
            return reading, self._library.merger(reading.deck)

        self._stop_reading()
        self._source = source
        self._reading = BackgroundTask(self, READING, work, self._show_preview, self._refuse)
        self._patience.start()

    def _show_progress(self) -> None:
        assert self._reading is not None
        self.waiting = Waiting(self, self.tr("Reading…"), self._source)
        self._reading.progressed.connect(self.waiting.show_share)
        self.waiting.closed.connect(self._stop_reading)
        self.waiting.open()

    def _stop_reading(self) -> None:
        self._patience.stop()
        reading, waiting, self._reading, self.waiting = self._reading, self.waiting, None, None
        if reading:
            reading.call_off()
        if waiting:
            waiting.finish()

    def _show_preview(self, outcome: tuple[Reading, Merger]) -> None:
        self._stop_reading()
        self.preview.show()
        self.browser.hide()
        self.preview.show_reading(*outcome)

    def _refuse(self, problem: Problem) -> None:
        self._stop_reading()
        why = f"{isolate(self._source)}\n{phrases.say(problem)}"
        refusal = Sheet(self, self.tr("That didn’t work"), why)
        refusal.add_button(self.tr("OK"))
        refusal.open()

    def _weigh_name(self) -> None:
        deck = self.preview.deck
        BackgroundTask(
            self,
            LIBRARY,
            lambda _: self._library.merger(deck),
            self.preview.show_merger,
            self._not_kept,
        )

    def _keep(self) -> None:
        self.browser.take_in(self.preview.deck, self._leave_preview, self._not_kept)

    def _not_kept(self, problem: Problem) -> None:
        self.preview.notice.say(phrases.say(problem))

    def _leave_preview(self) -> None:
        self.browser.show()
        self.preview.hide()
        self._first_stop.setFocus()
