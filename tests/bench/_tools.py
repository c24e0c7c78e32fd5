"""What the benchmarks of separate processes share. They read /proc, so they need Linux."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

# An installed app has its bytecode, and compiling costs time and memory.
CONFINED = os.environ | {"WHATGUI_INTERFACES": "loopback", "PYTHONDONTWRITEBYTECODE": ""}


@contextmanager
def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=CONFINED | environment, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def megabytes(pid="self"):
    """Resident memory."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(pid):
    """Of all the process's threads, to the nanosecond."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def percentile(samples, share):
    return sorted(samples)[int(len(samples) * share)]
