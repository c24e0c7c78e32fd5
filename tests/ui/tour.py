"""Every page and state of the window's own, each reached as a player reaches it.

Each tour takes a `WindowGroup`, and yields a name and the window at every stop. It finds controls
by their English names, so it also works in the pseudo-language, which only pads them.
"""

from contextlib import contextmanager
from functools import partial
from unittest.mock import PropertyMock, patch

from msgspec.structs import replace

from tests.loopback import until
from tests.ui.driver import Key, play
from whatgui.net.connection import ZmqConnection
from whatgui.net.lan import Lan
from whatgui.presenter.passing import passing_rules
from whatgui.rules.catalog import games
from whatgui.table.environment import Address
from whatgui.table.guest.guest import Guest
from whatgui.table.laptop import Laptop
from whatgui.table.protocol import requests
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Plan
from whatgui.table.status import Conflict, Listing
from whatgui.ui.decks.background_task import BackgroundTask
from whatgui.ui.games.contract import GameScreen
from whatgui.ui.kit.patience import Patience
from whatgui.ui.screens.already_open import AlreadyOpen

HARD_NAMES = ("<h1>Bo", "R&D {name} %1", "\u202eمريم 👩‍👩‍👧", "Wolfgang-Wilhelmina Wwww")
OWN_DECK = "R&D"
OWN_QUESTIONS = ("Is <s>this it?", "What would _____ sing?", "A goat calls. What do you do?")
_OWN_LIST = "Question;Category\n{};1\n{};2\n{};3\n=1+1;9\n".format(*OWN_QUESTIONS)


def skip_waits(driver):
    """Skip the seconds that the window waits before it offers a way out."""
    for patience in driver.window.findChildren(Patience):
        patience.run_out()


def stand_in_until_round(host, round):
    """Bots make every move, which is much quicker than clicking."""
    guest = host.guest

    def step():
        if not guest.busy and guest.connected and guest.view and guest.view.round < round:
            guest.request(requests.StandIn(guest.table.match.seats[guest.view.waiting_on[0]]))
        return guest.view and guest.view.round >= round and not guest.busy

    until(step, 60)


def parted(windows):
    """Two hosts of one table who have just met again: Ana in round 2, and Bo in round 3."""
    ana, bo = windows.game("what", ("Ana", "Bo"), bots=1)
    stand_in_until_round(ana, 2)
    until(lambda: bo.guest.view.round == 2)
    with patch.object(Lan, "search"), patch.object(ZmqConnection, "send"):
        bo.sees("Lost touch")
        bo.laptop.take_over(insist=True)
        stand_in_until_round(bo, 3)
    return ana, bo


@contextmanager
def _faking(driver, **facts):
    """Fake properties of the laptop, for states that cannot be brought about on loopback."""
    with patch.multiple(Laptop, **{k: PropertyMock(return_value=v) for k, v in facts.items()}):
        driver.laptop.events.changed.emit()
        yield


def home(windows):
    ana = windows.launch("")
    ana.router.home.games.load_covers()
    yield "home-first-start", ana.window
    ana.press("Host a table")
    yield "home-no-name", ana.window
    ana.type("Your name", "Ana")
    for name, *presses in (
        ("colours", "Choose your colour"),
        ("practice", "Practise with bots"),
        ("settings", "Settings"),
        ("about", "About"),
        ("licences", "About", "Licences"),
        ("questions", "Decks"),
        ("history", "History"),
    ):
        ana.press(*presses)
        until(BackgroundTask.all_done)
        yield name, ana.window
        ana.key(Key.Key_Escape)
    for game in games().values():
        ana.press(game.title)
        yield f"lessons-{game.id}", ana.window
        ana.key(Key.Key_PageDown)
        yield f"lessons-{game.id}-2", ana.window
        ana.key(Key.Key_Escape)
    skip_waits(ana)
    yield "home-nothing-found", ana.window
    question = AlreadyOpen(ana.window, show_other=lambda: False)
    question.ask()
    yield "already-open", ana.window
    ana.press("Show the open window")
    yield "already-running", ana.window
    ana.press("Close")
    for trouble in ("no_network", "no_route", "no_broadcast", "ipv6_only"):
        with _faking(ana, trouble=trouble, warning=Refusal.of(TableWhy.SAVE_FAILED)):
            yield f"home-{trouble}", ana.window


