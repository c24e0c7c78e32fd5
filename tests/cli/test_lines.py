"""The JSON lines of whole games."""

import json
from pathlib import Path

import pytest

from tests.cli.playing import NAMES, act, finish, length, move, next_up, play, seated
from tests.cli.processes import until

PRIVATE = {"what": ("card", "sheet"), "cup": ("die",)}
PHASES = {
    "what": {"ask", "write", "read", "pick", "guess", "reveal", "over"},
    "cup": {"shake", "draw", "choose", "reveal", "over"},
}
MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"


@pytest.mark.parametrize(("game", "seats"), [("what", 3), ("cup", 2)])
def test_each_action_gives_every_seat_and_a_late_watcher_one_view(computer, port, game, seats):
    host = computer.host(game, seats, *length(game, 2))
    players = [computer.sit(name) for name in NAMES[:seats]]
    act(next_up(players))
    watcher = computer.sit("Wes", "--watch")
    actions = 1
    while player := next_up([*players, watcher]):
        act(player)
        actions += 1
    scores, winners = finish(host, watcher, *players)

    assert host.lines[0] == {"event": "listening", "port": port}
    assert host.events == ["listening", "over"]
    assert scores == players[0].view["scores" if game == "what" else "chips"]
    assert winners == [seat for seat, score in enumerate(scores) if score == max(scores)]
    numbers = [line["seq"] for line in players[0].views]
    assert numbers == sorted(set(numbers))
    for seat, player in enumerate(players):
        assert player.events == ["joined", *["view"] * (1 + actions), "over"]
        assert player.lines[0] == {"event": "joined", "you": seat}
        assert player.lines[-1]["fair"] is (True if game == "cup" else None)
        assert [line["seq"] for line in player.views] == numbers
        assert {line["view"]["phase"] for line in player.views} == PHASES[game]
        assert player.errors == ""
        for line in player.views:
            head = {"event": "view", "epoch": 1, "you": seat, "game": game}
            whole = head | {"players": list(NAMES[:seats]), "seq": line["seq"]}
            assert line == whole | {"view": line["view"]}

    assert watcher.events == ["joined", *["view"] * actions, "over"]
    assert {line["you"] for line in watcher.lines[:-1]} == {None}
    assert {line["view"][field] for line in watcher.views for field in PRIVATE[game]} == {None}
    manual = MANUAL.read_text(encoding="utf-8")
    assert [field for field in watcher.view if f"`{field}`" not in manual] == []


def test_bad_lines_are_refused_and_the_game_goes_on(computer):
    host = computer.host("what", 1, "--bots", 2, *length("what", 2), "--option", "first=0")
    player = computer.sit("Ana")
    dealt = player.expect("view")["view"]
    for line, code in [
        (b"", "malformed"),
        (b"hello", "malformed"),
        (b"\xff\xfe\x00", "malformed"),
        (b"[" * 60_000, "malformed"),
        (b'{"type": "ask", "x": ' + b"[" * 60_000, "malformed"),
        (b'{"type": "ask", "name": "\\ud800"}', "malformed"),
        (b'{"type": "take_over", "insist": 7}', "malformed"),
        (b"x" * 5_000_000, "too_big"),
        ({}, "malformed"),
        ({"type": "shake"}, "malformed"),
        ({"type": "last_round"}, "malformed"),
        ({"type": "ask", "category": "one"}, "malformed"),
        ({"type": "ask", "category": 10**30}, "wrong_category"),
        ({"type": "ask", "category": 3}, "wrong_category"),
        ({"type": "ask", "category": 1, "name": "x" * 20_000}, "too_big"),
        ({"type": "next"}, "wrong_phase"),
        ({"type": "take_over"}, "host_is_here"),
    ]:
        answer = player.ask(line)
        assert (answer["event"], answer.get("code")) == ("refused", code), repr(line)[:40]
        assert set(answer) == {"event", "code", "reason"} and 10 < len(answer["reason"]) < 300
    assert [line["view"] for line in player.views] == [dealt]

    as_windows_sends_it = b"\xef\xbb\xbf" + json.dumps(move(player.latest)).encode() + b"\r"
    assert player.ask(as_windows_sends_it)["view"]["phase"] == "write"
    until(lambda: player.view["waiting_on"] == [0], player)
    assert player.ask({"type": "ask", "category": 1})["event"] == "refused"
    assert player.ask({"type": "write", "text": "x" * 141})["code"] == "long_response"
    play([player])
    finish(host, player)


def test_lines_sent_ahead_are_taken_one_at_a_time(computer):
    host = computer.host("cup", 2, *length("cup", 1), "--option", "first=0")
    ana = computer.sit("Ana")
    assert ana.ask({"type": "shake"})["code"] == "no_game"
    bo = computer.sit("Bo")
    seated([ana, bo])
    before = len(ana.lines)
    ana.send(b'{"type": "shake"}\n{"type": "shake"}\nnonsense')
    ana.expect("refused", code="malformed")
    answers = [line.get("code", line["event"]) for line in ana.lines[before:]]
    assert answers == ["view", "already_shaken", "malformed"]

    play([ana, bo], stop_at={"phase": "draw"})
    refusal = {"event": "refused", "code": "not_your_turn", "reason": "It is Ana's turn."}
    assert bo.ask({"type": "draw"}) == refusal

    play([ana, bo], stop_at={"phase": "reveal"})
    next_up([ana, bo]).send(b'{"type": "next"}\n' * 20)
    finish(host, ana, bo)


def test_words_arrive_as_written_in_an_ascii_locale(computer, tmp_path):
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    deck = tmp_path / "deck.txt"
    deck.write_text("Qu’est-ce que _____ cache à Zürich ?\n", encoding="utf-8")
    options = ("--option", "first=0", "--option", "rounds=5", "--deck", deck)
    computer.host("what", 1, "--bots", 2, *options, env=plain)
    player = computer.sit("Zoë 🎲", env=plain)
    play([player], stop_at={"round": 2, "phase": "write"})
    assert player.latest["players"][0] == "Zoë 🎲"
    assert player.view["question"].startswith("Qu’est-ce que ")

    text = 'R&D <s>"مرحبا"\\'
    player.send(json.dumps({"type": "write", "text": text}, ensure_ascii=False).encode())
    until(lambda: player.view["sheet"][1] == text, player)
    play([player], stop_at={"round": 4, "phase": "ask"})
    assert player.ask({"type": "ask"})["code"] == "needs_category"
    assert player.ask({"type": "ask", "category": 2})["code"] == "needs_name"
    asked = player.ask({"type": "ask", "category": 2, "name": "Ada"})["view"]["question"]
    assert asked == "Qu’est-ce que Ada cache à Zürich ?"
