import os
from contextlib import closing

import pytest

from tests.lan.conftest import wifi  # noqa: F401
from tests.web.chromium import PROGRAM, Chromium


def needs(program, name):
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {name}")


@pytest.fixture(scope="module")
def chromium(qapp, tmp_path_factory):
    needs(PROGRAM, "Chromium")
    with closing(Chromium(tmp_path_factory.mktemp("chromium"))) as chromium:
        yield chromium


@pytest.fixture
def phones(chromium):
    """Call it for a new phone. None may hit an error, or break its content security policy."""
    made = []

    def phone(**options):
        made.append(chromium.phone(**{"width": 320, "height": 568} | options))
        return made[-1]

    yield phone
    for each in made:
        each.close()
    assert [error for each in made for error in each.errors] == []
