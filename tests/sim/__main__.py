"""python -m tests.sim [--seeds N] [--first N]: more evenings than the test suite has time for."""

import argparse
import gc
import logging
import sys
import traceback
from collections import Counter

from pytest import MonkeyPatch

from tests.sim.evening import Evening
from tests.sim.planted_bugs import PLANTED


class Raise(logging.Handler):
    def emit(self, record):
        raise AssertionError(self.format(record))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0)
    bugs = {bug.__name__: bug for bug in PLANTED}
    parser.add_argument("--plant", choices=bugs, help="stop at the first seed that finds this bug")
    args = parser.parse_args()
    if args.plant:
        bugs[args.plant](MonkeyPatch())
    logging.getLogger("whatgui").addHandler(Raise(logging.ERROR))
    logging.getLogger("whatgui").setLevel(logging.ERROR)
    seen = Counter()
    gc.freeze()
    for seed in range(args.first, args.first + args.seeds):
        try:
            evening = Evening(seed).run()
        except Exception:
            print(f"seed {seed}: {traceback.format_exc(limit=-4)}", flush=True)
            seen["failed"] += 1
            if args.plant:
                break
        else:
            seen += evening.faults + Counter(passed=1, take_overs=len(evening.invariants.deals) - 1)
    print(dict(seen))
    sys.exit(seen["failed"] > 0)


main()
