from tests.loopback import until
from whatgui.table.protocol import requests
from whatgui.ui.kit import sound

SEED = 4
"""Bo turns over GAME OVER, and Ana wins the round."""


def test_a_laptop_chimes_for_its_turn_and_not_to_tell_who_won(windows, monkeypatch):
    host, _ = windows.loopback.table("cup", ("Ana", "Bo"), seed=SEED)
    guest, chimes = windows.open(host).guest, []
    monkeypatch.setattr(sound, "play", lambda name, **_: chimes.append((name, guest.view.phase)))
    windows.loopback.order(host, requests.Start())
    while until(lambda: guest.view).phase != "reveal":
        mover = guest.view.waiting_on[0]
        windows.loopback.order(host, requests.StandIn(guest.table.match.seats[mover]))
    assert (mover, guest.view.waiting_on) == (1, (0,))
    assert {phase for name, phase in chimes if name == "turn"} == {"draw"}
