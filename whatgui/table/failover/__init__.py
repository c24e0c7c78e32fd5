"""Going on when the host is lost.

Every guest holds a checkpoint: the table's public snapshot. A `Claim` gathers the other players,
and decides when a take-over counts. If two laptops then host the same table, `rivals` decides
which of them gives way, and `contest` applies that to the rivals in reach. `hand_over` passes a
table on by choice, and `first_release` copes with laptops that know none of this.
"""
