"""What is too much is refused before any question is worked on."""

import json

import pytest

from tests.decks.workbooks import ods_cell, raw_ods, raw_xlsx, zipped
from whatgui.decks.limits import MAX_BYTES, MAX_QUESTIONS, MAX_UNPACKED
from whatgui.decks.problems import Code, DeckError
from whatgui.decks.reading import read_file

OVER = MAX_QUESTIONS + 1
ONE = "<c><v>1</v></c>"


def laughs():
    levels = (f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(12))
    return "\n".join(["l0: &l0 [Why?]", *levels])


def unclosed_lists(item):
    """Parsed to the end, this would be a syntax error."""
    return "q: [" + f"[{','.join([item] * 1000)}]," * 400


def ods_block(rows, columns, text="Why?"):
    cell = ods_cell(text, f' table:number-columns-repeated="{columns}"')
    return raw_ods(f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>')


def xlsx_cells(addresses, text="Why?"):
    cells = "".join(f'<row><c r="{address}" t="s"><v>0</v></c></row>' for address in addresses)
    return raw_xlsx({"Sheet1": cells}, [text])


def understated():
    """A zip file whose directory claims that a large part is small."""
    data = zipped({"xl/workbook.xml": " " * 2**20})
    return data.replace((2**20).to_bytes(4, "little"), (10).to_bytes(4, "little"))


TOO_MUCH = {
    "big.txt": (lambda: b"?" * (MAX_BYTES + 1), Code.TOO_BIG),
    "many.txt": (lambda: "Why?\n" * OVER, Code.TOO_MANY),
    "many.csv": (lambda: "Question,Category\n" + "Why?,1\n" * OVER, Code.TOO_MANY),
    "many.json": (lambda: json.dumps(["Why?"] * OVER), Code.TOO_MANY),
    "many.yaml": (lambda: "questions:\n" + "- text: Why?\n" * OVER, Code.TOO_MANY),
    "brackets.yaml": (lambda: unclosed_lists("[]"), Code.TOO_MANY),
    "lists.yaml": (lambda: unclosed_lists("a"), Code.TOO_MANY),
    "many.ods": (lambda: ods_block(2 * OVER, 1), Code.TOO_MANY),
    "deep.json": (lambda: "[" * 100_000, Code.TOO_DEEP),
    "deep.yaml": (lambda: "[" * 100_000, Code.TOO_DEEP),
    "aliased-deep.yaml": (
        lambda: "- &a0 []\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(2000)),
        Code.TOO_DEEP,
    ),
    "laughs.yaml": (laughs, Code.UNPACKS),
    "echo.yaml": (lambda: f"- &a {'o' * 100_000}\n" + "- *a\n" * 1000, Code.UNPACKS),
    "loop.yaml": (lambda: "a: &a [*a]\nb: c", Code.SYNTAX),
    "bomb.xlsx": (lambda: zipped({"xl/workbook.xml": bytes(MAX_UNPACKED + 1)}), Code.UNPACKS),
    "understated.xlsx": (understated, Code.BROKEN_WORKBOOK),
    "far-corner.xlsx": (lambda: xlsx_cells(["A1", "XFD1048576"]), Code.UNPACKS),
    "echo.xlsx": (
        lambda: xlsx_cells([f"A{n + 1}" for n in range(5000)], "o" * 32_000),
        Code.UNPACKS,
    ),
    "unaddressed.xlsx": (
        lambda: raw_xlsx({"S": f'<row>{ONE * 16_000}</row><row r="1000000">{ONE}</row>'}),
        Code.UNPACKS,
    ),
    "block.ods": (lambda: ods_block(50_000, 16_000), Code.UNPACKS),
    "echo.ods": (lambda: ods_block(5000, 1, "o" * 32_000), Code.UNPACKS),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused_at_once(tmp_path, name):
    make, code = TOO_MUCH[name]
    content = make()
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    reports = []
    with pytest.raises(DeckError) as caught:
        read_file(tmp_path / name, reports.append)
    assert caught.value.problem.code is code
    assert not reports


def test_the_most_that_is_allowed_is_read(tmp_path):
    class Begun(Exception):
        pass

    def stop(done):
        raise Begun

    path = tmp_path / "full.csv"
    path.write_text("Title\nQuestion,Category\n" + "Why?,1\n" * MAX_QUESTIONS)
    with pytest.raises(Begun):
        read_file(path, stop)


def test_yaml_makes_no_objects(read):
    reading = read("a.yaml", "- !!python/object/apply:builtins.len [Why?]")
    assert [question.text for question in reading.deck.questions] == ["Why?"]
