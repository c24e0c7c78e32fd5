from trimming import trim


def kept(platform, entries, **needs):
    """Each entry's source is its own key in `needs`, unless it is a path."""
    return [place for place, _, _ in trim(entries, lambda source: needs.get(source, ()), platform)]


def test_linux_keeps_what_is_reached_and_leaves_the_desktops_libraries_to_it():
    stays = [
        ("libpython3.11.so.1.0", "/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", "BINARY"),
        ("lib-dynload/_sqlite3.so", "/usr/lib/python3.11/lib-dynload/_sqlite3.so", "EXTENSION"),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", "xcb", "BINARY"),
        ("PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so", "", "BINARY"),
        ("PySide6/Qt/lib/libQt6XcbQpa.so.6", "qpa", "BINARY"),
        ("libQt6XcbQpa.so.6", "PySide6/Qt/lib/libQt6XcbQpa.so.6", "SYMLINK"),
        ("libxcb-cursor.so.0", "/lib/x86_64-linux-gnu/libxcb-cursor.so.0", "BINARY"),
        ("whatgui/_resources/translations/whatgui_pt_BR.qm", "", "DATA"),
        ("PySide6/Qt/translations/qtbase_pt_BR.qm", "", "DATA"),
    ]
    goes = [
        ("libstdc++.so.6", "/lib/x86_64-linux-gnu/libstdc++.so.6", "BINARY"),
        ("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", "ffmpeg", "BINARY"),
        ("PySide6/Qt/lib/libavcodec.so.61", "", "BINARY"),
        ("libavcodec.so.61", "PySide6/Qt/lib/libavcodec.so.61", "SYMLINK"),
        ("PySide6/Qt/translations/qtbase_ja.qm", "", "DATA"),
    ]
    needs = {
        "xcb": ["libQt6XcbQpa.so.6"],
        "qpa": ["libxcb-cursor.so.0", "libstdc++.so.6"],
        "ffmpeg": ["libavcodec.so.61"],
    }
    assert kept("linux", stays + goes, **needs) == [place for place, _, _ in stays]


def test_windows_ignores_case_and_leaves_out_what_the_system_has():
    stays = [
        ("python311.dll", "python", "BINARY"),
        ("vcruntime140.dll", "", "BINARY"),
        (r"PySide6\plugins\platforms\qwindows.dll", "", "BINARY"),
    ]
    goes = [
        ("ucrtbase.dll", "", "BINARY"),
        (r"PySide6\plugins\platforms\qdirect2d.dll", "", "BINARY"),
    ]
    found = kept("win32", stays + goes, python=["VCRUNTIME140.dll", "ucrtbase.dll"])
    assert found == [place for place, _, _ in stays]


def test_a_macos_framework_stays_or_goes_whole():
    def framework(name):
        folder = f"PySide6/Qt/lib/{name}.framework"
        return [
            (f"{folder}/Versions/A/{name}", "", "BINARY"),
            (f"{folder}/Versions/A/Resources/Info.plist", "", "DATA"),
            (f"{folder}/Versions/Current", "A", "SYMLINK"),
            (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    stays = [("PySide6/QtCore.abi3.so", "core", "EXTENSION"), *framework("QtCore")]
    needs = ["@rpath/QtCore.framework/Versions/A/QtCore"]
    found = kept("darwin", stays + framework("QtQuick"), core=needs)
    assert found == [place for place, _, _ in stays]
