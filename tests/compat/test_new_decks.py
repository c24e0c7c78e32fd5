"""The first release at a table that plays a deck which it does not have."""

from tests.cli.playing import NAMES, finish, length, play, seated, take_over
from tests.cli.sizes import slow
from tests.compat import release
from whatgui.decks import built_in, deckfile

pytestmark = slow


def test_an_old_laptop_plays_a_spanish_deck_and_takes_the_game_over(wifi):
    path = built_in.path_of(built_in.main_deck("es"))
    spanish = {each.text.replace("_____", "Ada") for each in deckfile.load(path).questions}
    first = wifi.laptop()
    host = first.host("what", 3, *length("what", 4), "--deck", path)
    laptops = [wifi.laptop(program=program) for program in (release.PROGRAM, None, None)]
    sitting = [laptop.sit(name, first.ip) for laptop, name in zip(laptops, NAMES, strict=False)]
    old, players = sitting[0], seated(sitting)
    play(players, stop_at={"round": 2})
    host.popen.terminate()
    take_over([old], players)
    play(players)
    finish(*players)
    asked = {line["view"]["question"] for line in old.views} - {None}
    assert len(asked) == 4
    assert asked <= spanish
