"""Decides what the system's voice says."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.narration import (
    NarrationLine,
    language_played,
    narration,
    no_voice_note,
    watchers_view,
    winner_line,
)
from whatgui.table.session import SeatSession, Session
from whatgui.ui.games.contract import GameScreen
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.screen_reader import announcer
from whatgui.ui.screens.winner.screen import WinnerScreen
from whatgui.ui.speech.messages import Say
from whatgui.ui.speech.voice import Voice
from whatgui.ui.translation import language

# Switched on in mid-round, or back after a gap, the narrator does not go through all it missed.
_MOST_AT_ONCE = 4


class Narrator(QObject):
    """Owns a voice for as long as it lives. Subclasses choose what it says."""

    changed = Signal()
    """`problem` may have changed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.voice = Voice(self)
        self.voice.changed.connect(self._on_voice_changed)

    @property
    def language(self) -> Language:
        return language()

    @property
    def problem(self) -> str:
        """Why nothing will be heard, for the player. Empty if all is well."""
        spoken = self.language
        return no_voice_note(language(), spoken) if self.voice.lacks(spoken.code) else ""

    def follow(self, laptop: Session, screen: QWidget | None) -> None:
        """Call after each change, once `screen`, the table's content if any, has shown it."""

    def close(self) -> None:
        self.voice.stop()
        self.deleteLater()

    def _on_voice_changed(self) -> None:
        if not self.problem:
            self._say(self.language.translate("Narrator", "The narrator is on."))
        self.changed.emit()

    def _say(self, text: str, *, interrupt: bool = False) -> None:
        self.voice.say(Say(text, self.language.code, comfort.now.volume, interrupt))


class TableNarrator(Narrator):
    """Reads the game to the room. It is given the public view alone, so it knows no secret."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._guest: SeatSession | None = None
        self._has_public_view = True
        self._screen: QWidget | None = None
        self._said: set[object] = set()

    @property
    def language(self) -> Language:
        """That of the question, since a voice for another would make nonsense of it."""
        match = self._guest.table.match if self._guest else None
        return language_played(match.language if match else "", language())

    @property
    def problem(self) -> str:
        if not self._has_public_view:
            return self.tr(
                "The narrator reads to the table only from the host’s or a watcher’s laptop."
            )
        return super().problem

    def follow(self, laptop: Session, screen: QWidget | None) -> None:
        self._guest = guest = laptop.guest
        self._has_public_view = not guest or guest.view is None or bool(watchers_view(guest))
        if screen is not self._screen and isinstance(screen, GameScreen | WinnerScreen):
            screen.suspense_ended.connect(self._say_news)
        self._screen = screen
        self._say_news()

    def _say_news(self) -> None:
        lines = self._lines(self._guest) if self._guest else []
        news = [line for line in lines if line.key not in self._said][-_MOST_AT_ONCE:]
        self._said = {line.key for line in lines}
        if news:
            self._say("\n".join(line.text for line in news))

    def _lines(self, guest: SeatSession) -> list[NarrationLine]:
        match, view = guest.table.match, watchers_view(guest)
        if not match or view is None:
            return []
        screen = self._screen
        in_suspense = isinstance(screen, GameScreen | WinnerScreen) and screen.in_suspense
        if guest.keepsake:
            return [] if in_suspense else [winner_line(guest.keepsake, self.language)]
        scene = Scene(view, None, guest.table.seated, match)
        return narration(scene, self.language, in_suspense=in_suspense)


class ScreenNarrator(Narrator):
    """Reads one player's own screen, for headphones: what a screen reader would be told.

    That includes a secret, but only when its owner peeks.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_was_focus = False
        announcer.self_voicing = True
        announcer.announced.connect(self._say_announcement)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._say_focus)

    def close(self) -> None:
        announcer.self_voicing = False
        super().close()

    def _say_announcement(self, text: str) -> None:
        self._last_was_focus = False
        self._say(text)

    def _say_focus(self) -> None:
        if (focused := QApplication.focusWidget()) and focused.accessibleName():
            # Tabbing on cuts the previous control short, but never cuts off the game's news.
            words = f"{focused.accessibleName()}\n{focused.accessibleDescription()}"
            self._say(words, interrupt=self._last_was_focus)
            self._last_was_focus = True
