"""Cards that open over any page: how to play, the settings, and about."""
