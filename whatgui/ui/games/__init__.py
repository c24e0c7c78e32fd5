"""Each game on screen: a folder named as in rules/, whose look.py has a LOOK."""
