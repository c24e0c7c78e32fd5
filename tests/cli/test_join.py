from tests.cli.playing import finish, length, seated
from tests.net.strangers import foreign_table
from whatgui.table.protocol.messages import PROTOCOL


def test_several_tables_are_listed_and_each_is_reached_by_its_port(computer, port):
    hosts = {
        "cup": computer.host("cup", 1, "--bots", 1, *length("cup", 1)),
        "what": computer.host("what", 1, "--bots", 2, *length("what", 1)),
    }
    addresses = {game: f"127.0.0.1:{host.lines[0]['port']}" for game, host in hosts.items()}
    with foreign_table(port, PROTOCOL + 1, "Zed\x1b[2J"):
        listed = computer.join("Ana").complaint().splitlines()[1:]
    assert len(listed) == 3
    assert any("Zed?[2J" in line and "Update this laptop" in line for line in listed)
    for game, address in addresses.items():
        assert any(address in line and game in line for line in listed)

    bots = {game: computer.join("Ana", "--bot", address) for game, address in addresses.items()}
    for game, bot in bots.items():
        finish(hosts[game], bot)
        assert {line["game"] for line in bot.views} == {game}


def test_with_no_table_it_gives_up_and_says_what_to_try(computer):
    searching = computer.join("Ana", hurried=True)
    asking = computer.join("Bo", "localhost", hurried=True)
    doctor = computer.run("doctor", env={"PYTHONIOENCODING": "ascii"})
    complaint = searching.complaint()
    assert all(cause in complaint for cause in ("guest network", "VPN", "firewall", "address"))
    assert "No table answered at 127.0.0.1" in asking.complaint()
    assert doctor.exit_code() == 0
    assert "PROBLEM  No table answers" in doctor.said and doctor.said.isascii()
    assert not doctor.profile.exists()


def test_a_table_of_an_older_version_says_who_must_update(computer, port):
    with foreign_table(port, PROTOCOL - 1, "Zed"):
        assert "Its host must update" in computer.join("Ana").complaint()


def test_a_profile_in_use_gives_its_lowest_free_identity_and_locks_die(computer):
    host = computer.host("cup", 2)
    first = computer.sit("Sam", profile=host.profile)
    second = computer.sit("sam ", profile=host.profile)
    assert seated([second, first]) == [first, second]
    assert first.latest["players"] == ["Sam", "sam 2"]
    first.kill()
    assert computer.sit("Sam", profile=host.profile).expect("view")["you"] == 0
