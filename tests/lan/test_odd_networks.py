"""Networks on which a laptop has an address, and still cannot search."""

import pytest

from tests.cli.playing import finish, length
from tests.cli.sizes import slow

IPV6 = "address add 2001:db8::7/64 dev wlan0 nodad"


def readdress(laptop, *commands):
    laptop.net.ip("address flush dev wlan0", *commands)
    return laptop


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ([IPV6], "only IPv6"),
        pytest.param([IPV6, "address add 192.0.0.2/32 dev wlan0"], "only IPv6", marks=slow),
        pytest.param([IPV6, "address add 169.254.3.4/16 dev wlan0"], "only IPv6", marks=slow),
        (["address add 192.0.2.7/32 dev wlan0"], "does not let laptops search"),
        pytest.param([], "not on a network", marks=slow),
    ],
)
def test_the_true_cause_is_given(wifi, commands, cause):
    laptop = readdress(wifi.laptop(), *commands)
    joining, doctor = laptop.join("Ana", hurried=True), laptop.run("doctor")
    assert cause in joining.complaint()
    assert doctor.exit_code() == 0
    (problem,) = (line for line in doctor.said.splitlines() if "PROBLEM" in line)
    assert cause in problem


@slow
def test_with_a_subnet_each_the_typed_address_works(wifi):
    hosts, guests = wifi.laptop(), wifi.laptop()
    for each in (hosts, guests):
        readdress(each, f"address add {each.ip}/32 dev wlan0", "route add default dev wlan0")
    host = hosts.host("cup", 1, "--bots", 1, *length("cup", 1))
    finish(host, guests.join("Ana", "--bot", hosts.ip))
