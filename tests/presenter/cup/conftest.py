import pytest


@pytest.fixture
def plain():
    """Strips the invisible marks that isolate a player's name."""
    return lambda text: text.translate(str.maketrans("", "", "\u2068\u2069"))
