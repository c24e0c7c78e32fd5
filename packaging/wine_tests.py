"""Run the usual test suite with Windows' Python, under wine. Needs Debian 12, and root.

python3 packaging/wine_tests.py [PYTEST OPTIONS]
"""

import os
import subprocess
import sys

from project import ROOT
from tools import BuildError
from windows import wine

# Wine's server makes the sockets, so it starts inside a network namespace that has only loopback.
# Pipes, because Python under wine cannot start with a file as a standard stream.
_ISOLATED = """ip link set lo up || exit
: | wine "$@" 2>&1 | cat
status=${PIPESTATUS[1]}
wineserver --kill
exit $status"""


def main() -> int:
    try:
        python = wine.provide_python("windows-python-tests", ["--frozen"])
    except BuildError as error:
        sys.exit(str(error))
    ours = {"PYTHONPATH": wine.windows_path(ROOT), "WHATGUI_INTERFACES": "loopback"}
    # Without a UTF-8 locale, wine cannot store a file name outside ASCII.
    env = os.environ | wine.python_environment(python) | ours | {"LC_ALL": "C.UTF-8"}
    pytest = [str(python), "-m", "pytest", *sys.argv[1:]]
    command = ["unshare", "--net", "bash", "-c", _ISOLATED, "bash", *pytest]
    return subprocess.call(command, cwd=ROOT, env=env)


if __name__ == "__main__":
    sys.exit(main())
