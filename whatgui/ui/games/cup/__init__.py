"""What the Cup!? on screen. `showing` and `words` decide, `art` paints, the rest are widgets."""
