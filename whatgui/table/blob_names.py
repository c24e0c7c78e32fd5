"""Picking items out of a `BlobStore`, whose names look like `kind/NAME`."""


def named(items: dict[str, bytes], kind: str) -> dict[str, bytes]:
    """The items called `kind/NAME`, by NAME."""
    parts = ((*name.partition("/"), value) for name, value in items.items())
    return {name: value for its_kind, _, name, value in parts if its_kind == kind}


def numbered(items: dict[str, bytes], kind: str) -> dict[int, bytes]:
    """The items called `kind/N`, by N and in order."""
    return dict(sorted((int(name), value) for name, value in named(items, kind).items()))
