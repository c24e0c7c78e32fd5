"""Build the installers of one system into dist/, with their checksums."""

import hashlib
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path

import linux.package
import macos.package
import windows.package
from project import DIST
from tools import BuildError

BUILDERS = {
    "linux": linux.package.build,
    "windows": windows.package.build,
    "macos": macos.package.build,
}
MIB = 1024 * 1024
MAX_MIB = {".deb": 45, ".exe": 30}
"""People download it at the party, perhaps through a phone."""


def write_checksums(files: list[Path], listing: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    lines = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    listing.write_text("".join(lines), encoding="utf-8", newline="\n")


def check_size(file: Path) -> None:
    if (most := MAX_MIB.get(file.suffix)) and file.stat().st_size > most * MIB:
        raise BuildError(f"{file.name} is over its limit of {most} MiB.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=BUILDERS)
    system = parser.parse_args().system
    DIST.mkdir(exist_ok=True)
    try:
        files = BUILDERS[system]()
        for file in files:
            print(f"{file.stat().st_size / MIB:5.1f} MiB  {file}")
            check_size(file)
    except BuildError as error:
        sys.exit(str(error))
    # The two kinds of Mac are built apart, and their files end up in one release.
    kind = f"{system}-{platform.machine()}" if system == "macos" else system
    write_checksums(files, DIST / f"SHA256SUMS-{kind}.txt")


if __name__ == "__main__":
    main()
