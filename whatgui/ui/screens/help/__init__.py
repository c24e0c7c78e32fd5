"""Dialogs that open over any page: How to play, Settings and About.

Each is an `Overlay`, so a game goes on behind it. They are imported when first opened.
"""
