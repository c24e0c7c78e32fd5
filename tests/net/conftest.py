from contextlib import ExitStack, closing

import pytest

from tests.net.strangers import Stranger


@pytest.fixture
def stranger(loopback):
    """Makes a `Stranger` at a host's table, once that has answered it."""
    with ExitStack() as stack:

        def make(host, secret=None):
            made = stack.enter_context(closing(Stranger(host, secret)))
            made.catch_up()
            return made

        yield make
