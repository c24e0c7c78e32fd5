"""Past games, and saving their keepsakes."""
