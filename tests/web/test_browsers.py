"""Browsers at a real table: getting a seat, keeping it, and losing it."""

import json
from hashlib import sha256
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.loopback import until
from tests.web.clients import SocketClient
from tests.web.pages import parts
from tests.web.tabs import Tab
from whatgui.presenter import people, table_page
from whatgui.presenter.language import ENGLISH
from whatgui.table.protocol import requests
from whatgui.table.protocol.messages import encode
from whatgui.table.protocol.snapshot import Plan
from whatgui.web import browser_group, limits
from whatgui.web.messages import Memo


class Party:
    """A host with phones switched on."""

    def __init__(self, loopback, game="what", names=("Ana",), **options):
        self.loopback = loopback
        self.host, *self.guests = loopback.table(game, names, **options)
        self.host.browsers.set_enabled(True)

    @property
    def group(self):
        return self.host.browsers.group

    @property
    def table(self):
        return self.host.laptop.table

    def scan(self, **options):
        return Tab(invitation=self.host.browsers.url.partition("#")[2], **options).connect(
            self.group
        )

    def seat(self, name):
        tab = self.scan().join(name)
        until(lambda: tab.seated)
        return tab

    def member(self, name):
        return next(each for each in self.table.members if each.name == name)

    def order(self, body):
        assert self.loopback.order(self.host, body) is None

    def knock(self):
        return until(lambda: [each for each in self.host.laptop.guest.door if each.knocking])[0]

    def lose(self, tab, name):
        tab.close()
        self.order(requests.Arrange(()))  # A presence that is still queued would bring it back.
        self.host.laptop._machine.server.host.state.seats.mark_away(self.member(name).id)
        self.order(requests.Arrange(()))


@pytest.fixture
def party(loopback):
    return Party(loopback)


def test_scanning_the_code_seats_you_with_no_click_by_the_host(party):
    tab = party.seat("Bo")
    assert party.member("Bo").id == sha256(tab.token.encode()).hexdigest()
    assert "Waiting for Ana to start" in tab.words
    assert tab.token.encode() not in encode(party.table) + tab.received


@pytest.mark.parametrize("invitation", ["", "guessed", "é"])
def test_a_typed_address_knocks(party, invitation):
    tab = Tab(invitation=invitation).connect(party.group).join("Bo")
    visitor = party.knock()
    assert (visitor.name, tab.page["step"]) == ("Bo", "knocking")
    tab.connect(party.group)  # A reload does not lose the knock.
    assert tab.page["step"] == "knocking"
    party.order(requests.LetIn(visitor.key))
    until(lambda: tab.seated)


def test_somebody_who_is_turned_away_is_told(party):
    tab = Tab().connect(party.group).join("Bo")
    party.order(requests.TurnAway(party.knock().key))
    until(lambda: "The host did not let you in." in tab.words)


def test_a_blank_name_is_refused_in_words(party):
    assert party.scan().join(" \u200b").answers == [
        "Type a name first, so that your friends know who you are."
    ]


def test_a_removed_phone_cannot_come_back_with_the_same_code(party):
    tab, code = party.seat("Bo"), party.host.browsers.url
    party.order(requests.Remove(party.member("Bo").id))
    until(lambda: "You no longer have a seat" in tab.words)
    tab.join("Bo")
    assert party.knock().name == "Bo"
    until(lambda: party.host.browsers.url != code)


def test_leaving_frees_the_seat_and_keeps_the_code(party):
    tab, code = party.seat("Bo"), party.host.browsers.url
    tab.press("leave")
    until(lambda: len(party.table.members) == 1)
    party.host.browsers.tick()
    assert (tab.page["step"], party.host.browsers.url) == ("join", code)


def test_a_second_tab_takes_the_seat_and_the_first_is_told(party):
    first = party.seat("Bo")
    second = Tab(first.token).connect(party.group)
    until(lambda: second.seated)
    assert first.bye["retry"] is False and not first.handler
    assert len(party.table.members) == 2


def test_a_member_s_id_is_not_a_token(party):
    party.seat("Bo")
    assert Tab(party.member("Bo").id).connect(party.group).page["step"] == "join"


