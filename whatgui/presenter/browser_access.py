"""What the host's screens say about joining from a phone."""

from typing import Protocol

from whatgui.presenter.language import Language
from whatgui.table.events import Event


class BrowserAccess(Protocol):
    """The web server, as the window sees it."""

    @property
    def changed(self) -> Event[()]: ...

    @property
    def enabled(self) -> bool: ...

    @property
    def address(self) -> str:
        """For typing, such as "192.168.1.5:24325". Empty unless the page is being served."""

    @property
    def url(self) -> str:
        """For the QR code. It holds an invitation, so whoever opens it need not knock."""

    def set_enabled(self, enabled: bool) -> None: ...


def title(language: Language) -> str:
    return language.translate("Phones", "Play on a phone")


def switch_label(language: Language) -> str:
    return language.translate("Phones", "Let phones and browsers join")


def not_sealed(language: Language) -> str:
    return language.translate(
        "Phones",
        "A browser’s seat is not sealed: somebody who can listen in on this Wi-Fi could read its"
        " secrets, or take it. Laptops with WhatGUI stay sealed.",
    )


def how_to_join(access: BrowserAccess, language: Language) -> str:
    """The line over the address, or else why there is none."""
    if not access.enabled:
        return language.translate("Phones", "Phones are switched off.")
    if not access.address:
        return language.translate("Phones", "This laptop would not open a port for phones.")
    if access.address.startswith("127."):
        return language.translate("Phones", "No Wi-Fi. On this laptop only:")
    return language.translate("Phones", "Scan the code, or type:")


def if_it_does_not_load(language: Language) -> str:
    return language.translate(
        "Phones", "The phone must be on this Wi-Fi. If nothing loads, turn its mobile data off."
    )


def code_name(language: Language) -> str:
    """For a screen reader."""
    return language.translate("Phones", "QR code for joining from a phone")
