"""How much a table takes, and how long it waits. Every limit is above any real party."""

MAX_PLAYERS = 17
MAX_WATCHERS = 20
MAX_STRANGERS = 64
MAX_TABLES = 16
"""Tables that one laptop lists at a time."""
MAX_ROUTES = 8
"""Addresses remembered for one table."""
MAX_ADDRESSES = 4
"""Addresses that one laptop tells the table."""
MAX_CAPABILITIES = 64
MAX_NAME = 24
COLOURS = MAX_PLAYERS
DISTINCT_COLOURS = 6
"""The first so many differ under each common colour deficiency. A player starts with one."""
MAX_SLIPPED_EACH = 3
MAX_SLIPPED = 15
POOL_PER_CATEGORY = 300

MAX_FRAME_UP = 32 * 1024
MAX_FRAME_DOWN = 8 * 1024 * 1024
MAX_REQUEST = 16 * 1024
MAX_NESTING = 16

# Each is (a second, at once). A move that the table is waiting for is never counted.
FRAME_RATE = (30, 200)
STRANGERS_RATE = (4 * MAX_STRANGERS, 8 * MAX_STRANGERS)
QUERY_RATE = (500, 500)
REACTION_RATE = (1, 4)
HISTORY_RATE = (1, 4)

# Seconds.
TICK = 0.25
HEARTBEAT = 1.0
SILENCE = 3.0
"""Nothing heard for this long means that the other side is away."""
LOST_TIME = SILENCE - HEARTBEAT
"""A host that has not run for this long may have been taken over."""
RESTART_WAIT = 2.0
"""A second run of the app with a member's key gets the seat once the first is this silent."""
COPY_OVERLAP = 5.0
"""One that has run beside the first for this long is a copy, and gets the seat only by knocking."""
HANDSHAKE = 10.0
"""How long a connection may take to open before it is dialled again."""
HAND_OVER_ANSWER = 6.0
HAND_OVER_CONNECT = 15.0
"""How long an heir has to open a server, and then in all to be reached on it."""
UNREACHABLE = 5.0
"""A table that answers the query but takes no connection for this long is behind a firewall."""
RESUME_GRACE = 2.0
"""For this long no rival gives way to a resumed host, which may have an old save."""
OFFER_WAIT = 5.0
TIMER_GRACE = 2.0
"""After a timer ends, drafts have this long to arrive before a stand-in moves."""
PASSING = 10.0
"""What a timer adds for each awaited player of a shared laptop, for passing it to them."""
HURRY = 30.0
NUDGE_GAP = 15.0
"""Nobody is nudged again within this long, however many people try."""
