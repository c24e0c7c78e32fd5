"""One laptop's part in a party: finding a table, sitting at it, hosting it and taking it over.

`Laptop` is the way in. It carries out the player's commands on the `StateMachine`, which says
whether the laptop is seeking, seated, cut off, claiming or hosting. `Dispatcher` keeps the
connections that the state calls for, and passes each message on to whoever handles it.

Nothing here opens a socket or a file, reads a clock or knows a game by name. All of that is handed
in as an `Environment`, so the simulation runs the same code as the app.
"""
