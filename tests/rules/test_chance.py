"""A laptop replays another's dice, so these draws can never change.

The known answers were worked out apart from the module, with sha256sum and openssl.
"""

from itertools import permutations

from tests.rules.odds import is_uniform
from whatgui.rules.chance import Chance, derive

SEED = bytes(32)


def chance():
    return Chance(SEED, "dice", 1)


def test_known_seed():
    known = "8b6c8d9391f1fa2c95d2c467c5bc3ab9c648c3187fb99327cdf211672267e599"
    assert derive(SEED, "dice", 1).hex() == known


def test_known_draws():
    dice = chance()
    assert [dice.below(12) for _ in range(6)] == [7, 6, 7, 3, 11, 1]
    assert chance().choice(range(1, 13)) == 8
    assert chance().shuffled("abcdef") == tuple("cfedab")
    assert chance().noise(8).hex() == "5c5abbbcad941e3c"


def test_known_weighted_draws():
    dice = chance()
    assert [dice.weighted({"a": 3, "never": 0, "b": 1}) for _ in range(3)] == ["b", "a", "b"]


def test_other_labels_give_other_draws():
    streams = [(), ("dice",), ("dice", 1), ("dice", 11), ("dice", 1, 1), ("deck", 1)]
    assert len({Chance(SEED, *labels).below(2**64) for labels in streams}) == len(streams)


def test_every_order_of_a_shuffle_is_as_likely():
    dice = chance()
    assert is_uniform((dice.shuffled("abcd") for _ in range(5000)), permutations("abcd"))


def test_the_test_for_uniformity_sees_a_slightly_loaded_die():
    dice = chance()
    assert not is_uniform((dice.below(61) % 12 for _ in range(20_000)), range(12))