def decks(windows):
    ana = windows.launch("Ana")
    file = ana.running.profile.root / f"{OWN_DECK}.csv"
    file.write_text(_OWN_LIST, encoding="utf-8")
    ana.window.dropped.emit(file)
    ana.sees("Found 3 questions")
    yield "decks-preview", ana.window
    ana.press("Add 3 questions")
    ana.sees("They’re in")
    yield "decks-own", ana.window
    ana.press("Write a question")
    yield "decks-writing", ana.window
    ana.press("Done", "Rename this deck")
    yield "decks-naming", ana.window
    ana.press("Cancel", "Delete this deck")
    ana.sees("is deleted")
    yield "decks-deleted", ana.window
    file.write_bytes(b"")
    ana.window.dropped.emit(file)
    ana.sees("That didn’t work")
    yield "decks-refused", ana.window


def knock_over_a_page(windows):
    (ana,) = windows.table(next(id for id, game in games().items() if game.question), ["Ana"])
    windows.launch(HARD_NAMES[3]).press("Join")
    ana.press("Decks", "Edit or add decks")
    until(BackgroundTask.all_done)
    ana.sees("asks to play")
    yield "decks-knock", ana.window


def nearby(windows):
    ana, game, where = windows.launch("Ana"), next(iter(games())), Address("127.0.0.1")
    ana.router.home.games.load_covers()
    tables = (
        Listing("a", HARD_NAMES[3], "open", where, game, 4),
        Listing("b", HARD_NAMES[0], "unreachable", where, game, 2),
        Listing("c", HARD_NAMES[2], "update_here", where),
        Listing("d", HARD_NAMES[1], "open", where, game, 17, playing=True),
        Listing("e", "Eve", "update_there", where),
        Listing("f", "Flo", "open", where, "a_game_of_next_year", 3),
    )
    with _faking(ana, tables=tables):
        yield "home-tables", ana.window
        ana.press("What to do")
        yield "home-firewall", ana.window
        ana.key(Key.Key_Escape)
    (host,) = windows.loopback.table(game, ["Bo"])
    until(lambda: host.laptop.guest.door)
    windows.loopback.order(host, requests.Invite(ana.laptop.key))
    ana.sees("invites you")
    yield "home-invited", ana.window
    ana.press("No, thanks", "Join")
    yield "home-knocking", ana.window


def table(windows, game):
    ana, bo, cy = windows.table(game, ("Ana", *HARD_NAMES[::3]), bots=1)
    yield "lobby", ana.window
    ana.press("Menu", "Open the big screen")
    big = ana.router.table.menu.big_screen
    yield "big-lobby", big
    windows.loopback.order(
        ana.running, requests.SetPlan(replace(ana.guest.table.plan, timer="gentle"))
    )
    with patch.object(Guest, "public_view", None):
        ana.press("Start")
        until(lambda: ana.guest.table.match)
        yield "big-dealing", big
    until(lambda: all(isinstance(driver.content, GameScreen) for driver in (ana, bo, cy)))
    play([ana, bo, cy], lambda: ana.guest.table.match.moves >= 4)
    yield "game", bo.window
    yield "big-game", big
    reactions = []
    ana.laptop.events.reaction.connect(reactions.append)
    for driver, feeling in ((ana, "laugh"), (bo, "groan"), (cy, "applause")):
        driver.guest.react(feeling)
    until(lambda: len(reactions) == 3)
    yield "reactions", ana.window
    windows.loopback.order(
        ana.running, requests.SetPlan(replace(ana.guest.table.plan, timer="off"))
    )
    ana.press("Menu")
    yield "menu", ana.window
    ana.press("Pause")
    bo.sees("paused")
    yield "paused", ana.window
    bo.guest.request(requests.EndAfterRound())
    bo.sees("Only the host")
    yield "refused", bo.window
    ana.press("Play on")

    dee = windows.launch(HARD_NAMES[2])
    dee.press("Join")
    ana.sees("asks to play")
    yield "knock", ana.window
    ana.key(Key.Key_F1)
    yield "knock-over-a-card", ana.window
    ana.key(Key.Key_Escape)
    ana.press("Let in")
    ana.sees("has no seat yet")
    yield "latecomer", ana.window
    ana.press("Not now")
    dee.wait_for(lambda: isinstance(dee.content, GameScreen))
    yield "watcher", dee.window
    ana.press("Menu", "Players and watchers")
    yield "people", ana.window
    ana.press(dee.guest.me.name)
    yield "person", ana.window
    ana.press("Remove from the table")
    yield "remove", ana.window
    ana.press("Cancel", "Menu", "Leave the table")
    yield "hand-over", ana.window
    ana.press("Stay")
    bo.press("Menu", "Leave the table")
    yield "leave", bo.window
    bo.press("Stay")
    ana.press("Menu", "End after this round")
    yield "end", ana.window
    ana.press("Make it the last")
    bo.sees("ends after this round")
    yield "last-round", bo.window
    yield from _phases([ana, bo, cy])
    yield "winner", ana.window
    yield "big-winner", big


