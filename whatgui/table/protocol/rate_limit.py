"""Rate limits."""


class RateLimiter:
    """A token bucket."""

    def __init__(self, rate: tuple[int, int], now: float) -> None:
        self._per_second, self._most = rate
        self._left = float(self._most)
        self._at = now

    def take(self, now: float) -> bool:
        self._left = min(self._most, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
