"""The table filling up: who sits where, who is at the door, and what will be played."""
