"""A network check's report in plain words, for the page and the command alike."""

import sys
from collections.abc import Callable, Iterator
from enum import Enum, auto
from textwrap import fill
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QSysInfo

from whatgui import __version__
from whatgui.net.diagnostics import FoundTable, NetworkReport
from whatgui.net.interfaces import Interface
from whatgui.ui.screens.doctor.steps import firewall_steps, permission_steps

Quote = Callable[[str], str]
"""Makes somebody's name safe to show."""


class Severity(Enum):
    """How much a finding matters."""

    PROBLEM = auto()
    NOTE = auto()
    OK = auto()


class Finding(NamedTuple):
    """One thing that was checked, and what to do about it."""

    severity: Severity
    title: str
    advice: str


def diagnose(report: NetworkReport, quote: Quote, system: str = sys.platform) -> list[Finding]:
    """In the order in which things must work, so that the first fault is the one to mend."""
    findings = [_network(report), *_vpn(report)]
    if not report.interfaces or (report.fault and not report.tables):
        return findings
    firewall = firewall_steps(report.port, system)
    findings += [_sending(report, firewall, system), _port(report)]
    findings += [_table(table, quote(table.name), firewall) for table in report.tables]
    return findings if report.tables else [*findings, _no_table(report, firewall)]


def main_finding(findings: list[Finding]) -> Finding:
    """The first problem or, if there is none, the last finding."""
    return next((each for each in findings if each.severity is Severity.PROBLEM), findings[-1])


def as_text(findings: list[Finding]) -> str:
    marks = {
        Severity.PROBLEM: QCoreApplication.translate("Doctor", "PROBLEM"),
        Severity.NOTE: QCoreApplication.translate("Doctor", "note"),
        Severity.OK: QCoreApplication.translate("Doctor", "ok"),
    }
    width = max(map(len, marks.values())) + 2
    margin = " " * width
    lines = [f"WhatGUI {__version__}, {QSysInfo.prettyProductName()}"]
    for finding in findings:
        lines += ["", marks[finding.severity].ljust(width) + finding.title]
        lines += [
            fill(line, 79, initial_indent=margin, subsequent_indent=margin)
            for line in finding.advice.splitlines()
        ]
    return "\n".join(lines)


def _network(report: NetworkReport) -> Finding:
    real = [each for each in report.interfaces if each.kind in ("wifi", "wired")]
    listed = "\n".join(map(_describe, report.interfaces))
    if report.fault == "ipv6_only":
        severity = Severity.PROBLEM
        title = QCoreApplication.translate("Doctor", "This network has only IPv6")
        advice = QCoreApplication.translate(
            "Doctor", "WhatGUI needs IPv4. Try another Wi-Fi, or a phone’s hotspot."
        )
    elif report.fault == "no_broadcast":
        severity = Severity.PROBLEM
        title = QCoreApplication.translate("Doctor", "This network does not let laptops search")
        advice = QCoreApplication.translate(
            "Doctor",
            "Type the address that the host’s screen shows. If that fails too, use a phone’s "
            "hotspot.",
        )
    elif report.confined and report.interfaces:
        severity = Severity.NOTE
        title = QCoreApplication.translate("Doctor", "WhatGUI is kept to some networks")
        advice = QCoreApplication.translate(
            "Doctor",
            "It was started with --interface or WHATGUI_INTERFACES, and sees tables only here:",
        )
    elif not real:
        severity = Severity.PROBLEM
        title = QCoreApplication.translate("Doctor", "This laptop is not on a network")
        advice = QCoreApplication.translate(
            "Doctor",
            "Join the same Wi-Fi as your friends. It needs no internet: a phone’s hotspot will do.",
        )
    elif all(each.address.ip.is_link_local for each in real):
        severity = Severity.NOTE
        title = QCoreApplication.translate("Doctor", "The network gave this laptop no address")
        advice = QCoreApplication.translate(
            "Doctor", "Unless you are joined by a cable alone, leave the Wi-Fi and join it again."
        )
    else:
        severity = Severity.OK
        title = QCoreApplication.translate("Doctor", "This laptop is on a network")
        advice = QCoreApplication.translate(
            "Doctor", "Your friends’ addresses should begin with the same numbers as yours."
        )
    return Finding(severity, title, f"{advice}\n\n{listed}".strip())


def _describe(interface: Interface) -> str:
    kind = {
        "wifi": QCoreApplication.translate("Doctor", "Wi-Fi"),
        "wired": QCoreApplication.translate("Doctor", "Cable"),
        "virtual": QCoreApplication.translate("Doctor", "Virtual machines"),
        "tunnel": QCoreApplication.translate("Doctor", "VPN"),
        "loopback": QCoreApplication.translate("Doctor", "This laptop only"),
    }[interface.kind]
    return f"{kind} ({interface.name}): {interface.ip}"