def test_a_new_scan_and_one_click_give_the_seat_back(party):
    old, _ = party.seat("Bo"), party.seat("Cy")
    party.order(requests.Start())
    party.lose(old, "Bo")
    seat, new = party.member("Bo").id, party.scan()
    assert "I am Bo" in new.words and "I am Cy" not in new.words
    new.press(f"back-{seat}")
    visitor = party.knock()
    assert not new.seated and visitor.seat_wanted_back(party.table.members).id == seat
    party.order(requests.LetIn(visitor.key))
    until(lambda: new.seated and not party.member("Bo").away)
    assert [each["name"] for each in new.page["players"] if each.get("you")] == ["Bo"]
    assert len(party.table.members) == 3
    assert old.connect(party.group).bye["new_token"] and new.handler


@pytest.mark.parametrize(("game", "options"), [("what", {"rounds": 2}), ("cup", {"max_rounds": 1})])
def test_browsers_and_a_laptop_finish_a_game_with_a_watcher(loopback, game, options):
    party = Party(loopback, game, **options)
    tabs, random = [party.seat("Bo"), party.seat("Cy")], Random(1)
    watcher = party.scan().join("Dev", "watch")
    until(lambda: watcher.seated)
    party.order(requests.Start())
    loopback.autoplay(party.host)

    def play():
        for tab in tabs:
            if not tab.handler.guest.busy:
                tab.move(random, f"{random.random()}")
        return all("Podium" in tab.words for tab in (*tabs, watcher))

    until(play)
    assert party.table.match.outcome


def test_a_press_from_an_earlier_step_changes_nothing(loopback):
    party = Party(loopback, "cup")
    tab = party.seat("Bo")
    party.order(requests.Start())
    until(lambda: tab.page.get("yours"))
    tab.say(type="press", step="earlier", command="shake", values={})
    tab.press("draw")
    assert tab.answers[-2:] == ["The game has moved on since then."] * 2
    assert party.table.match.moves == 0


def test_the_settings_show_which_language_is_in_use(party):
    tab = party.seat("Bo")
    tab.press("language-de")
    gold = [each["label"] for each in parts(tab.shell, "Button") if "style" not in each]
    assert (tab.shell["language"], gold) == ("de", ["Deutsch"])


def test_reactions_go_both_ways(party):
    tab, seen = party.seat("Bo"), []
    party.host.laptop.events.reaction.connect(seen.append)
    tab.say(type="react", feeling="laugh")
    party.host.laptop.guest.react("groan")
    until(lambda: len(seen) == len(tab.reactions) == 2)
    assert sorted(tab.reactions) == [("Ana", "groan"), ("Bo", "laugh")]


def test_a_slipped_in_question_is_its_author_s_secret(party):
    bo, cy, question = party.seat("Bo"), party.seat("Cy"), "What is in the shed?"
    bo.press("slip", question="???")
    bo.press("slip", question=question)
    until(lambda: party.table.slipped == 1 and question in bo.words)
    assert bo.answers[-2] and question.encode() not in cy.received
    bo.press("take-back-1-of-1")
    until(lambda: party.table.slipped == 0)


def test_a_page_follows_the_table_to_its_heir_with_its_questions(loopback):
    party = Party(loopback, names=("Ana", "Bo"))
    tab, (heir,) = party.seat("Cy"), party.guests
    tab.press("slip", question="What is in the shed?")
    until(lambda: heir.laptop.table.slipped == 1 and "shed" in tab.bookmark["memo"])
    heir.browsers.set_enabled(True)
    party.host.laptop.leave(heir.laptop.key)
    until(lambda: heir.browsers.url and not tab.handler)
    assert tab.bye is None and heir.browsers.address in tab.bookmark["hosts"]
    tab.connect(heir.browsers.group)
    until(lambda: heir.laptop.table.slipped == 1 and "Waiting for Bo" in tab.words)


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        (lambda host: host.laptop.leave(), "closed the table"),
        (lambda host: host.browsers.set_enabled(False), "switched phones off"),
    ],
)
def test_the_page_is_told_why_the_server_stops(party, stop, words):
    tab, port = party.seat("Bo"), int(party.host.browsers.address.partition(":")[2])
    stop(party.host)
    assert words in until(lambda: tab.bye)["text"] and not party.host.browsers.url
    with pytest.raises(ConnectionRefusedError):
        SocketClient(port)


def test_a_game_without_a_page_says_so(party, monkeypatch):
    monkeypatch.setattr(table_page, "game_page", lambda game: None)
    tab = party.seat("Bo")
    party.order(requests.SetPlan(Plan("cup")))
    party.order(requests.Start())
    until(lambda: tab.page["step"] == "none")
    assert "What the Cup!? cannot be played in a browser." in tab.words


