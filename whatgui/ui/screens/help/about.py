"""What this program is, and the licences of what it carries."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from whatgui import __version__
from whatgui.resources import RESOURCES
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.stage import unit_of


def licence_files(resources: Path = RESOURCES) -> list[Path]:
    """An installer adds the folder `licences`, for the libraries that it bundles."""
    bundled = sorted(path for path in (resources / "licences").rglob("*") if path.is_file())
    return [*bundled, *sorted((resources / "fonts").glob("*LICENSE*"))]


def licence_text(resources: Path = RESOURCES) -> str:
    return "\n\n\n".join(
        f"— {path.relative_to(resources).as_posix()} —\n\n"
        + path.read_text(encoding="utf-8", errors="replace").strip()
        for path in licence_files(resources)
    )


class About(Overlay):
    """The version, and a way to read the licences."""

    def __init__(self, over: QWidget) -> None:
        text = self.tr(
            "Version {version}. Free software, under the MIT licence.\n\n"
            "An unofficial fan project. It is not made or endorsed by the publishers of the "
            "boxed games. Its questions, pictures and sounds are its own.\n\n"
            "It is built with Qt and other free libraries."
        )
        super().__init__(
            over, self.tr("About WhatGUI"), text.format(version=__version__), width=760
        )
        self.add_button(self.tr("Close"))
        self.add_button(self.tr("Licences"), self._show_licences, Kind.QUIET)

    def _show_licences(self) -> None:
        card = Overlay(self.over, self.tr("Licences"), width=900)
        scroll = _LicenceText(licence_text())
        scroll.setAccessibleName(self.tr("Licences"))
        card.set_body(scroll, 440)
        card.add_button(self.tr("Close"))
        card.open()


class _LicenceText(QPlainTextEdit):
    """Read-only text that scrolls, and whose font grows with the window."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            size = 16 * comfort.now.text_size * unit_of(self)
            self.setFont(theme.font(theme.Face.INTERFACE, size))
        return super().event(event)
