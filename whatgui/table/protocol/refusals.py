"""Why a table says no."""

from functools import cache

from msgspec import Struct

from whatgui.rules.catalog import games
from whatgui.rules.refusal import Reason, Refused, Why


class TableWhy(Reason):
    UNREADABLE = "The table could not read that message."
    TOO_BIG = "That is too long to send."
    TOO_FAST = "That was too much at once. Wait a moment, and try again."
    TOO_LATE = "The game has moved on since then."
    BUG = "Something went wrong at the table, and nothing has changed. Try again."
    LINK_LOST = "This laptop has lost touch with the table. Wait until it is back."
    NO_GAME = "No game is being played just now."
    GAME_RUNNING = "A game is being played. Finish it first."
    NO_SUCH_GAME = "This table does not have that game."
    UPDATE_TO_PLAY = "The host has chosen a game that needs a newer WhatGUI on this laptop."
    PAUSED = "The game is paused."
    WATCHING = "You are watching this game."
    HOST_ONLY = "Only the host can do that."
    NOT_THE_HOST = "The host cannot do that to their own seat."
    NO_SUCH_PLAYER = "They are no longer here."
    NOT_KNOCKING = "They are not knocking. Invite them instead."
    NOT_AWAY = "{name} is here, and can play for themselves."
    NOT_AWAITED = "The table is not waiting for {name}."
    CANNOT_SEAT = "In this game, a latecomer can only take a bot's place."
    EMPTY_NAME = "Type a name first, so that your friends know who you are."
    NAME_TOO_LONG = "That name is too long: {limit} characters at most."
    TABLE_FULL = "This table is full. You can still watch."
    NO_SEAT_LEFT = "Every seat is taken."
    HAS_A_SEAT = "This laptop has a seat in that game, so it cannot watch. Join instead."
    CANNOT_CARRY_ON = "This laptop cannot carry that game on. Let another player try."
    TOO_MANY_WATCHERS = "This table has all the watchers that it can take."
    CROWDED = "Too many laptops are at this table's door. Try again in a moment."
    TURNED_AWAY = "The host did not let you in."
    NOT_SEATED = "You no longer have a seat at this table."
    TABLE_CLOSED = "The host has closed the table."
    TABLE_MOVED = "The game has been carried on from a player's laptop."
    TOO_MANY_QUESTIONS = "No more questions can be slipped into this game."
    BLANK_QUESTION = "Write a question first."
    HOST_IS_HERE = "The host is still there, so there is nothing to take over."
    ALREADY_SEATED = "This laptop is at a table already. Leave that one first."
    HAND_OVER_FAILED = "{name}’s laptop did not take the table, so you are still the host."
    IDENTITY_IN_USE = "Another laptop here has a copy of this profile. Each player needs their own."
    ALREADY_ON_THIS_LAPTOP = "{name} is already playing on this laptop."
    NO_ROOM_ON_THIS_LAPTOP = "This laptop cannot take another player."
    NO_CONFLICT = "There is only one copy of this table, so there is nothing to choose."
    NOTHING_TO_RESUME = "There is no unfinished game on this laptop."
    NO_NETWORK = "This laptop is not on a network. Join the Wi-Fi, and try again."
    IPV6_ONLY = "This network has only IPv6, and WhatGUI needs IPv4. Try another Wi-Fi."
    NO_BROADCAST = "This network does not let laptops search for tables. Type the host's address."
    BAD_ADDRESS = "That is not an address. Copy the numbers that the host's screen shows."
    CANNOT_LISTEN = "This laptop would not open a port for the table."
    SAVE_FAILED = "The game cannot be saved: the disk may be full or read-only. Play goes on."
    SAVE_UNREADABLE = "The saved game cannot be opened just now. It has been left as it is."
    SAVE_DAMAGED = "A saved game was damaged. It has been kept aside as {file}."
    SAVE_NEWER = "The saved game is from a newer WhatGUI, and is left as it is. Update to go on."
    SETTINGS_DAMAGED = "The settings were damaged. They have been kept aside as {file}."
    SETTINGS_NEWER = "The settings are from a newer WhatGUI, so changes here will not be kept."


class Refusal(Struct, frozen=True, omit_defaults=True):
    """A refusal as it is sent: its code, and its sentence in English."""

    code: str
    reason: str
    details: dict[str, str] = {}
    """What fills the sentence's gaps, for whoever translates it by its code."""

    @classmethod
    def of(cls, reason: Reason, **details: object) -> "Refusal":
        texts = {key: str(value) for key, value in details.items()}
        return cls(reason.code, reason.value.format_map(texts), texts)

    @classmethod
    def caught(cls, refused: Refused) -> "Refusal":
        return cls.of(refused.reason, **refused.details)


@cache
def sentences() -> dict[str, str]:
    """The English sentence for every code."""
    kinds: list[type[Reason]] = [Why, TableWhy, *(game.reasons for game in games().values())]
    return {reason.code: reason.value for kind in kinds for reason in kind}
