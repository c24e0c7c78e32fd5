"""What somebody on the same Wi-Fi can read and do."""

import logging
import sys
from itertools import combinations

import pytest
from msgspec import Raw

from tests.loopback import until
from whatgui.cli import log
from whatgui.net.keys import TOPIC_BYTES, FrameCipher, Identity
from whatgui.rules.catalog import games
from whatgui.table.protocol import messages as m
from whatgui.table.protocol import requests as r
from whatgui.table.server import TableServer

SHORT = {"what": {"rounds": 2}, "cup": {"max_rounds": 1}}
"""Only to save time: any other game is played in full."""


def play_out(loopback, everybody, players):
    loopback.autoplay(*players)
    assert loopback.order(everybody[0], r.Start()) is None
    until(lambda: all(each.laptop.guest.keepsake for each in everybody))


@pytest.fixture
def log_file(tmp_path, monkeypatch):
    logger, file = logging.getLogger("whatgui"), tmp_path / "whatgui.log"
    handlers, level = list(logger.handlers), logger.level
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging, "raiseExceptions", logging.raiseExceptions)
    log.start(file, verbose=True)
    yield file
    logger.setLevel(level)
    for handler in set(logger.handlers) - set(handlers):
        logger.removeHandler(handler)
        handler.close()


@pytest.mark.parametrize("game", games())
def test_a_subscriber_to_everything_opens_only_its_own_frames(loopback, stranger, game):
    host, *guests = players = loopback.table(
        game, ("Anabel", "Bonnie", "Cyrano"), **SHORT.get(game, {})
    )
    watcher = loopback.laptop("Wesley")
    loopback.seat(host, watcher, watch=True)
    outsider = stranger(host)
    play_out(loopback, [*players, watcher], players)
    outsider.catch_up()

    assert outsider.messages == []
    wire = b"".join(outsider.frames)
    assert not any(word in wire for word in (b"Bonnie", b"waiting_on", b" " * 8))

    table = host.laptop.table
    laptops = [*guests, watcher]
    ciphers = [FrameCipher(Identity(each.profile.secret), table.host, table.id) for each in laptops]
    sizes = []
    for cipher in ciphers:
        own = [frame for frame in outsider.frames if frame.startswith(cipher.topic)]
        for other in (outsider.cipher, *(each for each in ciphers if each is not cipher)):
            assert not any(other.decrypt(other.topic + frame[TOPIC_BYTES:]) for frame in own)
        opened = [(m.read_down(cipher.decrypt(frame)), len(frame)) for frame in own]
        # An update sent again to one laptop is no change, so only the first of each counts.
        sizes.append({each.seq: size for each, size in opened[::-1] if isinstance(each, m.Update)})
    assert len(sizes[0]) > 15
    started = min(sizes[0]) + 1
    for one, other in combinations(sizes, 2):
        assert [one[seq] for seq in range(started, max(sizes[0]))] == [
            other[seq] for seq in range(started, max(sizes[0]))
        ]


def test_neither_a_stranger_nor_a_removed_player_can_act(loopback, stranger):
    host, bo, cy = loopback.table("cup")
    assert loopback.order(host, r.Remove(cy.laptop.key)) is None
    secret = cy.profile.secret
    loopback.stop(cy)
    assert loopback.order(host, r.Start()) is None
    before = until(lambda: bo.laptop.guest.view and bo.laptop.table)

    shake = r.Play(before.match.prompt, Raw(b'{"type": "shake"}'))
    for intruder in (stranger(host), stranger(host, secret)):
        intruder.send(m.Presence("Bo", bo.laptop.guest.me.colour, "seated"))
        for number, body in enumerate((shake, r.Remove(bo.laptop.key), r.Pause(True)), 100):
            intruder.send(m.Request(number, body))
        intruder.send(m.Presence("Bo", 0, "left"))
        intruder.catch_up()
        assert [each.refusal.code for each in intruder.heard(m.Denied)] == ["not_seated"] * 3
        assert not intruder.heard(m.Update)
    assert host.laptop.table == bo.laptop.table == before


@pytest.mark.parametrize("game", games())
def test_the_log_holds_no_secret_after_a_whole_game(loopback, log_file, game):
    everybody = loopback.table(game, ("Anabel", "Bonnie", "Cyrano"), **SHORT.get(game, {}))
    play_out(loopback, everybody, everybody)
    logged = log_file.read_text(encoding="utf-8")
    assert "Listening on 127.0.0.1" in logged and " DEBUG " in logged
    secrets = [each.profile.secret.hex()[:8] for each in everybody]
    for each in everybody:
        secrets += getattr(each.laptop.guest.view, "sheet", ())
    assert [secret for secret in (*secrets, "die", "seed", "{") if secret in logged] == []


def test_a_handlers_bug_is_logged_without_its_message_and_the_game_goes_on(
    loopback, log_file, logged_bugs, monkeypatch
):
    everybody = loopback.table("cup", **SHORT["cup"])
    on_frame, secret = TableServer.on_frame, "the die shows 11"

    def fail_once(hosting, key, frame):
        if key == everybody[0].laptop.key:
            return on_frame(hosting, key, frame)
        monkeypatch.setattr(TableServer, "on_frame", on_frame)
        raise KeyError(secret)

    monkeypatch.setattr(TableServer, "on_frame", fail_once)
    play_out(loopback, everybody, everybody)
    logged = log_file.read_text(encoding="utf-8")
    assert "in fail_once" in logged and "KeyError" in logged and secret not in logged
    assert len(logged_bugs) == 1
    logged_bugs.clear()
