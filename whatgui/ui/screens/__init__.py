"""The pages that all games share.

The router shows Home until the laptop has a seat, and then the table page, which holds the lobby,
the game or the winner in turn. History and the network check open over either.
"""
