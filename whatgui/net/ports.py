"""Which ports are used. They lie together, so that one firewall rule covers them."""

DEFAULT_PORT = 24317
"""Below 32768, where no system hands out or reserves ports."""
ANY = 0
_BLOCK_HALF = 8


def for_hosting(usual: int) -> list[int]:
    return [*block(usual)[:_BLOCK_HALF], ANY]


def for_searching(usual: int) -> list[int]:
    return [*block(usual)[_BLOCK_HALF:], ANY]


def for_browsers(usual: int) -> list[int]:
    """TCP, so they do not clash with the same numbers in `for_searching`, which are UDP."""
    return for_searching(usual)


def block(usual: int) -> range:
    return range(usual, min(usual + 2 * _BLOCK_HALF, 65536))
