"""What to click or type on this operating system."""

import os
import shutil
import sys

from PySide6.QtCore import QCoreApplication

from whatgui.net import ports


def firewall_steps(port: int = ports.DEFAULT_PORT, system: str = sys.platform) -> str:
    """How to let friends through this laptop's firewall."""
    if system == "win32":
        return QCoreApplication.translate(
            "Doctor",
            "1. Open Windows Security, then Firewall & network protection.\n"
            "2. Choose “Allow an app through firewall”, then Change settings.\n"
            "3. Tick WhatGUI (or Python), under both Private and Public.",
        )
    if system == "darwin":
        return QCoreApplication.translate(
            "Doctor",
            "1. Open System Settings, then Network, Firewall and Options.\n"
            "2. Turn off “Block all incoming connections”.\n"
            "3. Set WhatGUI (or Python) to “Allow incoming connections”.",
        )
    return _linux_steps(ports.block(port))


def permission_steps(system: str = sys.platform) -> str:
    """What to do when this laptop is not allowed to send to its own network."""
    if system == "darwin":
        return QCoreApplication.translate(
            "Doctor",
            "1. Open System Settings, then Privacy & Security, then Local Network.\n"
            "2. Turn on WhatGUI (or Terminal, if you start it from there).\n"
            "3. Quit WhatGUI, and open it again.",
        )
    return QCoreApplication.translate(
        "Doctor",
        "1. Turn off any VPN, or let it allow the local network.\n"
        "2. If a firewall or a security program blocks outgoing traffic, allow WhatGUI in it.",
    )


def _linux_steps(block: range) -> str:
    first, last = block[0], block[-1]
    if _installed("ufw"):
        commands = [f"sudo ufw allow {first}:{last}/{kind}" for kind in ("udp", "tcp")]
    elif _installed("firewall-cmd"):
        commands = [f"sudo firewall-cmd --add-port={first}-{last}/{k}" for k in ("udp", "tcp")]
    else:
        return QCoreApplication.translate(
            "Doctor", "In any firewall, open UDP and TCP ports {first} to {last}."
        ).format(first=first, last=last)
    return "\n".join([QCoreApplication.translate("Doctor", "In a terminal, type:"), *commands])


def _installed(program: str) -> bool:
    # An ordinary user's PATH often leaves out sbin.
    return bool(shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])))
