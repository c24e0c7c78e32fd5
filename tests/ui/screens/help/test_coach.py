import pytest

from tests.ui.driver import play
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol import requests

FIRST_TIPS = {"cup": "shake", "what": "write"}


def practise(windows, game, **settings):
    ana = windows.launch("Ana", **settings)
    ana.press("Practise with bots", games()[game].title)
    ana.wait_for(lambda: ana.guest and ana.guest.view)
    return ana


def coached(driver):
    return SettingsFile(driver.running.profile.folder / "settings.json").now.coached


def tip(driver):
    coach = driver.router.table.coach
    return coach.tip.key if coach and coach.isVisible() else None


@pytest.mark.parametrize("game", FIRST_TIPS)
def test_a_first_practice_gives_each_tip_once_and_is_remembered(windows, game):
    ana, tips = practise(windows, game), [None]

    def note():
        if tip(ana) != tips[-1]:
            tips.append(tip(ana))

    note()
    ana.laptop.events.changed.connect(note)
    play([ana], lambda: ana.guest.table.match.round == 2)
    assert coached(ana) == ()
    given = list(filter(None, tips))
    windows.loopback.order(ana.running, requests.EndAfterRound())
    play([ana], lambda: ana.screen == "WinnerScreen")
    assert FIRST_TIPS[game] in given and len(given) >= 2
    assert all(tips.count(each) == 1 for each in given)
    assert (coached(ana), tip(ana)) == ((game,), None)


def test_a_tip_can_be_put_away_and_the_rest_skipped_for_that_game_alone(windows):
    ana = practise(windows, "cup", coached=("what",))
    ana.sees("The die under it has twelve sides")
    ana.press("Got it")
    assert tip(ana) is None
    play([ana], lambda: tip(ana))
    ana.press("Skip tips")
    assert (coached(ana), tip(ana)) == (("what", "cup"), None)


def test_neither_a_second_practice_nor_a_real_table_is_coached(windows):
    assert tip(practise(windows, "cup", coached=("cup",))) is None
    (bo,) = windows.game("cup", ["Bo"], bots=1)
    assert tip(bo) is None
