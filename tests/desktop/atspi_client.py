"""A screen reader that prints what it is told, as JSON lines. It needs the system's Python.

With --like-orca-43 it does not subscribe to announcements.
"""

import json
import sys
from contextlib import suppress

import pyatspi
from gi.repository.GLib import GError


def report(event, *words):
    print(json.dumps({"event": event, "text": "\n".join(filter(None, words))}), flush=True)


def on_announcement(event):
    report("news", event.any_data)


def on_showing(event):
    with suppress(GError):  # The object has gone since.
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            report("news", event.source.name)


def on_focus(event):
    with suppress(GError):
        if event.detail1:
            report("focus", event.source.name, event.source.description)


def main():
    listen = pyatspi.Registry.registerEventListener
    listen(on_focus, "object:state-changed:focused")
    listen(on_showing, "object:state-changed:showing")
    if "--like-orca-43" not in sys.argv:
        listen(on_announcement, "object:announcement")
    # Real readers subscribe to these too. The first keeps the library's cached names fresh, and
    # the second makes Qt route each key through the bus.
    listen(lambda _: None, "object:property-change")
    pyatspi.Registry.registerKeystrokeListener(lambda _: False, mask=pyatspi.allModifiers())
    report("listening")
    pyatspi.Registry.start()


if __name__ == "__main__":
    main()
