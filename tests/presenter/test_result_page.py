from tests.ui.screens.winner.keepsakes import played, with_likes
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.page import Group, Text
from whatgui.presenter.result_page import result_page


def texts(parts):
    for part in parts:
        if isinstance(part, Text):
            yield part.text.lower()
        elif isinstance(part, Group):
            yield from texts(part.parts)


def test_a_phone_shows_the_best_liked_and_keeps_every_response_in_its_keepsake():
    page = result_page(with_likes(played("what")), ENGLISH)
    shown = list(texts(page.parts))
    favourites = shown[shown.index("your favourites") :]
    assert favourites[2:4] == ["my own shadow", "5 likes"]
    assert "nobody laughed" not in shown
    assert {"nobody laughed", "<b>soup", "the egg"} <= set(texts(page.dialogs[0].parts))
    assert "your favourites" not in texts(result_page(played("what"), ENGLISH).parts)


def test_a_name_in_the_keepsake_is_set_apart_from_the_responses_of_others():
    _save, *cards = result_page(with_likes(played("what")), ENGLISH).dialogs[0].parts
    card = next(card for card in cards if "nobody laughed" in texts(card.parts))
    assert ["nobody laughed"] in [
        list(texts(part.parts)) for part in card.parts if isinstance(part, Group)
    ]
