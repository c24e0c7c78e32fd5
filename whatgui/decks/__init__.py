"""Question decks: reading them, keeping them, and choosing what comes up."""
