"""Random numbers from a seed. They use only SHA-256 and SHAKE, so any program can replay them."""

from collections.abc import Iterable, Sequence
from hashlib import sha256, shake_256
from typing import TypeVar

T = TypeVar("T")


def derive(seed: bytes, *labels: object) -> bytes:
    """Another 256-bit seed, which tells nothing of the first or of its siblings."""
    return sha256(seed + "".join(f"/{label}" for label in labels).encode()).digest()


class Chance:
    """The draws for one purpose. The same seed and labels always give the same draws."""

    def __init__(self, seed: bytes, *labels: object) -> None:
        self._seed = derive(seed, *labels)
        self._draws = 0

    def below(self, limit: int) -> int:
        self._draws += 1
        # The modulo bias of a 256-bit number is too small to measure.
        return int.from_bytes(derive(self._seed, self._draws)) % limit

    def noise(self, length: int) -> bytes:
        """Any number of random bytes, which count as one draw."""
        self._draws += 1
        return shake_256(derive(self._seed, self._draws)).digest(length)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: dict[T, int]) -> T:
        return self.choice([item for item, weight in weights.items() for _ in range(weight)])

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)
