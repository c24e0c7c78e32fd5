"""The page in real Chromium at 320 px: its gestures, its secrets and its layout."""

from contextlib import closing

import pytest

from tests.cli.sizes import slow
from tests.loopback import until
from tests.scenes import HARD_ANSWERS, HARD_NAMES, NAMES, Playthrough
from tests.ui.screens.winner.keepsakes import played, with_likes
from tests.web.scripted import ScriptedHost
from tests.web.test_game_pages import played_from_pages
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.result_page import result_page
from whatgui.rules.cup.actions import Follow, Shake
from whatgui.rules.what.actions import Write
from whatgui.table.protocol.snapshot import Countdown
from whatgui.web.files import static_files

pytestmark = slow

LAYOUT_FAULTS = """(() => {
    document.getAnimations().forEach(each => each.finish());
    const faults = [], name = each => each.className + ": " + each.textContent;
    for (const each of document.querySelectorAll("button, input, textarea")) {
        const {width, height} = each.getBoundingClientRect();
        if (Math.min(width, height) < 43.5) faults.push("small " + name(each));
        if (!(each.ariaLabel || each.textContent)) faults.push("unnamed " + name(each));
        if (each.dataset.command && !each.closest("main, .dialog, footer"))
            faults.push("outside main " + name(each));
    }
    for (const each of document.querySelectorAll("button, .field, h1, p, .words, .token")) {
        const {left, right} = each.getBoundingClientRect();
        if (left < 0 || right > innerWidth + 0.5) faults.push("off screen " + name(each));
    }
    for (const each of document.querySelectorAll(".actions button"))
        if (each.getBoundingClientRect().bottom > innerHeight) faults.push("below " + name(each));
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    return faults;
})()"""


@pytest.fixture
def host(phones):
    with closing(ScriptedHost(phones())) as host:
        yield host


def writing(round=1):
    return Playthrough("what").until(lambda view: (view.round, view.phase) == (round, "write"))


def document(phone):
    return phone.run("document.documentElement.outerHTML")


@pytest.mark.parametrize(("game", "players"), [("what", 17), ("cup", 6)])
def test_every_phase_fits_the_smallest_phone_with_the_hardest_names(host, game, players):
    seen = set()
    for play in played_from_pages(game, 1, HARD_NAMES[:players]):
        view = play.view()
        if (moment := (view.phase, getattr(view, "card", None))) not in seen:
            seen.add(moment)
            for seat in (view.waiting_on[0], None):
                host.show_seat(play, seat)
                assert host.phone.run(LAYOUT_FAULTS) == [], moment
    assert len(seen) >= 6


def test_players_words_stay_text(host):
    answers = [*HARD_ANSWERS[:3], "<img src=x onerror=alert(1)>", "<script>alert(1)</script>"]
    play = Playthrough("what", HARD_NAMES[:5]).until(lambda view: view.phase == "write")
    for seat, answer in enumerate(answers):
        play.play(seat, Write(answer))
    host.show_seat(play.until(lambda view: view.phase == "pick"), 0)
    shown = host.phone.text().lower()
    assert all(words.lower() in shown for words in ("<h1>Bo", *answers))
    assert host.phone.run("document.querySelectorAll('body script, img, s, h1').length") == 1


def test_the_die_is_in_the_document_only_while_the_cup_is_held(host):
    play = Playthrough("cup").until(lambda view: view.phase == "draw")
    phone, die = host.phone, "document.querySelector('.cup .numeral:last-child')"
    host.show_seat(play, 0)
    assert not phone.run(f"!!{die}")
    phone.touch("Start", phone.centre(".cup"))
    phone.wait(die)
    assert phone.run(f"{die}.textContent") == str(play.view(0).die)
    phone.touch("End")
    phone.wait(f"!{die}")
    assert phone.run("getSelection().toString()") == ""


def test_a_secret_hides_when_the_page_loses_the_focus(host):
    play, phone = writing(round=2), host.phone
    earlier = play.view(0).sheet[0]
    host.show_seat(play, 0)
    assert earlier not in document(phone)
    phone.touch("Start", phone.centre(".sheet li"))
    phone.wait_for_text(earlier)
    phone.run("dispatchEvent(new Event('blur'))")
    assert earlier not in document(phone)


def test_a_shut_cup_s_pixels_do_not_depend_on_its_die(host):
    pictures = {}
    for seed in range(4):
        play = Playthrough("cup", seed=seed, first=1).until(lambda view: view.phase == "draw")
        host.show_seat(play, 0)
        pictures[play.view(0).die] = host.phone.screenshot()
    assert len(pictures) > 1 and len(set(pictures.values())) == 1


def test_the_cup_follows_the_thumb_and_is_shaken_on_letting_go(host):
    phone = host.phone
    host.show_seat(Playthrough("cup"), 0)
    at = phone.centre(".cup")
    left = "document.querySelector('.cup-art').getBoundingClientRect().x"
    before = phone.run(left)
    phone.touch("Start", at)
    phone.touch("Move", at | {"x": at["x"] + 60})
    phone.wait(f"{left} > {before + 10}")
    assert host.intents == []
    phone.touch("End")
    assert until(lambda: host.intents) == [Shake()]


