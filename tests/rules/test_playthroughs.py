import pytest

from tests.rules.playthrough import FOLDER, recorded_moves, write_out
from whatgui.rules.catalog import games


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.txt")), ids=lambda file: file.stem)
def test_the_recorded_moves_show_everybody_what_they_did_before(file):
    game = games()[file.stem]
    now, recorded = write_out(game, recorded_moves(game)), file.read_text(encoding="utf-8")
    advice = f"If the change is meant, run `python -m tests.rules.playthrough {game.id}`."
    assert now.splitlines() == recorded.splitlines(), advice
