import pytest

from tests.cli.sizes import slow
from tests.sim.evening import Evening
from tests.sim.planted_bugs import PLANTED

SEEDS = 100
BATCH = 25


@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_no_fault_ends_the_party(first):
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


@slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize("plant", PLANTED)
def test_a_planted_bug_is_found(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=PLANTED[plant]):
        for seed in range(2000):
            Evening(seed).run()
