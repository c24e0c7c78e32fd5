import sys
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

import pytest

from tests.loopback import until
from whatgui.cli import sleep_inhibitor
from whatgui.table.protocol import requests


@pytest.fixture
def held(monkeypatch):
    """The requests that the desktop holds now."""
    names = []

    @contextmanager
    def hold(name, **_settings):
        names.append(name)
        yield SimpleNamespace(active_method="a stand-in for the desktop")
        names.remove(name)

    for mode in ("running", "presenting"):
        monkeypatch.setattr(f"wakepy.keep.{mode}", partial(hold, mode))
    monkeypatch.setitem(sys.modules, "appnope", SimpleNamespace(nope_scope=partial(hold, "no nap")))
    monkeypatch.setattr(sleep_inhibitor, "sys", SimpleNamespace(platform="linux"))
    return names


def wait_for_ticks(runtime):
    ticks = []
    runtime.ticked.connect(lambda: ticks.append(1))
    until(lambda: len(ticks) > 1)


def test_without_a_window_the_host_alone_stays_awake_and_only_during_a_game(loopback, held):
    everybody = loopback.table("cup", max_rounds=1)
    wait_for_ticks(everybody[0])
    assert held == []
    loopback.order(everybody[0], requests.Start())
    until(lambda: held)
    wait_for_ticks(everybody[1])
    assert held == ["running"]
    loopback.autoplay(*everybody)
    until(lambda: not held)


@pytest.mark.parametrize(
    ("platform", "expected"), [("win32", ["presenting"]), ("darwin", ["no nap", "presenting"])]
)
def test_a_window_keeps_its_display_on_while_at_a_table(loopback, held, platform, expected):
    sleep_inhibitor.sys.platform = platform
    (host,) = loopback.table("cup", ["Ana"])
    tv = loopback.laptop("TV", has_window=True)
    wait_for_ticks(tv)
    assert held == []
    loopback.seat(host, tv, watch=True)
    until(lambda: held == expected)
    tv.laptop.leave()
    until(lambda: not held)
