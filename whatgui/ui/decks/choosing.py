"""The system's file dialogs, opened so that the table goes on behind them."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from whatgui.decks.reading import SUFFIXES

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*.]+')


def choose_to_read(over: QWidget, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(over, QCoreApplication.translate("Decks", "Bring in questions"), chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    lists = QCoreApplication.translate("Decks", "Lists and spreadsheets")
    anything = QCoreApplication.translate("Decks", "All files")
    patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
    dialog.setNameFilters([f"{lists} ({patterns})", f"{anything} (*)"])
    dialog.open()


def choose_to_write(over: QWidget, name: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(over, QCoreApplication.translate("Decks", "Export this deck"), chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    ours = QCoreApplication.translate("Decks", "WhatGUI deck")
    sheet = QCoreApplication.translate("Decks", "For a spreadsheet")
    suffixes = {f"{ours} (*.json)": "json", f"{sheet} (*.csv)": "csv"}
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix("json")
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes.get(kind, "json")))
    dialog.selectFile(_NOT_IN_FILE_NAMES.sub(" ", name).strip())
    dialog.open()


def _dialog(over: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(over, title, str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
