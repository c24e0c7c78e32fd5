"""At a table: the lobby, the game or the winner, and all that the window puts round them."""