def test_a_crowd_without_seats_cannot_push_a_player_out(party, monkeypatch):
    monkeypatch.setattr(browser_group, "MAX_BROWSERS", 3)
    player, crowd = party.seat("Bo"), [party.scan() for _ in range(4)]
    assert player.handler and [bool(tab.handler) for tab in crowd] == [False, False, True, True]


def test_a_flood_from_browsers_without_seats_is_refused_and_a_player_still_gets_back(party):
    player, stranger = party.seat("Bo"), party.scan()
    for _ in range(limits.UNSEATED_RATE[1] + 1):
        stranger.press("language-en")
    assert "too much at once" in stranger.answers[-1]
    assert not party.scan().handler
    player.page = {}
    player.connect(party.group)
    until(lambda: player.seated)


def test_a_deeply_nested_message_drops_its_browser_and_keeps_the_seat(party):
    tab = party.seat("Bo")
    tab.handler.on_message('{"values": ' + "[" * 9000)
    assert not tab.handler and party.member("Bo")


_TEXT = st.text(max_size=20)
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3),
    max_leaves=5,
)
_VALUE = st.lists(_TEXT | st.integers(-2, 20).map(str), max_size=3)
_PRESS = st.fixed_dictionaries(
    {
        "type": st.just("press"),
        "step": st.sampled_from(["join", "lobby", ""]),
        "command": st.sampled_from(["join", "watch", "slip", "language-en", "start", "cancel"]),
        "values": st.dictionaries(st.sampled_from(["name", "look", "question"]), _VALUE) | _JSON,
    }
)
_MEMO = st.dictionaries(st.sampled_from(Memo.__struct_fields__), _JSON)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(_MEMO, st.lists(_PRESS | _JSON, max_size=4))
def test_whatever_a_browser_says_it_is_answered_or_dropped_and_gets_no_seat(party, memo, said):
    tab = Tab()
    tab.bookmark = {"memo": json.dumps(memo | {"table": party.table.id})}
    tab.connect(party.group)
    for message in said:
        if tab.handler:
            answers = len(tab.answers)
            tab.handler.on_message(json.dumps(message))
            assert not tab.handler or len(tab.answers) == answers + 1
    tab.close()
    assert not tab.seated and len(party.table.members) == 1


def what_at_the_writing(loopback):
    """Ana's laptop, whose moves a bot makes, and the phones of Bo, Cy and Dev."""
    party, random = Party(loopback, "what"), Random(1)
    tabs = [party.seat(name) for name in ("Bo", "Cy", "Dev")]
    party.order(requests.Start())
    loopback.autoplay(party.host)

    def asked():
        for tab in tabs:
            if not (tab.handler.guest.busy or tab.page.get("on_timeout")):
                tab.move(random, "Name")
        return all(tab.page.get("on_timeout") for tab in tabs)

    until(asked)
    return party, tabs


def test_the_table_waits_for_a_phone_that_is_changing_its_response(loopback):
    party, (bo, cy, dev) = what_at_the_writing(loopback)
    step = cy.page["step"]
    bo.press("write", response="First thought")
    until(lambda: "Change it" in bo.words)
    bo.press("reopen")
    until(lambda: bo.page.get("yours"))
    assert cy.page["step"] == step  # A new step would wipe Cy's draft.
    cy.press("write", response="Soup")
    dev.press("write", response="A goose")
    until(lambda: "Waiting for Bo" in cy.words and "Waiting for Bo" in dev.words)
    until(lambda: party.host.laptop.guest.view.waiting_on == (bo.handler.guest.seat,))
    bo.press("write", response="Second thought")
    until(lambda: bo.handler.guest.view.phase != "write")
    assert bo.handler.guest.view.sheet[0] == "Second thought"


def test_a_phone_that_left_and_was_taken_out_is_dealt_back_in(loopback):
    party, (bo, *_) = what_at_the_writing(loopback)
    host = party.host.laptop.guest

    def rule(label):
        (choice,) = until(lambda: people.ruling_choices(host, party.member("Bo"), ENGLISH))
        assert choice.label == label
        party.order(choice.action)

    bo.press("leave")
    rule("Play on without them")
    bo.join("Bo")
    until(lambda: "The host can deal you back in." in bo.words)
    assert "actions" not in bo.page
    rule("Deal them back in")
    until(lambda: "You are back in from the next round." in bo.words)
