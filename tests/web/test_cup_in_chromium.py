"""Following a die on a phone, in real Chromium."""

from contextlib import closing

from tests.cli.sizes import slow
from tests.ui.games.cup.rigged import holding, play
from tests.web.scripted import ScriptedHost

pytestmark = slow


def hold(phone, selector):
    """The secret dice that are in the document while that is held, and only then."""
    secrets = "document.querySelectorAll('.known-die .secret')"
    assert phone.run(f"{secrets}.length") == 0
    phone.touch("Start", phone.centre(selector))
    phone.wait("document.querySelector('[data-held]')")
    shown = phone.run(f"Array.from({secrets}, each => each.textContent)")
    phone.touch("End")
    phone.wait("!document.querySelector('[data-held], .known-die .secret')")
    return shown


def test_on_the_smallest_phone_a_peek_covers_and_cuts_off_no_die(phones):
    with closing(ScriptedHost(phone := phones())) as host:
        host.show_seat(play(holding(2, 7, 11), ("spy", 1)), 0)
        phone.touch("Start", phone.centre(".peek"))
        phone.wait("document.querySelector('.known-die .secret')")
        tops_and_bottoms = phone.run("""[".cup", "button.known-die", "main .parts"].map(each => {
            const {top, bottom} = document.querySelector(each).getBoundingClientRect();
            return [top, bottom];
        })""")
        (_, cup_bottom), (die_top, die_bottom), (_, table_bottom) = tops_and_bottoms
        assert cup_bottom <= die_top and die_bottom <= table_bottom


def test_a_phone_follows_the_dice_that_it_has_peeked_at(phones):
    with closing(ScriptedHost(phones())) as host:
        game, phone = holding(2, 7, 11), host.phone
        host.show_seat(game, 0)
        assert "New die! Peek" in phone.text()
        assert hold(phone, ".cup") == []
        assert "New die! Peek" not in phone.text()

        host.show_seat(play(game, ("spy", 1), "pass_left"), 0)
        phone.reload()
        assert all(prompt in phone.text() for prompt in ("New die! Peek", "Hold to see"))
        assert hold(phone, "button.known-die") == ["Bo 2", "Cy 7"]
        assert "Hold to see" not in phone.text()

        host.show_seat(play(game, ("reroll", 1)), 0)
        assert hold(phone, ".peek") == ["Cy 7"]
