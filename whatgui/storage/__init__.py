"""The profile folder: a laptop's identity, settings, saved games and history.

One process at a time holds a `Profile`. Small files are versioned JSON, replaced atomically
(`files`); a game in progress is written to SQLite after every move (`sqlite_store`). A damaged
file is renamed and a newer one is left alone, so that nothing is ever overwritten unread.
"""
