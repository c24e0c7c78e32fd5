"""Home, the first page: the player's name, hosting, and the tables nearby.

The router tells `HomePage` of every change on the laptop, and replaces it once there is a seat.
The launch waits for it, so the games' covers and all dialogs are imported later.
"""
