"""The profile folder: identity, settings, saved games and history."""
