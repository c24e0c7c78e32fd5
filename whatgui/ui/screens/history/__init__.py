"""Past games, and saving their keepsakes.

The page reads storage/history.py each time that it is shown. A keepsake can be saved as one
picture, or as one web page.
"""
