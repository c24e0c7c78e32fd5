"""The authority at a table. Only this package sees a game's secrets.

`Host` takes each frame and each tick. `admission` lets guests in, `commands` carries out requests,
and `timers` makes the moves that come with time. All of them change the one `TableState`. After a
change, `saves` writes it to disk, and only then does `publisher` send each seat its own view.
"""
