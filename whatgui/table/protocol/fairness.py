"""How a game's seed is made so that no one laptop chooses it."""

from collections.abc import Mapping

from whatgui.rules.chance import derive


def commitment(secret: bytes) -> str:
    return derive(secret, "commitment").hex()


def seed(secret: bytes, offers: Mapping[str, str]) -> bytes:
    return derive(secret, "seed", *(offers[key] for key in sorted(offers)))
