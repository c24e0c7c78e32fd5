import pytest

from whatgui.decks.model import ImportOptions
from whatgui.decks.problems import DeckError
from whatgui.decks.reading import read_file


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_file(path, options=ImportOptions(**options))

    return read


@pytest.fixture
def refusal(read):
    def refusal(name, content):
        with pytest.raises(DeckError) as caught:
            read(name, content)
        return caught.value

    return refusal
