import pytest

from tests.sim.evening import Evening
from whatgui.table.host.host import Host
from whatgui.table.host.match import RunningMatch
from whatgui.table.host.saves import Saver
from whatgui.table.state_machine import StateMachine

SEEDS = 200
BATCH = 25


@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_no_storm_ends_the_party(first):
    for seed in range(first, first + BATCH):
        try:
            Evening(seed).run()
        except AssertionError as error:
            error.add_note(f"Replay it with: python -m tests.sim --first {seed} --seeds 1")
            raise


def test_a_seed_replays_exactly():
    one, other = Evening(3).run(), Evening(3).run()
    assert one.invariants.keepsakes
    assert (one.world.now, one.invariants.keepsakes) == (
        other.world.now,
        other.invariants.keepsakes,
    )


def everybody_gets_the_first_seats_view(monkeypatch):
    view = RunningMatch.view
    monkeypatch.setattr(RunningMatch, "view", lambda self, seat: view(self, seat and 0))


def saving_comes_after_showing(monkeypatch):
    save = Saver.save
    monkeypatch.setattr(
        Saver, "save", lambda self, state: state.env.soon(lambda: save(self, state))
    )


def resends_are_applied_again(monkeypatch):
    on_request = Host._on_request

    def forgetful(self, key, request):
        self.state.record.accepted.pop(key, None)
        on_request(self, key, request)

    monkeypatch.setattr(Host, "_on_request", forgetful)


def no_host_ever_yields(monkeypatch):
    monkeypatch.setattr(StateMachine, "give_way", lambda *_: None)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (everybody_gets_the_first_seats_view, "leaked"),
        (saving_comes_after_showing, "was lost"),
        (resends_are_applied_again, "was doubled"),
        (no_host_ever_yields, "never recovered"),
    ],
)
def test_a_planted_bug_is_found(plant, complaint, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(SEEDS):
            Evening(seed).run()