def pass_round(windows, game):
    ana, bo = windows.table(game, ("Ana", "Bo"))
    windows.loopback.order(ana.running, requests.SetPlan(Plan(game, {game: {"first": 1}})))
    bo.add_players("Dee")
    ana.press("Let in")
    bo.press("Add a player on this laptop", "Take Dee off")
    bo.type("The next player’s name", f"{HARD_NAMES[3]}\r")
    ana.press("Let in")
    bo.type("The next player’s name", "Elif\r")
    ana.sees("Elif")
    yield "local-players", bo.window
    bo.press("Take Elif off", "Done")
    until(
        lambda: len(bo.running.players.seats) == 2 and not any(v.knocking for v in ana.guest.door)
    )
    yield "lobby", bo.window
    ana.press("Start")
    bo.reaches("Curtain")
    yield "curtain", bo.window
    bo.press("Somebody else first")
    yield "who-takes-it", bo.window
    bo.press("Cancel", "I am Bo")
    yield "private", bo.window
    play([bo], lambda: bo.find("Pass it on") or bo.screen == "Curtain")
    yield "done", bo.window
    if passing_rules(game).without_secrets:
        play([ana, bo], lambda: "All may look" in bo.words)
        yield "public", bo.window


def _phases(drivers):
    """On to the winner, stopping at each phase on the screen of somebody whose move it is."""
    seen = set()

    def newly_awaited():
        for driver in drivers:
            view = driver.guest.view
            if driver.guest.seat in view.waiting_on and view.phase not in seen:
                return driver
        return None

    while True:
        play(drivers, lambda: newly_awaited() or all(driver.guest.keepsake for driver in drivers))
        if not (driver := newly_awaited()):
            return
        seen.add(driver.guest.view.phase)
        yield f"phase-{driver.guest.view.phase}", driver.window


def recovery(windows):
    ana, bo, cy, dee = windows.game(next(iter(games())), ("Ana", "Bo", "Cy", HARD_NAMES[3]))
    dee.laptop.leave()
    play([ana, bo, cy], lambda: "has left" in ana.words)
    yield "absent", ana.window
    windows.switch_off(ana)
    bo.sees("Lost touch")
    yield "lost", bo.window
    skip_waits(bo)
    yield "carry-on", bo.window
    bo.press("Type an address")
    yield "type-an-address", bo.window
    bo.press("Cancel")
    windows.switch_off(cy)
    bo.press("Carry on from this laptop")
    yield "gathering", bo.window
    skip_waits(bo)
    yield "nobody-arrives", bo.window
    windows.switch_off(bo)
    again = windows.launch("", profile=ana.running.profile.root)
    again.router.home.games.load_covers()
    yield "home-unfinished", again.window
    again.press("Host a table")
    yield "home-replace", again.window


def rare_news(windows):
    ana, bo = windows.game("cup", ("Ana", HARD_NAMES[3]))
    assert ana.move()
    skip_waits(ana)
    yield "nudge-offered", ana.window
    ana.press("Nudge")
    bo.sees("nudges you")
    yield "nudged", bo.window
    ana.press("Give 30 seconds")
    bo.sees("started the clock")
    yield "hurried", bo.window
    with _faking(ana, conflict=Conflict(bo.laptop.key, 2, 5, yours_to_settle=True)):
        yield "two-copies", ana.window
    with _faking(bo, conflict=Conflict(ana.laptop.key, 5, None, yours_to_settle=False)):
        yield "two-copies-waiting", bo.window
    with _faking(ana, handing_over_to=bo.laptop.key):
        yield "handing-over", ana.window
    ana.laptop.events.answered.emit(Refusal.of(TableWhy.HAND_OVER_FAILED, name=HARD_NAMES[3]))
    yield "hand-over-failed", ana.window
    bo.laptop.events.set_aside.emit()
    bo.laptop.events.changed.emit()
    yield "set-aside", bo.window
    cy = windows.launch("Cy")
    with _faking(cy, identity_in_use=True):
        yield "copied-profile", cy.window


TOURS = {
    **{
        tour.__name__: tour
        for tour in (home, decks, knock_over_a_page, nearby, recovery, rare_news)
    },
    **{game: partial(table, game=game) for game in games()},
    **{f"{game}-shared": partial(pass_round, game=game) for game in games()},
}
