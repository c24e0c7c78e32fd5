"""The parts that every screen is built from. Start with `stage`, then `theme` and `text`.

All sizes are in units of a 1280x720 stage, and all drawing is vectors, so a screen is written
once for every window size. The kit knows nothing of games, tables or the network.
"""
