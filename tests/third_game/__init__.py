"""Heads or Tails: a tiny game written by "Adding a game" as the first release had it.

It stands for games that others have written, so never update it to follow a change in WhatGUI: if
it breaks, theirs do too. It has no presenter folder. Its two folders are imported as
`whatgui.rules.coin` and `whatgui.ui.games.coin`.
"""
