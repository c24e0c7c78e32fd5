"""Seats for phones and other browsers, served by the host's laptop.

`service` listens while this laptop hosts. `server` owns the sockets, and passes their bytes to
`http` and then, after an upgrade, to `websocket`. Those two do no I/O, and enforce `limits`.

Each WebSocket gets a `browser.Browser`, which holds an ordinary guest of the table. It sends the
presenter's page model whenever that guest's view changes, and turns presses into moves. The page
in resources/web only draws the model.
"""
