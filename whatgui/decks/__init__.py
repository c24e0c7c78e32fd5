"""Question decks: importing them, storing them, and choosing what comes up.

To import, `reading` decodes a file and picks a reader from `formats`. The reader finds the texts
and what the file says about them (`raw`). `building` turns those into questions, with a reason from
`problems` for all that it skips or guesses; `blanks`, `markup`, `choices` and their like each do
one step of that.

`library` holds the `built_in` decks and the user's, which `deckfile` stores and `editing` changes.
For a game, `mix` joins the chosen decks, gives each question its language, and flags those that
`seen` has logged, so that the others are dealt first. Nothing here uses Qt.
"""
