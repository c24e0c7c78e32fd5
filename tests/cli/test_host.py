import signal
import subprocess
import sys

import pytest

from tests.cli.playing import act, finish, length, next_up, play, seated
from tests.cli.processes import TIMEOUT, until
from tests.cli.sizes import slow

DESKTOP = {"WAKEPY_FAKE_SUCCESS": "1"}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and shell")


def test_a_seed_gives_the_same_game_and_another_seed_another(computer):
    options = ("--bots", 4, "--option", "chips=30", "--option", "max_rounds=20", "--seed")
    hosts = [computer.host("cup", 0, *options, seed) for seed in (7, 7, -(10**30))]
    same, again, other = (finish(host) for host in hosts)
    assert same == again != other


def test_options_reach_the_game_and_bots_sit_after_the_players(computer):
    options = ("chips=7", "max_rounds=1", "cards.spy=0", "cards.swap=6", "first=2")
    host = computer.host("cup", 1, "--bots", 2, *(f"--option={each}" for each in options))
    bot = computer.join("Ana", "--bot", "--level", "sharp")
    finish(host, bot)
    first = bot.views[0]
    assert (first["you"], first["players"][0], len(first["players"])) == (0, "Ana", 3)
    assert (first["view"]["chips"], first["view"]["starter"]) == ([6, 6, 6], 2)
    assert (first["view"]["mix"].get("spy", 0), first["view"]["mix"]["swap"]) == (0, 6)
    assert set(bot.events) == {"joined", "view", "over"}


def test_a_full_table_turns_a_player_away_and_waits_only_so_long_for_the_end_to_be_seen(computer):
    host = computer.host("cup", 2, *length("cup", 1), "--stand-in-after", 0, hurried=True)
    ana, bo = seated([computer.join("Ana"), computer.join("Bo")])
    late = computer.join("Cy")
    assert "full" in late.complaint()
    assert [line["code"] for line in late.lines] == ["table_full"]

    bo.kill()
    play([ana])
    finish(host, ana)


@posix_only
def test_a_stopped_host_resumes_with_its_deck_and_the_same_secrets(computer, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("What does _____ hide in the shed?\n")
    host = computer.host("what", 1, "--bots", 2, *length("what", 2), "--deck", deck)
    player = computer.sit("Ana")
    play([player], stop_at={"phase": "write"})
    until(lambda: player.view["waiting_on"] == [0], player)
    before = player.view
    host.popen.send_signal(signal.SIGTERM)
    assert host.exit_code() == 128 + signal.SIGTERM
    player.expect("link", state="lost")
    assert player.ask({"type": "write", "text": "hello?"})["code"] == "link_lost"

    deck.unlink()
    mark = len(player.lines)
    host = computer.resume(host)
    assert player.expect("view", epoch=2)["view"] == before
    assert player.lines[mark] == {"event": "link", "state": "connected"}
    play([player])
    finish(host, player)
    assert "in the shed?" in player.views[-2]["view"]["question"]
    again = computer.run("host", "--headless", "--resume", profile=host.profile)
    assert "no unfinished game" in again.complaint()


@posix_only
def test_a_player_who_is_stopped_gets_the_seat_back(computer):
    host = computer.host("cup", 1, "--bots", 1, "--verbose", env=DESKTOP)
    player = computer.sit("Ana")
    act(next_up([player]))
    next_up([player])
    player.popen.send_signal(signal.SIGINT)
    assert (player.exit_code(), player.errors) == (128 + signal.SIGINT, "")
    until(lambda: "Keeping awake: WakepyFakeSuccess" in host.errors, host)

    # With no standard input at all, as a service is started.
    computer.prefix = ("sh", "-c", 'exec "$@" <&-', "sh")
    again = computer.sit("Somebody else", profile=player.profile)
    assert again.expect("view") | {"seq": 0} == player.latest | {"seq": 0}


@slow
def test_nobody_stands_in_while_everybody_is_absent(computer):
    host = computer.host("cup", 1, "--bots", 1, "--stand-in-after", 0, "--verbose")
    player = computer.sit("Ana")
    act(next_up([player]))
    next_up([player]).kill()
    until(lambda: "is away" in host.errors, host)
    assert computer.sit("Ana", profile=player.profile).expect("view")["view"] == player.view


def test_a_closed_pipe_ends_the_process_quietly(computer, tmp_path):
    computer.host("cup", 1, "--bots", 1, *length("cup", 500))
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command, env = computer.command("join", "--bot"), computer.environment(tmp_path / "bot")
    with subprocess.Popen(command, env=env, **pipes) as bot:
        try:
            assert bot.stdout.readline() == b'{"event": "joined", "you": 0}\n'
            bot.stdout.close()
            assert (bot.wait(TIMEOUT), bot.stderr.read()) == (1, b"")
        finally:
            bot.kill()
