"""Two laptops and two real phones at one real table, from the QR code to the podium."""

import pytest

from tests.cli.sizes import slow
from tests.loopback import until
from tests.ui.conftest import default_comfort, themed, windows  # noqa: F401
from tests.ui.driver import plain
from tests.web.hands import has_result, sit, tap_something
from whatgui.presenter import waiting
from whatgui.table.protocol import requests

pytestmark = slow


class Evening:
    """Ana hosts and goes first, Bo has the other laptop, and Cy and Di have phones."""

    def __init__(self, windows, phones, game, **options):  # noqa: F811
        laptops = windows.loopback.table(game, ("Ana", "Bo"), seed=1, first=0, **options)
        self.ana, self.bo = (windows.open(each) for each in laptops)
        self.cy, self.di = self.phones = phones(), phones()
        self._loopback = windows.loopback
        self.ana.running.browsers.set_enabled(True)
        for phone, name in zip(self.phones, ("Cy", "Di"), strict=True):
            sit(phone, self.ana.running.browsers.url, name)

    @property
    def view(self):
        return self.ana.guest.public_view

    def order(self, body):
        assert self._loopback.order(self.ana.running, body) is None

    def play_until(self, done, seats=range(4)):
        """Only these seats move, and only one at a time, so that no moment is missed."""
        moves = self.ana.move, self.bo.move, self._on_phone(self.cy), self._on_phone(self.di)

        def step():
            while not (self.view and done(self.view)):
                awaited = self.view.waiting_on if self.view else ()
                if not any(moves[seat]() for seat in awaited if seat in seats):
                    return False
            return True

        until(step, 120)

    @staticmethod
    def _on_phone(phone):
        return lambda: tap_something(phone)


@pytest.fixture
def evening(windows, phones):  # noqa: F811
    return lambda game, **options: Evening(windows, phones, game, **options)


def test_a_nudge_likes_the_reveal_and_owning_up_reach_every_screen(evening, monkeypatch):
    table = evening("what", rounds=1)
    ana, bo, cy, di = table.ana, table.bo, table.cy, table.di
    ana.press("Start")
    table.play_until(lambda view: (view.phase, view.waiting_on) == ("write", (3,)), range(3))
    with monkeypatch.context() as patch:
        patch.setattr(waiting, "usual_wait", lambda _guest: 0)
        cy.press("nudge")
    until(lambda: "Cy nudges you" in plain(di.text()))

    table.play_until(lambda view: view.phase == "read")
    cy.press("like-0")
    bo.press("Like")
    di.wait_for_text("2 likes")

    table.play_until(lambda view: view.reveal_is_held)
    cy.wait_for_text("And it was written by…")
    ana.press("Reveal the author")
    author = until(lambda: table.view.author is not None and table.view).author
    name, phone, other = ("Di", di, cy) if author == 2 else ("Cy", cy, di)
    phone.press("own-up")
    bo.sees(f"{name} owns up to “phone answer")
    until(lambda: f"{name} owns up" in plain(other.text()))

    table.play_until(lambda view: view.phase == "over")
    cy.wait("document.querySelector('h1').innerText == 'Your favourites'")
    assert not has_result(cy), "the laptops have not named the winner yet"
    until(lambda: has_result(cy))
    assert "2 likes" in cy.text()


def test_a_phone_hears_that_a_bot_shook_for_it_and_plays_on_to_the_story(evening):
    table = evening("cup", max_rounds=1)
    table.ana.press("Start")
    until(lambda: table.view)
    table.order(requests.StandIn(table.ana.guest.table.match.seats[2]))
    table.cy.wait_for_text("A bot played for you")
    assert "A bot" not in table.di.text()

    table.play_until(lambda view: len(view.log) == 3)
    table.cy.wait("!document.body.innerText.includes('A bot')")
    table.play_until(lambda view: view.phase == "reveal")
    table.cy.wait("document.querySelector('main .paper')")
    table.play_until(lambda view: view.phase == "over")
    until(lambda: has_result(table.cy) and has_result(table.di))
