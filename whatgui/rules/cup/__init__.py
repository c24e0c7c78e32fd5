"""What the Cup!?: a hidden die each, a HIGH/LOW token, and a pot."""
