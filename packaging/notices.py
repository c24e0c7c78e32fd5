"""The licences of everything that is frozen into the app, for its About card.

Each bundled file is traced to what brought it: a wheel, a conda package, Python or a Debian
package. A library that cannot be traced to a licence stops the build.
"""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from project import HERE, NAME, ROOT

Notice = tuple[str, str]
"""A file's name, and its text."""

_OURS = HERE / "licences"
_PYTHON = Path(sys.base_prefix).resolve()
_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT_WHEELS = ("pyside6", "shiboken6")


def write(folder: Path, libraries: Iterable[Path], modules: Iterable[Path]) -> None:
    untraced = {path.resolve() for path in libraries}
    bundled = untraced | {path.resolve() for path in modules}
    notices = [(NAME, _read(ROOT / "LICENSE")), _python(), *_qt(untraced)]
    for wheel in metadata.distributions():
        files = {Path(str(file.locate())) for file in wheel.files or ()}
        # Its starter is part of the program file.
        if files & bundled or wheel.name.lower() == "pyinstaller":
            untraced -= files
            if not wheel.name.lower().startswith(_QT_WHEELS):
                notices.append(_wheel(wheel))
    for record in (_PYTHON / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        files = {_PYTHON / file for file in package["files"]}
        if files & untraced and package["name"] != "python":
            untraced -= files
            notices.append(_conda(package))
    notices += [_system(path) for path in untraced if not _is_pythons(path)]

    folder.mkdir(parents=True, exist_ok=True)
    for name, text in notices:
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def _python() -> Notice:
    places = (
        Path(sysconfig.get_path("stdlib")) / "LICENSE.txt",
        _PYTHON / "LICENSE.txt",
        _PYTHON / "LICENSE_PYTHON.txt",
    )
    return "Python", _joined(f"Python {platform.python_version()}", filter(Path.is_file, places))


def _is_pythons(library: Path) -> bool:
    if library.name.lower().startswith(("python", "libpython")) or "lib-dynload" in library.parts:
        return True
    # The licence file of a Python with a folder of its own covers the libraries in there.
    return Path("/usr") != _PYTHON and library.is_relative_to(_PYTHON)


def _qt(libraries: set[Path]) -> Iterator[Notice]:
    """Qt's wheels carry no licence files."""
    version = metadata.version("PySide6")
    notice = _read(_OURS / "Qt.txt").format(version=version, series=version.rpartition(".")[0])
    yield "Qt", notice
    yield "Qt-LGPL-3.0", _read(_OURS / "LGPL-3.0.txt")
    yield "Qt-GPL-3.0", _read(_OURS / "GPL-3.0.txt")
    if any(path.name.startswith("libicu") for path in libraries):
        yield "ICU", _read(_OURS / "ICU.txt")


def _wheel(wheel: metadata.Distribution) -> Notice:
    own = [file for file in wheel.files or () if file.parts[0].endswith(".dist-info")]
    licences = [Path(str(file.locate())) for file in own if _LICENCE.search(file.name)]
    text = _joined(f"{wheel.name} {wheel.version}", licences)
    # A wheel of Rust code lists the crates that were compiled into it.
    for listing in (file for file in own if file.name.endswith(".cyclonedx.json")):
        text += "\n\nBuilt with these, each under the licence named:\n\n"
        for part in json.loads(listing.read_binary()).get("components", ()):
            terms = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
            text += f"{part['name']} {part['version']}: {terms}. {part.get('author', '')}\n"
    return wheel.name, text


def _conda(package: dict[str, str]) -> Notice:
    title = f"{package['name']} {package['version']} ({package['license']})"
    if package["license"] == "blessing":
        return package["name"], f"{title}\n\nSQLite is in the public domain."
    licences = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
    texts = (path for path in licences if path.is_file() and path.suffix.lower() != ".rtf")
    return package["name"], _joined(title, texts)


def _system(library: Path) -> Notice:
    if shutil.which("dpkg-query"):
        search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
        if owner := subprocess.run(search, capture_output=True, text=True).stdout:
            package = owner.partition(":")[0]
            return package, _joined(package, [Path("/usr/share/doc", package, "copyright")])
    sys.exit(f"No licence is known for {library}.")


def _joined(title: str, files: Iterable[Path]) -> str:
    texts = [f"[{file.name}]\n\n{_read(file)}" for file in sorted(files)]
    if not texts:
        sys.exit(f"No licence file was found for {title}.")
    return "\n\n".join([title, *texts])


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
