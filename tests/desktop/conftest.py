import sys
from contextlib import ExitStack, closing

import pytest

from tests.cli.processes import Computer
from tests.desktop.session import Desktop
from tests.loopback import free_port

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
def computer(tmp_path):
    flags = "--port", free_port()
    with closing(Computer(tmp_path, flags=flags, address="localhost")) as computer:
        yield computer


@pytest.fixture
def open_desktop(tmp_path):
    with ExitStack() as stack:

        def open_desktop(*size, **options):
            return stack.enter_context(closing(Desktop(tmp_path / "desktop", *size, **options)))

        yield open_desktop
