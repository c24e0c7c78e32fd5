"""The system's file dialogs. They use `open`, not `exec`, so that the table keeps running."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

Chosen = Callable[[Path], object]

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*.]+')


def choose_to_read(
    over: QWidget, title: str, kind: str, suffixes: Sequence[str], chosen: Chosen
) -> None:
    dialog = _dialog(over, title, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    anything = QCoreApplication.translate("Files", "All files")
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{kind} ({patterns})", f"{anything} (*)"])
    dialog.open()


def choose_to_write(
    over: QWidget, title: str, name: str, kinds: Mapping[str, str], chosen: Chosen
) -> None:
    """`kinds` gives the suffix of each kind of file, the usual one first."""
    dialog = _dialog(over, title, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    suffixes = {f"{kind} (*{suffix})": suffix for kind, suffix in kinds.items()}
    usual = next(iter(kinds.values()))
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(usual)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes.get(kind, usual)))
    dialog.selectFile(" ".join(_NOT_IN_FILE_NAMES.sub(" ", name).split()))
    dialog.open()


def _dialog(over: QWidget, title: str, chosen: Chosen) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(over, title, documents if Path(documents).is_dir() else str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
