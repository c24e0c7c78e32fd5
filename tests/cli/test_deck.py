import io
import json
import sys

import pytest

from whatgui.cli.arguments import parse
from whatgui.cli.deck import check, import_options


@pytest.fixture
def ours(tmp_path):
    path = tmp_path / "ours.csv"
    path.write_text("Category,Question\n2,Où est [name]?\n7,Why?\n", "utf-8")
    return path


def test_json_has_the_questions_and_what_was_skipped(ours, capsys):
    assert check(ours, as_json=True) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["name"] == "ours"
    assert report["questions"] == [{"text": "Où est _____?", "category": 2}]
    [skipped] = report["skipped"]
    assert (skipped["where"], skipped["code"]) == ("line 3", "category")
    assert "“7” is not a category" in skipped["reason"]


def test_the_report_is_utf8_in_any_locale(ours, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert check(ours, as_json=False) == 0
    report = sys.stdout.buffer.getvalue().decode()
    assert report.startswith("ours: 1 question, 1 skipped\n\n  2  Où est _____?\n")
    assert "line 3: “7”" in report


def test_an_unusable_file_gets_one_message(tmp_path, capsys):
    assert check(tmp_path / "gone.txt", as_json=True) == 2
    assert capsys.readouterr() == ("", f"{tmp_path / 'gone.txt'}: There is no such file.\n")


def test_a_file_with_nothing_playable_fails_and_still_says_why(ours, capsys):
    ours.write_text("Category,Question\n7,Why?\n")
    assert check(ours, as_json=True) == 2
    out, err = capsys.readouterr()
    assert json.loads(out)["skipped"][0]["where"] == "line 2"
    assert "no questions" in err


def test_flags_choose_the_language_and_what_a_bare_blank_is_for(ours, capsys):
    ours.write_text("en,de\nMy hat holds ___.,Mein Hut birgt ___.\n")
    args = parse(["deck", "check", str(ours), "--blank", "answer", "--deck-language", "de_AT"])
    assert check(ours, True, import_options(args)) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["questions"] == [{"text": "Mein Hut birgt ….", "category": 1}]
    assert (report["language"], report["bare_blanks"]) == ("de", 1)
