"""Finding a table on awkward networks."""

import sys

import pytest

from tests.cli.playing import finish, length
from tests.cli.processes import Process
from tests.cli.sizes import slow
from tests.lan.evening import FEWEST
from whatgui.net import ports

CLUTTER = (
    "link add name docker0 up type bridge",
    "address add 198.51.100.1/24 broadcast + dev docker0",
    "tuntap add name tun0 mode tun",
    "address add 203.0.113.2/32 dev tun0",
    "link set tun0 up",
    "route add default dev tun0",
)
SQUATTER = f"""import socket
taken = socket.socket(type=socket.SOCK_DGRAM)
taken.bind(("", {ports.DEFAULT_PORT}))
print('{{"event": "squatting"}}')
input()"""


def second_address(laptop, number):
    laptop.net.ip(f"address add 203.0.113.{128 + number}/25 broadcast + dev wlan0")


@pytest.mark.parametrize("game", FEWEST)
def test_each_game_is_found_and_finished_through_firewalls_opened_as_advised(wifi, game):
    laptops = [wifi.laptop() for _ in range(3)]
    block = ports.block(ports.DEFAULT_PORT)
    for laptop in laptops:
        opened = f"meta l4proto {{ tcp, udp }} th dport {block[0]}-{block[-1]} accept"
        laptop.net.filter("input", "ct state established accept", opened, "drop")
    bots = [laptop.join("Sam", "--bot") for laptop in laptops[1:]]
    host = laptops[0].host(game, 2, "--bots", 1, *length(game, 3))
    finish(host, *bots)
    assert {bot.latest["you"] for bot in bots} == {0, 1}


@slow
def test_a_table_is_found_once_past_docker_a_vpn_and_a_dead_address(wifi):
    hosts, guests = wifi.laptop(*CLUTTER), wifi.laptop(*CLUTTER)
    second_address(hosts, 1)
    second_address(guests, 2)
    # Either address may answer the query first, so the dead one is whichever is called first.
    first_called = "meter first size 1 { ip daddr counter }"
    hosts.net.filter("input", f"iifname wlan0 meta l4proto tcp {first_called} counter drop")
    host = hosts.host("cup", 1, "--bots", 1, *length("cup", 1))
    bot = guests.join("Ana", "--bot")
    finish(host, bot)
    assert hosts.net.counted() > [0], "the dead address was never tried"


@slow
def test_each_obstacle_is_named_by_join_and_by_the_doctor(wifi):
    hosts, deaf, walled, gagged, offline = (wifi.laptop() for _ in range(5))
    lucky = wifi.laptop(*CLUTTER)
    hosts.net.filter(
        "input",
        f"ip saddr {deaf.ip} meta pkttype broadcast drop",
        f"ip saddr {walled.ip} meta l4proto tcp drop",
    )
    gagged.net.filter("output", "meta l4proto udp drop")
    offline.net.ip("link set wlan0 down")
    host = hosts.host("cup", 1, "--bots", 1, *length("cup", 1))
    cases = [
        (walled, "but cannot connect. The host's firewall", "but cannot connect"),
        (deaf, "A guest network, a VPN or a firewall", "No table answers"),
        (gagged, "allow Local Network", "may not send to the network"),
        (offline, "not on a network", "not on a network"),
    ]
    runs = [
        (each.join("Ana", hurried=each is not walled), each.run("doctor")) for each, *_ in cases
    ]
    well = lucky.run("doctor")
    for (_, complaint, problem), (join, doctor) in zip(cases, runs, strict=True):
        assert complaint in join.complaint()
        assert doctor.exit_code() == 0
        assert problem in doctor.said.split("PROBLEM")[1].splitlines()[0]
    assert well.exit_code() == 0
    assert "PROBLEM" not in well.said and well.said.count("table answers") == 1
    assert "A VPN is on" in well.said and "Virtual machines (docker0)" in well.said

    finish(host, deaf.join("Ana", "--bot", hosts.ip))


@slow
def test_nothing_is_sent_outside_the_named_interfaces(wifi):
    other, laptop = wifi.laptop(), wifi.laptop(*CLUTTER)
    laptop.net.filter("output", "meta nfproto ipv4 oifname != lo ip protocol != igmp counter")
    laptop.net.filter("input", f"ip saddr {other.ip} meta l4proto udp counter")
    confined = ("--interface", "loopback")
    host = laptop.host("cup", 1, "--bots", 1, *length("cup", 1), *confined)
    doctor = laptop.run("doctor", *confined)
    typing = laptop.join("Bo", other.ip, *confined, hurried=True)
    assert "No table found" in other.join("Cy", hurried=True).complaint()
    assert "No table answered" in typing.complaint()
    assert doctor.exit_code() == 0 and "is on this laptop" in doctor.said
    finish(host, laptop.join("Ana", "--bot", "localhost", *confined))
    sent, heard = laptop.net.counted()
    assert sent == 0 < heard


@slow
def test_a_host_whose_port_is_taken_says_so_and_is_reached_by_address(wifi):
    hosts = wifi.laptop()
    squatter = Process([*hosts.prefix, sys.executable, "-uc", SQUATTER], None, None)
    hosts.processes.append(squatter)
    squatter.expect("squatting")
    host, doctor = hosts.host("cup", 1, "--bots", 1, *length("cup", 1)), hosts.run("doctor")
    assert doctor.exit_code() == 0 and "is taken or forbidden" in doctor.said
    finish(host, wifi.laptop().join("Ana", "--bot", f"{hosts.ip}:{host.lines[0]['port']}"))
    assert "guests must type the address" in host.errors


@slow
def test_two_tables_on_one_wifi_are_listed_and_never_mix(wifi):
    first, second, guests = wifi.laptop(), wifi.laptop(), wifi.laptop()
    cup = first.host("cup", 1, "--bots", 1, *length("cup", 1))
    what = second.host("what", 1, "--bots", 2, *length("what", 1))
    listed = sorted(line.split()[0] for line in guests.join("Ana").complaint().splitlines()[1:])
    assert listed == [f"{laptop.ip}:{ports.DEFAULT_PORT}" for laptop in (first, second)]
    bots = [guests.join("Ana", "--bot", address) for address in listed]
    finish(cup, bots[0])
    finish(what, bots[1])
