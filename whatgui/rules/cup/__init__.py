"""What the Cup!?: a hidden die each, a HIGH/LOW token, and a pot.

`play` takes a round from the shake to the reveal, and `effects` carries out a followed card.
`state` holds everything, secrets included, and builds each seat's `view`. `bot` chooses a move from
a view alone: by `heuristics` if it is casual, and by the search in `sharp` if not.
"""
