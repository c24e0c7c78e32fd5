"""A player at a real window, on real sockets, who can only click and type."""

import importlib
import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.loopback import until
from tests.ui.back_translation import in_english
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.games.contract import GameScreen, look_of
from whatgui.ui.kit.overlay import open_overlays
from whatgui.ui.router import Router
from whatgui.ui.window import Window

Key = Qt.Key
PADDING = "þ"
_MOST_TABS = 80


def plain(text):
    """Without the invisible marks round players' words, or a pseudo-language's padding."""
    return re.sub(f"[\u2068\u2069]| {PADDING}+", "", text)


def names_of(widget):
    """Its accessible name, and what that says in English."""
    return in_english(plain(widget.accessibleName()))


def short_plan(game):
    return Plan(game, {game: dict(look_of(game).short_game)})


def visible_inside(widget):
    """One level at a time, because a recursive `findChildren` leaks.

    PySide keeps a wrapper of each child that Qt made for as long as the searched widget lives.
    """
    for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if child.isVisible():
            yield child
            yield from visible_inside(child)


class WindowDriver:
    """Finds a window's controls by their accessible names, and uses them by mouse or keyboard."""

    def __init__(self, running, *, keyboard=False):
        running.profile.settings.change(reduced_motion=True)
        self.running, self.keyboard = running, keyboard
        self.window = Window()
        self.window.resize(800, 640)
        self.router = Router(self.window, running)
        self.window.show()

    @property
    def laptop(self):
        return self.running.laptop

    @property
    def guest(self):
        return self.laptop.guest

    @property
    def content(self):
        """The lobby, the game's screen or the winner."""
        return self.router.table and self.router.table.switcher.content

    @property
    def screen(self):
        return type(self.content or self.window.page).__name__

    def widgets(self):
        """Those on the topmost card, or else in the window."""
        parts = open_overlays(self.window)[-1:] or [self.window.page, self.router.banner]
        return [each for part in parts for each in visible_inside(part)]

    @property
    def words(self):
        return "\n".join(name for each in self.widgets() for name in names_of(each))

    def stops(self):
        tab = Qt.FocusPolicy.TabFocus.value
        return [w for w in self.widgets() if w.isEnabled() and w.focusPolicy().value & tab]

    def find(self, name):
        return next((each for each in self.stops() if name in names_of(each)), None)

    def wait_for(self, condition, what=""):
        try:
            return until(condition)
        except AssertionError:
            raise AssertionError(f"No {what!r} on {self.screen}, with:\n{self.words}") from None

    def sees(self, words):
        self.wait_for(lambda: words in self.words, words)

    def reaches(self, screen):
        self.wait_for(lambda: self.screen == screen, screen)

    def turn_to(self):
        """Give this window the keyboard, which all the windows of a test share."""
        self.window.activateWindow()
        until(self.window.isActiveWindow)

    def reach(self, name):
        """Put the focus on a control, or find the point at which to click it."""
        self.turn_to()
        widget = self.wait_for(lambda: self.find(name), name)
        if not self.keyboard:
            return widget, widget.mapTo(self.window, widget.rect().center())
        for _ in range(_MOST_TABS):
            if widget.hasFocus():
                return widget, None
            self.key(Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {name!r}")

    def press(self, *names):
        for name in names:
            widget, point = self.reach(name)
            if point is None:
                self.key(Key.Key_Space)
            else:
                assert self.window.childAt(point) is widget, f"something lies over {name!r}"
                QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.turn_to()
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def type(self, name, text):
        field, point = self.reach(name)
        if point is not None:
            QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        assert field.hasFocus()
        field.selectAll()
        QTest.keyClicks(field, text)

    def add_players(self, *names):
        """Add them on this laptop. They may still be knocking."""
        self.press("Menu", "Players on this laptop")
        for name in names:
            self.type("The next player’s name", f"{name}\r")
        self.press("Done")

    def pass_on(self):
        """On a shared laptop, take one step towards the next player. False if there is none."""
        if not (self.router.table and self.router.table.pass_round.is_shared):
            return False
        names = (name for each in self.stops() for name in names_of(each))
        if step := next((n for n in names if n == "Pass it on" or n.startswith("I am ")), None):
            self.press(step)
        return step is not None

    def move(self):
        """Make a move if one is awaited. False if none was."""
        if self.pass_on():
            return True
        if not isinstance(self.content, GameScreen):
            return False
        guest, scene = self.router.table.pass_round.acting, self.router.table.switcher.scene
        if guest.busy or not guest.connected or guest.table.match.prompt != scene.match.prompt:
            return False
        if scene.you not in scene.view.waiting_on:
            return False
        self.turn_to()
        hands = importlib.import_module(f"tests.ui.games.{scene.match.game}.hands")
        answers = []
        self.running.players.events.answered.connect(answers.append)
        hands.move(self.content, scene, self.keyboard)
        self.wait_for(lambda: answers, f"answer to a move in {scene.view.phase}")
        self.running.players.events.answered.disconnect(answers.append)
        assert answers == [None]
        return True


class WindowGroup:
    """Opens a window on each laptop of a `LoopbackTables`, and closes them all afterwards."""

    def __init__(self, loopback):
        self.loopback = loopback
        self.drivers = []

    def launch(self, name, *, keyboard=False, profile=None, **settings):
        running = self.loopback.laptop(name, profile=profile)
        running.profile.settings.change(**settings)
        return self.open(running, keyboard=keyboard)

    def open(self, running, *, keyboard=False):
        self.drivers.append(WindowDriver(running, keyboard=keyboard))
        return self.drivers[-1]

    def table(self, game, names=("Ana", "Bo", "Cy"), *, bots=0):
        """Drivers in the lobby of a short game, the host's first."""
        options = short_plan(game).options[game]
        laptops = self.loopback.table(game, names, bots=bots, seed=1, **options)
        return [self.open(each) for each in laptops]

    def game(self, game, names=("Ana", "Bo", "Cy"), *, bots=0):
        """Drivers with the first round dealt."""
        drivers = self.table(game, names, bots=bots)
        drivers[0].press("Start")
        until(lambda: all(isinstance(driver.content, GameScreen) for driver in drivers))
        return drivers

    def switch_off(self, driver):
        """As when the process ends: the seat and the save stay."""
        self.drivers.remove(driver)
        self.loopback.stop(driver.running)
        driver.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def close(self):
        for driver in self.drivers[::-1]:
            self.switch_off(driver)


def play(drivers, done):
    """Everybody makes their moves until `done()` is true."""

    def in_step():
        """Otherwise one could move on from the moment that `done` awaits in another's window."""
        guests = [each.guest for each in drivers if each.guest and each.guest.connected]
        return len({each.table.match.moves for each in guests if each.table.match}) <= 1

    def turn():
        while not done() and in_step() and any(driver.move() for driver in drivers):
            pass
        return done()

    until(turn, 60)


def play_to_the_winner(drivers):
    play(drivers, lambda: all(driver.screen == "WinnerScreen" for driver in drivers))
