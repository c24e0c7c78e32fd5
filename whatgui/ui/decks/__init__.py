"""The Decks page: browsing, writing, importing and exporting questions.

`page` switches between `library_view`, which lists the decks and shows one, and `preview`, which
shows an import before it is saved. A deck can hold 100,000 questions, so all reading and saving
runs in a `background_task`, and `grid` paints only the cards that are visible.
"""
