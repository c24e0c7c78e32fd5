"""The window at a table: the lobby, the game or the winner, and all that is put round them.

`TablePage` is the page. Its `ScreenSwitcher` holds whichever screen the table's state calls for,
and its corners hold the menu, the timer and the reactions. `NewsFeed` chooses what the window's
banner says, in the presenter's words. `BigScreen` is the host's second window, for a TV.
`PassRound` chooses whose view is shown, which on a shared laptop changes from move to move.

Nothing here listens to the laptop. The router calls `follow` after each change, and each part then
reads the `Session` afresh.
"""
