from ipaddress import IPv4Interface

import pytest

from tests.ui.screens.doctor.reports import DOCKER, VPN, WIFI, report, table
from whatgui.ui.screens.doctor.findings import Severity, as_text, diagnose, main_finding
from whatgui.ui.screens.doctor.steps import firewall_steps

SELF_ASSIGNED = WIFI._replace(address=IPv4Interface("169.254.3.4/16"))


@pytest.mark.parametrize(
    ("changes", "system", "title", "advice"),
    [
        ({"interfaces": ()}, "linux", "not on a network", "hotspot"),
        ({"interfaces": (DOCKER, VPN)}, "linux", "not on a network", "VPN (tun0)"),
        ({"interfaces": (), "fault": "ipv6_only"}, "linux", "only IPv6", "needs IPv4"),
        ({"fault": "no_broadcast", "sent": False}, "linux", "let laptops search", "Type the"),
        ({"sent": False}, "darwin", "may not send", "Local Network"),
        ({"sent": False}, "win32", "may not send", "VPN"),
        ({"heard_self": False}, "win32", "its own search", "Allow an app through firewall"),
        ({}, "darwin", "No table answers", "Allow incoming connections"),
        ({}, "linux", "No table answers", "Guest networks"),
        ({"others": 2}, "linux", "No table answers", "this Wi-Fi is fine"),
        ({"tables": (table("Bo", "unreachable"),)}, "linux", "cannot connect", "on Bo’s laptop"),
        ({"tables": (table("Bo", "update_here"),)}, "linux", "newer", "on this laptop"),
        ({"tables": (table("Bo", "update_there"),)}, "linux", "older", "Bo must update"),
    ],
)
def test_the_first_fault_is_named_with_its_cure(changes, system, title, advice):
    finding = main_finding(diagnose(report(**changes), str, system))
    assert finding.severity is Severity.PROBLEM
    assert title in finding.title and advice in finding.advice


def test_what_may_do_no_harm_is_only_noted():
    odd = report(interfaces=(SELF_ASSIGNED, VPN), port_free=False, tables=(table("{Bo}"),))
    findings = diagnose(odd, str)
    assert [each.title for each in findings if each.severity is not Severity.OK] == [
        "The network gave this laptop no address",
        "A VPN is on",
        "Port 24317 is taken or forbidden",
    ]
    assert main_finding(findings).title == "{Bo}’s table answers"
    assert "PROBLEM" not in as_text(findings)


def test_a_host_is_shown_its_own_firewalls_steps():
    finding = main_finding(diagnose(report(tables=(table("Bo", here=True),)), str, "win32"))
    assert "192.0.2.7:24317" in finding.advice and "Windows Security" in finding.advice


@pytest.mark.parametrize(
    ("installed", "step"),
    [
        ("ufw", "sudo ufw allow 9000:9015/udp"),
        ("firewall-cmd", "sudo firewall-cmd --add-port=9000-9015/tcp"),
        (None, "ports 9000 to 9015"),
    ],
)
def test_linux_gets_the_commands_of_the_firewall_that_it_has(installed, step, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda program, path: program == installed)
    assert step in firewall_steps(9000, "linux")
