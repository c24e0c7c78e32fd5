"""A value that is forgotten unless it keeps being repeated."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Holds what another laptop says each second, until it stops saying it."""

    def __init__(self, now: Callable[[], float], seconds: float) -> None:
        self._now = now
        self._seconds = seconds
        self._value: T | None = None
        self._set_at = 0.0

    @property
    def value(self) -> T | None:
        return self._value if self._now() - self._set_at < self._seconds else None

    def set(self, value: T | None) -> None:
        self._value, self._set_at = value, self._now()
