import sys

import pytest

import build
import whatgui
from linux.package import without_needless_versions
from macos import package as macos
from macos.package import INFO
from project import VERSION
from tools import BuildError, need_program, run
from whatgui.presenter.language import NAMES, Language


def test_the_installers_have_the_apps_version():
    assert INFO["CFBundleVersion"] == VERSION == whatgui.__version__


def test_a_macs_own_dialogs_may_speak_each_of_our_languages():
    assert INFO["CFBundleLocalizations"] == [Language(code).tag for code in NAMES]


def test_checksums_are_in_the_form_that_sha256sum_reads(tmp_path):
    (tmp_path / "a.deb").write_bytes(b"abc")
    build.write_checksums([tmp_path / "a.deb"], tmp_path / "sums")
    digest = b"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert (tmp_path / "sums").read_bytes() == digest + b"  a.deb\n"


@pytest.mark.parametrize(("name", "mib"), [("a.deb", 45), ("setup.exe", 30)])
def test_an_installer_over_its_size_stops_the_build(tmp_path, name, mib):
    with (tmp_path / name).open("wb") as file:
        file.truncate(mib * 2**20)
        build.check_size(tmp_path / name)
        file.truncate(mib * 2**20 + 1)
        with pytest.raises(BuildError, match=f"{mib} MiB"):
            build.check_size(tmp_path / name)


@pytest.mark.parametrize(("complaint", "attempts"), [("Resource busy", 5), ("No space left", 1)])
def test_only_a_busy_disk_image_is_tried_again(monkeypatch, complaint, attempts):
    def hdiutil(*command):
        commands.append(command)
        raise BuildError(f"hdiutil: create failed - {complaint}")

    commands = []
    monkeypatch.setattr(macos, "run", hdiutil)
    monkeypatch.setattr(macos, "_BUSY_WAITS", (0, 0, 0, 0))
    with pytest.raises(BuildError, match=complaint):
        macos._create_image("volume", "image")
    assert len(commands) == attempts


def test_the_deb_asks_for_no_newer_library_than_it_needs():
    found = "libc6 (>= 2.35), libegl1, libx11-xcb1 (>= 2:1.8.4)"
    assert without_needless_versions(found) == "libc6 (>= 2.35), libegl1, libx11-xcb1"


def test_a_missing_program_is_named_with_advice():
    with pytest.raises(BuildError, match=r"needs no-such-tool\. Ask for it"):
        need_program("no-such-tool", "Ask for it.")


def test_a_failing_program_is_quoted():
    with pytest.raises(BuildError, match="out of ink"):
        run(sys.executable, "-c", "raise SystemExit('out of ink')")
