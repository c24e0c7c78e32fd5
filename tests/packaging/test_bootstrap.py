import ast
import sys
import tomllib
from pathlib import Path

import pytest

import bootstrap


@pytest.mark.parametrize("minor", [10, 15])
def test_another_python_is_told_at_once_which_is_needed(monkeypatch, minor):
    monkeypatch.setattr(sys, "argv", ["bootstrap.py", "whatgui"])
    monkeypatch.setattr(bootstrap, "provide_qt_libraries", pytest.fail)
    monkeypatch.setattr(bootstrap, "provide_uv", pytest.fail)
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
        patch.setattr(sys, "version_info", (3, minor, 0))
        bootstrap.main()
    assert stopped.value.code == f"WhatGUI needs Python 3.11 to 3.14, and this is 3.{minor}."


def test_an_old_python_can_read_the_script():
    assert ast.parse(Path(bootstrap.__file__).read_bytes(), feature_version=(3, 7)).body


def test_the_project_and_the_readme_name_the_same_pythons():
    (_, oldest), (_, newest) = bootstrap.OLDEST_PYTHON, bootstrap.NEWEST_PYTHON
    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == f">=3.{oldest},<3.{newest + 1}"
    assert f"Python 3.{oldest} to 3.{newest}" in (bootstrap.ROOT / "README.md").read_text("utf-8")
