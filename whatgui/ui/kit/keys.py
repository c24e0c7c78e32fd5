"""Keys that mean the same on every page and with every keyboard layout."""

import sys
from string import ascii_uppercase

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_Standard = QKeySequence.StandardKey
# The letter on each key of a US keyboard, by the system's own number for that key.
_MACOS_LETTERS = dict(enumerate("ASDFHGZXCV BQWERYT")) | dict(enumerate("OU IP LJ K    NM", 31))
_WINDOWS_LETTERS = {ord(letter): letter for letter in ascii_uppercase}
_LINUX_LETTERS = {
    first + at: letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for at, letter in enumerate(row)
}


def full_screen_keys() -> list[QKeySequence]:
    return list({QKeySequence("F11"), *QKeySequence.keyBindings(_Standard.FullScreen)})


def say_again_keys() -> list[QKeySequence]:
    return [QKeySequence("Ctrl+R")]


def banner_keys() -> list[QKeySequence]:
    return [QKeySequence("F6")]


def belongs_to_window(event: QKeyEvent) -> bool:
    """Whether it is a shortcut of the window or the system, which a dialog must not swallow.

    On macOS, accepting the ShortcutOverride of Cmd+Q, Cmd+H or Cmd+M disables that menu item.
    """
    command = event.modifiers() & Qt.KeyboardModifier.ControlModifier  # Qt's name for Cmd.
    if command and latin_key(event) in (Qt.Key.Key_Q, Qt.Key.Key_H, Qt.Key.Key_M):
        return True
    own = (*full_screen_keys(), *say_again_keys(), *banner_keys())
    return QKeySequence(event.keyCombination()) in own


def latin_key(event: QKeyEvent) -> int:
    """The event's key, or with a layout such as Russian or Thai, the Latin letter printed on it."""
    if not 0x250 <= event.key() < Qt.Key.Key_Escape:  # From Key_Escape on, keys have no letter.
        return event.key()
    letters, code = {
        "darwin": (_MACOS_LETTERS, event.nativeVirtualKey()),
        "win32": (_WINDOWS_LETTERS, event.nativeVirtualKey()),
    }.get(sys.platform, (_LINUX_LETTERS, event.nativeScanCode()))
    letter = letters.get(code, " ")
    return event.key() if letter == " " else ord(letter)
