from contextlib import closing

import pytest

from tests.cli.processes import Computer
from tests.loopback import free_port


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def computer(tmp_path, port):
    with closing(Computer(tmp_path, flags=("--port", port), address="localhost")) as computer:
        yield computer
