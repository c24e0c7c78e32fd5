"""What Explorer shows under Properties. Importable only while PyInstaller runs on Windows."""

from PyInstaller.utils.win32 import versioninfo

from project import AUTHORS, COPYRIGHT, NAME, VERSION
from windows.package import NUMBERS

_ENGLISH, _UNICODE = 0x0409, 1200


def version_details(file: str) -> versioninfo.VSVersionInfo:
    fields = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,  # The firewall's prompt and Task Manager show this.
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": file,
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = versioninfo.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}",
        [versioninfo.StringStruct(*field) for field in fields.items()],
    )
    language = versioninfo.VarStruct("Translation", [_ENGLISH, _UNICODE])
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=NUMBERS, prodvers=NUMBERS),
        kids=[versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([language])],
    )
