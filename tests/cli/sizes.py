"""Tests with real processes wait in real time, so the usual run takes only some of them.

WHATGUI_TEST_SIZE=every runs each of them; =full also makes them as long as they can be.
"""

import os

import pytest

_SIZE = os.environ.get("WHATGUI_TEST_SIZE", "usual")
assert _SIZE in ("usual", "every", "full"), __doc__

FULL_SIZE = _SIZE == "full"
slow = pytest.mark.skipif(_SIZE == "usual", reason="runs with WHATGUI_TEST_SIZE=every")
