"""Which ports are used. They lie together, so that one firewall rule covers them."""

DEFAULT_PORT = 24317
"""Below 32768, where no system hands out or reserves ports."""
ANY = 0
_BLOCK_HALF = 8


def for_hosting(usual: int) -> list[int]:
    return [*block(usual)[:_BLOCK_HALF], ANY]


def for_searching(usual: int) -> list[int]:
    return [*block(usual)[_BLOCK_HALF:], ANY]


def block(usual: int) -> range:
    return range(usual, min(usual + 2 * _BLOCK_HALF, 65536))
