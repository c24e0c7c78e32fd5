"""One reader for each file format.

A reader only finds texts and their places, and returns them as a `RawDeck`; `building` does the
tidying that all formats share. Formats come in three shapes: lists (`lines`, then `list_items`),
tables (`delimited` and `workbook`, then `table`) and trees (`json` and `yaml`, then `tree` or the
reader for another game's decks).
"""
