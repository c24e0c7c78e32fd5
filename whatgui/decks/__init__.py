"""Question decks: importing them, storing them, and choosing what comes up.

To import, `reading` decodes a file and picks a reader from `formats`. The reader finds the texts
and where they stand, and `building` turns those into questions, with a reason from `problems` for
each one that it skips. `library` holds the built-in decks and the user's, which `deckfile` stores
and `editing` changes. For a game, `mix` joins the chosen decks and flags the questions that
`seen` has logged, so that the others are dealt first. Nothing here uses Qt.
"""
