import os

import pytest

from tests.compat import release
from tests.lan.conftest import wifi as wifi


@pytest.fixture(autouse=True)
def released_build():
    if not release.PYTHON.exists():
        why = "needs the first release: python -m tests.compat.release"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(why)
