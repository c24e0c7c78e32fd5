import os
from contextlib import closing

import pytest

from tests.lan.wifi import Wifi, obstacle


@pytest.fixture
def wifi(tmp_path):
    if why := obstacle():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(why)
    with closing(Wifi(tmp_path)) as wifi:
        yield wifi
