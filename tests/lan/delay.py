"""python delay.py TAP TAP SECONDS: passes frames between two tap devices, that much later.

It does the job of netem, which not every kernel has. It ends when its standard input closes.
"""

import fcntl
import os
import select
import struct
import sys
from collections import deque
from contextlib import suppress
from time import monotonic

_TUNSETIFF, _TAP_WITHOUT_HEADER = 0x400454CA, 0x1002


def open_tap(name):
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH", name.encode(), _TAP_WITHOUT_HEADER))
    return tap


def main():
    one, other = map(open_tap, sys.argv[1:3])
    seconds, held = float(sys.argv[3]), deque()
    print("ready", flush=True)
    while True:
        wait = max(held[0][0] - monotonic(), 0) if held else None
        readable = select.select([one, other, sys.stdin], [], [], wait)[0]
        if sys.stdin in readable:
            return
        for tap in readable:
            held.append((monotonic() + seconds, other if tap == one else one, os.read(tap, 65536)))
        while held and held[0][0] <= monotonic():
            # Writing fails until the test has brought the device up.
            with suppress(OSError):
                os.write(*held.popleft()[1:])


if __name__ == "__main__":
    main()
