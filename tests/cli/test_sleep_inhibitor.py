from contextlib import contextmanager
from types import SimpleNamespace

from tests.loopback import until
from whatgui.table.protocol import requests


def test_the_host_alone_stays_awake_and_only_during_a_game(loopback, monkeypatch):
    holds = []

    @contextmanager
    def running(on_fail):
        holds.append("taken")
        yield SimpleNamespace(active_method="a stand-in for the desktop")
        holds.append("released")

    monkeypatch.setattr("wakepy.keep.running", running)
    everybody = loopback.table("cup", max_rounds=1)
    ticks = []
    everybody[0].ticked.connect(lambda: ticks.append(1))
    until(lambda: len(ticks) > 1)
    assert holds == []
    loopback.order(everybody[0], requests.Start())
    until(lambda: holds)
    loopback.autoplay(*everybody)
    until(lambda: "released" in holds)
    assert holds == ["taken", "released"]
