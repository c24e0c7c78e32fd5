"""One player's seat. The host's own player has one too, and learns no more through it.

`Guest` holds the latest update. Requests wait in the `outbox` until the host answers them. The
`store` keeps what must outlive a restart, and `dice_audit` gathers the evidence that `dice_replay`
checks when the game is over.
"""
