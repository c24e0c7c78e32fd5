from html.parser import HTMLParser

from msgspec.structs import replace

from tests.scenes import HARD_ANSWERS, HARD_NAMES
from tests.ui.screens.winner.keepsakes import played, with_likes, with_recaps
from whatgui.table.keepsake import KeepsakePlayer
from whatgui.ui.screens.history.webpage import as_html
from whatgui.ui.screens.winner.album import album_of


class Page(HTMLParser):
    def __init__(self, keepsake):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.source = as_html(album_of(keepsake), "today").decode()
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, text):
        self.texts.append((self.tags[-1] if self.tags else "", text))


def test_players_words_change_nothing_but_text():
    tame = played("what", HARD_NAMES)
    words = "</svg></style><script>alert(1)</script><img src=x>"
    players = tuple(KeepsakePlayer(words, seat) for seat in range(17))
    wild = with_recaps(replace(tame, players=players), {"response": words, "question": words})
    assert Page(wild).tags == Page(tame).tags
    assert {("bdi", words), ("text", words), ("h3", words), ("p", words)} <= set(Page(wild).texts)


def test_it_has_a_line_for_everybody_and_fetches_nothing():
    page = Page(played("what", HARD_NAMES))
    assert page.tags.count("g") == 17
    assert {name for tag, name in page.texts if tag == "bdi"} >= set(HARD_NAMES)
    assert not {"script", "link", "img", "iframe", "a"} & set(page.tags)
    assert not {"src", "href", "style"} & page.attributes
    assert "url(" not in page.source
    assert "@import" not in page.source


def test_no_word_can_turn_its_surroundings_round():
    keepsake = with_recaps(played("what"), *({"response": answer} for answer in HARD_ANSWERS))
    players = tuple(KeepsakePlayer(f"\u2069\u202eevil {seat}\u2067", seat) for seat in range(3))
    page = Page(replace(keepsake, players=players))
    assert not set(page.source) & set("\u202a\u202b\u202d\u202e\u2066\u2067")
    assert ("bdi", "evil 0") in page.texts
    assert ("p", "evil override") in page.texts
    (headline,) = (text for tag, text in page.texts if tag == "h1")
    assert headline.count("\u2068") == headline.count("\u2069")


def test_it_keeps_every_response_with_its_likes_and_its_question():
    page = Page(with_likes(played("what")))
    texts = {(tag, text.lower()) for tag, text in page.texts}
    assert {("bdi", "<b>soup"), ("bdi", "nobody laughed"), ("bdi", "the egg")} <= texts
    assert {("span", "5 likes"), ("span", "1 like"), ("h3", "what came first?")} <= texts
    assert '<html lang="en">' in page.source
