"""The deck library: browsing, writing, importing and exporting questions. Start with `page`."""