def test_a_button_looks_pressed_as_soon_as_it_is_touched(host):
    host.show_seat(writing(), 0)
    phone, look = host.phone, "getComputedStyle(document.querySelector('header button')).transform"
    at, before = phone.centre("header button"), phone.run(look)
    phone.run(f"addEventListener('touchstart', () => window.touched = {look})")
    phone.touch("Start", at)
    phone.wait("window.touched")
    assert phone.run("window.touched") != before
    phone.touch("Cancel")
    phone.wait(f"{look} == '{before}'")


def test_a_plain_tap_shakes_the_cup_too(host):
    host.show_seat(Playthrough("cup"), 0)
    host.phone.tap(".cup")
    assert until(lambda: host.intents) == [Shake()]


def test_the_number_that_a_die_is_set_to_leaves_no_mark(host):
    play = Playthrough("cup", NAMES[:2], cards={"set": 6}).until(lambda view: view.card == "set")
    host.show_seat(play, play.view().turn)
    marks = []
    for number in (2, 7):
        host.phone.tap(f".keys .option:nth-child({number})")
        host.phone.wait("!document.querySelector('[data-command=follow]').disabled")
        marks.append(document(host.phone))
    assert marks[0] == marks[1]
    host.phone.press("follow")
    assert until(lambda: host.intents) == [Follow(value=7)]


def test_the_draft_covers_itself_and_survives_a_reload(host):
    phone = host.phone
    host.show_seat(writing(), 0)
    phone.type("textarea", "a suspicious goose")
    phone.reload()
    phone.wait("document.querySelector('.field[data-covered]')")
    assert phone.run("getComputedStyle(document.querySelector('textarea')).color").endswith(" 0)")
    phone.press("write")
    assert until(lambda: host.intents) == [Write("a suspicious goose")]


def test_the_keyboard_covers_neither_the_field_nor_its_button(host):
    phone = host.phone
    host.show_seat(writing(round=3), 0)
    phone.type("textarea", "W" * 140)
    phone.resize(320, 568 - 290)
    phone.wait("""["textarea", "[data-command=write]"].every(selector => {
        const element = document.querySelector(selector), box = element.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.bottom - 6)?.closest(selector);
    })""")


def test_the_timer_stays_in_view_while_the_keyboard_is_up(host):
    phone = host.phone
    host.show_seat(writing(round=3), 0, timer=Countdown(60, 42, False))
    phone.type("textarea", "W" * 140)
    phone.resize(320, 568 - 290)
    phone.wait("document.querySelector('.keyboard')")
    timer, *others = phone.run("""[".timer", ".table", ".peek", "[data-command=write]"].map(
        selector => document.querySelector(selector).getBoundingClientRect().toJSON())""")
    assert timer["height"] > 0 and 0 <= timer["top"] < timer["bottom"] <= 568 - 290
    for box in others:
        assert timer["right"] <= box["left"] or timer["top"] >= box["bottom"]


def test_a_draft_is_handed_in_when_the_timer_ends(host):
    host.show_seat(writing(), 0, timer=Countdown(60, 60, True))
    host.phone.type("textarea", "half a thought")
    host.phone.run("Date.now = (now => () => now() + 61000)(Date.now)")
    assert until(lambda: host.intents) == [Write("half a thought")]


def test_the_timer_s_end_leaves_alone_a_response_that_is_in(host):
    play = writing()
    play.play(0, Write("in time"))
    host.show_seat(play, 0, timer=Countdown(60, 60, True))
    host.phone.run("Date.now = (now => () => now() + 61000)(Date.now)")
    host.phone.wait("document.querySelector('.timer').innerText == '0'")
    host.phone.tap(".actions .button:last-child")
    host.phone.wait("document.querySelector('textarea')")
    assert Write("") not in host.intents


def test_a_page_that_lost_one_of_its_files_loads_itself_again(host, monkeypatch):
    host.show_seat(writing(), 0)
    with monkeypatch.context() as patch:
        patch.delitem(static_files(), "/js/cup.js")
        host.phone.call("Page.reload", ignoreCache=True)
        until(lambda: sum(url.endswith("/js/cup.js") for url in host.phone.requests) > 1)
        host.phone.wait("document.readyState == 'complete' && !document.querySelector('main')")
    host.phone.wait("document.querySelector('main textarea')")


def test_nothing_is_fetched_from_anywhere_but_the_host(host):
    host.show_seat(writing(), 0)
    host.phone.open_dialog("help")
    host.phone.screenshot()
    origin = host.phone.run("location.origin")
    assert len(host.phone.requests) > 20
    assert all(url.startswith(f"{origin}/") for url in host.phone.requests)


def test_the_keepsake_is_saved_by_printing_it_whole(host):
    phone = host.phone
    host.show(result_page(with_likes(played("what")), ENGLISH), "what")
    phone.run("void (window.print = () => window.printed = true)")
    phone.open_dialog("keepsake")
    phone.tap(".dialog .gold")
    phone.wait("window.printed")
    cut_off = """[...document.querySelectorAll("html, body, #screen, .dialog, .parts")]
        .some(each => each.scrollHeight > each.clientHeight
            && getComputedStyle(each).overflowY != "visible")"""
    assert phone.run(cut_off)
    phone.call("Emulation.setEmulatedMedia", media="print")
    assert not phone.run(cut_off)
