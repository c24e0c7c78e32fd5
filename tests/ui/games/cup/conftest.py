import pytest


@pytest.fixture
def size():
    return 512, 288
