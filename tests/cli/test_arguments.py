import re
from pathlib import Path

import pytest

from whatgui import __version__
from whatgui.cli.arguments import parse
from whatgui.rules.catalog import games

HOST = "host --headless --game"


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [
        ("dance", "invalid choice"),
        ("join --std", "--std"),
        ("join --stdio --bot", "not allowed with"),
        ("deck", "ACTION"),
        ("host --headless", "needs --game and --players"),
        ("host --headless --game cup", "needs --game and --players"),
        ("host --players 2", "goes with --headless"),
        ("host --headless --resume --bots 1", "no table options"),
        ("host --headless --resume --seed 0", "no table options"),
        (f"{HOST} cup --players -1", "whole number"),
        (f"{HOST} cup --players ²", "whole number"),
        (f"{HOST} cup --players 0000000005000", "whole number"),
        (f"{HOST} cup --players 2 --seed x", "--seed"),
        (f"{HOST} cup --players 2 --stand-in-after nan", "seconds"),
        (f"{HOST} cup --players 2 --stand-in-after=-1", "seconds"),
        ("--port 0 doctor", "1 to 65535"),
        ("doctor --port 65536", "1 to 65535"),
    ],
)
def test_wrong_grammar_gets_one_line(typed, blamed, capsys):
    with pytest.raises(SystemExit) as stopped:
        parse(typed.split())
    said = capsys.readouterr()
    assert (stopped.value.code, said.out, said.err.count("\n")) == (2, "", 1)
    assert blamed in said.err


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [
        ("host --headless", "needs --game and --players"),
        (f"{HOST} chess --players 2", ", ".join(games())),
        (f"{HOST} cup --players 4 --bots 3", "2 to 6 players"),
        (f"{HOST} what --players 3 --option rounds", "KEY=VALUE"),
        (f"{HOST} what --players 3 --option rounds=0", "rounds"),
        (f'{HOST} what --players 3 --option rounds="\\ud800"', "not text"),
        (f'{HOST} cup --players 3 --option cards={{"\\ud800":1}}', "not text"),
        (f"{HOST} what --players 3 --deck nowhere.txt", "nowhere.txt"),
        ("host --headless --resume", "no unfinished game"),
        ("join --bot --interface nothing0", "no interface 'nothing0'.*loopback"),
        ("join --bot 127.0.0.1:99999", "not an address"),
        ("join --stdio --name=\u200b", "Type a name"),
        (f"join --bot --profile {Path(__file__).name}", "Cannot use the profile"),
    ],
)
def test_what_cannot_be_used_gets_one_message(computer, typed, blamed, monkeypatch):
    monkeypatch.chdir(Path(__file__).parent)
    process = computer.run(*typed.split())
    assert re.search(blamed, process.complaint())
    assert (process.errors.count("\n"), process.lines, process.said) == (1, [], "")


@pytest.mark.parametrize("command", ["", "host", "join", "deck", "deck check", "doctor"])
def test_help_and_version_work_everywhere(command, capsys):
    for flag, expected in (("--help", "--profile"), ("--version", f"whatgui {__version__}")):
        with pytest.raises(SystemExit) as stopped:
            parse([*command.split(), flag])
        assert stopped.value.code == 0
        assert expected in capsys.readouterr().out


@pytest.mark.parametrize("command", ["host", "join", "deck check x", "doctor"])
def test_common_flags_stand_on_either_side_of_the_command(command):
    flags = ["--profile", "p", "--port", "9", "--verbose", "--interface", "a", "--interface", "b"]
    for cut in (0, 4, 7, 9):
        args = parse([*flags[:cut], *command.split(), *flags[cut:]])
        assert (args.profile, args.port, args.verbose) == (Path("p"), 9, True)
        assert args.interfaces == ["a", "b"]


def test_the_environment_counts_where_no_flag_is_given(monkeypatch):
    monkeypatch.setenv("WHATGUI_INTERFACES", "a, Wi-Fi 2,")
    monkeypatch.setenv("WHATGUI_PROFILE", "somewhere")
    args = parse([])
    assert (args.interfaces, args.profile) == (["a", "Wi-Fi 2"], Path("somewhere"))


@pytest.mark.parametrize("command", ["host", "join", "deck check", "doctor"])
def test_the_manual_names_every_flag(command, capsys):
    with pytest.raises(SystemExit):
        parse([*command.split(), "--help"])
    manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
    flags = set(re.findall(r"(?<=  )--[a-z-]+", capsys.readouterr().out))
    assert "--port" in flags
    assert {flag for flag in flags if f"`{flag}" not in manual} == set()
