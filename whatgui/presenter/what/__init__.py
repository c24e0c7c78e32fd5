"""The words and choices of What?, for any front end.

`captions` has the headline and `seats` what is said of each player. A round's phases are in
`asking`, `writing`, `reading` and `guessing`: each gives its buttons, with the move that each
makes. A half-made choice, such as the response that is selected, belongs to the front end, which
passes it in. `likes`, `ideas` and `absence` have what goes on beside the round, and `text` and
`keepsake` the words that are used before and after a game.
"""
