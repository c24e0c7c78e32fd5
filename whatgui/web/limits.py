"""How much the web server takes, and how long it waits. See docs/web-server.md."""

MAX_CONNECTIONS = 160
MAX_CONNECTIONS_EACH = 96
"""From one address. Behind a hotspot or a repeater, every phone may have the same one."""
MAX_BROWSERS = 64
"""WebSockets, seated or not. A table has 17 players and 20 watchers at most."""

# Bytes.
MAX_REQUEST = 8 * 1024
MAX_MESSAGE = 16 * 1024
MAX_UNSENT = 1024 * 1024
"""A browser that has not read this much is dropped."""

# Each is (a second, at once).
CONNECTION_RATE = (100, 800)
"""From one address. Loading the page takes about 25 connections."""
ACCEPT_RATE = (400, 1600)
"""From everybody. Past it, new connections wait in the system's queue."""
UNSEATED_RATE = (40, 200)
"""Hellos and presses from all the browsers that have no seat, together."""
FRAME_RATE = (20, 100)
"""On one WebSocket, counting fragments and pings."""

# Seconds.
REQUEST_TIME = 5.0
"""To send a request; and again to read the response, or to say hello on a WebSocket."""
PING_INTERVAL = 1.0
SILENCE = 6.0
"""A browser that answers no ping for this long is dropped. Its seat is kept."""
