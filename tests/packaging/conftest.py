from contextlib import closing

import pytest

from tests.lan.wifi import Wifi
from tests.packaging.desktop import VirtualDisplay


@pytest.fixture
def wifi(tmp_path):
    with closing(Wifi(tmp_path)) as wifi:
        yield wifi


@pytest.fixture
def desktop(tmp_path):
    with closing(VirtualDisplay(tmp_path / "desktop")) as desktop:
        yield desktop
