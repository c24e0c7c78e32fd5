"""Why can’t I see the table? Only `page` has widgets: the command shares the rest."""
