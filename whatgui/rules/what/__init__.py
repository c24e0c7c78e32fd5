"""The rules of What?: write funny answers, and guess the author.

A round's phases are ask, write, read, pick, guess and reveal. `play` takes a `State` and a move,
and returns the next state. `state.view` builds what one seat may know of it, which is where
secrets are kept from a seat. `pile` chooses the questions, `signals` has likes and owning up,
and `game` offers all this to the table.
"""