def _vpn(report: NetworkReport) -> Iterator[Finding]:
    if any(each.kind == "tunnel" for each in report.interfaces):
        yield Finding(
            Severity.NOTE,
            QCoreApplication.translate("Doctor", "A VPN is on"),
            QCoreApplication.translate(
                "Doctor",
                "Some VPNs hide the laptops beside you. If a table is missing, turn the VPN off "
                "for the evening, or let it allow the local network.",
            ),
        )


def _sending(report: NetworkReport, firewall: str, system: str) -> Finding:
    if not report.sent:
        title = QCoreApplication.translate("Doctor", "This laptop may not send to the network")
        return Finding(Severity.PROBLEM, title, permission_steps(system))
    if report.port_free and not report.heard_self:
        title = QCoreApplication.translate("Doctor", "This laptop does not hear its own search")
        advice = QCoreApplication.translate("Doctor", "Its firewall is probably in the way.")
        return Finding(Severity.PROBLEM, title, f"{advice}\n\n{firewall}")
    return Finding(
        Severity.OK,
        QCoreApplication.translate("Doctor", "It can search for tables"),
        QCoreApplication.translate("Doctor", "The search was sent without any trouble."),
    )


def _port(report: NetworkReport) -> Finding:
    if report.port_free:
        severity = Severity.OK
        title = QCoreApplication.translate("Doctor", "It can host a table")
        advice = QCoreApplication.translate("Doctor", "WhatGUI can listen on port {port}.")
    else:
        severity = Severity.NOTE
        title = QCoreApplication.translate("Doctor", "Port {port} is taken or forbidden")
        advice = QCoreApplication.translate(
            "Doctor",
            "You can join any table. If you host, friends will not see yours by themselves: "
            "they can type the address that your screen shows.",
        )
    return Finding(severity, title.format(port=report.port), advice.format(port=report.port))


def _table(table: FoundTable, name: str, firewall: str) -> Finding:
    severity, steps = Severity.PROBLEM, ""
    if table.reach == "update_here":
        title = QCoreApplication.translate("Doctor", "{name}’s table runs a newer WhatGUI")
        advice = QCoreApplication.translate("Doctor", "Update WhatGUI on this laptop to join it.")
    elif table.reach == "update_there":
        title = QCoreApplication.translate("Doctor", "{name}’s table runs an older WhatGUI")
        advice = QCoreApplication.translate("Doctor", "{name} must update WhatGUI.")
    elif table.here:
        severity, steps = Severity.OK if table.reach == "open" else Severity.PROBLEM, firewall
        title = QCoreApplication.translate("Doctor", "{name}’s table is on this laptop")
        advice = QCoreApplication.translate(
            "Doctor",
            "Friends who cannot see it can type {address}. If they still cannot connect, let "
            "them through this laptop’s firewall.",
        )
    elif table.reach == "unreachable":
        title = QCoreApplication.translate("Doctor", "Found {name}’s table, but cannot connect")
        advice = QCoreApplication.translate(
            "Doctor",
            "The firewall on {name}’s laptop is in the way. “Check the network” in the menu "
            "there, or “whatgui doctor”, shows the steps for that laptop.\n\n"
            "Or let somebody else host. Only the host’s laptop has to take calls.",
        )
    else:
        severity = Severity.OK
        title = QCoreApplication.translate("Doctor", "{name}’s table answers")
        advice = QCoreApplication.translate(
            "Doctor", "It is at {address}, and nothing is in the way. Go back and join it."
        )
    advice = advice.format(name=name, address=table.address)
    return Finding(severity, title.format(name=name), f"{advice}\n\n{steps}".strip())


def _no_table(report: NetworkReport, firewall: str) -> Finding:
    if report.others:
        causes = QCoreApplication.translate(
            "Doctor",
            "Other laptops with WhatGUI can be heard, so this Wi-Fi is fine. One of you must "
            "click Host. If somebody has, type the address that their screen shows.",
        )
    else:
        causes = QCoreApplication.translate(
            "Doctor",
            "Check that somebody has clicked Host, and that you are on their Wi-Fi. Then try "
            "typing the address that their screen shows.\n\n"
            "Guest networks, as in hotels and cafés, keep laptops apart, and so can a VPN. "
            "A phone’s hotspot gets round the first.",
        )
    last = QCoreApplication.translate(
        "Doctor", "A firewall can hide a table too, the host’s above all. On this laptop:"
    )
    title = QCoreApplication.translate("Doctor", "No table answers")
    return Finding(Severity.PROBLEM, title, f"{causes}\n\n{last}\n{firewall}")
