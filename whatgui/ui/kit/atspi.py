"""Announcements for Linux screen readers that ignore AT-SPI's announcement event, as Orca 43 does.

They do read out an object with the role "notification" when it appears. Newer ones read both, so
a notification is made only if no client has subscribed to announcements.
"""

import logging
from functools import cache, lru_cache
from time import monotonic
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget, QWidget

log = logging.getLogger(__name__)

_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_REGISTRY = DBusAddress(
    "/org/a11y/atspi/registry", "org.a11y.atspi.Registry", "org.a11y.atspi.Registry"
)
_TIMEOUT_SECONDS = 0.5
_ASK_AGAIN_SECONDS = 10
# The reader fetches the text when it gets round to the event. A busy Orca took over 2 s.
_LIFETIME_MS = 15_000


class _Notification(QWidget):
    """Draws nothing. Its accessible name is the message."""


def notify_older_readers(window: QWidget, text: str) -> None:
    if _announcements_are_heard(int(monotonic() / _ASK_AGAIN_SECONDS)):
        return
    _install_factory()
    notification = _Notification(window)
    notification.setAccessibleName(text)
    notification.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    notification.resize(1, 1)
    notification.show()
    QTimer.singleShot(_LIFETIME_MS, notification, notification.deleteLater)


@cache
def _install_factory() -> None:
    # Not registerAccessibleInterface: there PySide keeps ownership, and frees the object in use.
    QAccessible.installFactory(_make_interface)


def _make_interface(_class_name: str, widget: QObject) -> QAccessibleWidget | None:
    if isinstance(widget, _Notification):
        return QAccessibleWidget(widget, QAccessible.Role.Notification)
    return None


@lru_cache(maxsize=1)
def _announcements_are_heard(_period: int) -> bool:
    """The answer is kept for one period, as a screen reader can be started or changed later."""
    try:
        (address,) = _call("SESSION", _LAUNCHER, "GetAddress")
        (subscriptions,) = _call(address, _REGISTRY, "GetRegisteredEvents")
    except (OSError, KeyError, ValueError, RuntimeError, DBusErrorResponse) as error:
        log.info("Cannot ask which events the screen reader wants: %r", error)
        return False
    return any(event.lower().startswith("object:announcement") for _, event in subscriptions)


def _call(bus: str, service: DBusAddress, method: str) -> Any:
    with open_dbus_connection(bus, auth_timeout=_TIMEOUT_SECONDS) as connection:
        call = new_method_call(service, method)
        return unwrap_msg(connection.send_and_get_reply(call, timeout=_TIMEOUT_SECONDS))
