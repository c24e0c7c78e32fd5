"""Bugs to plant in the host, failover and timer code, to show that the simulation can fail."""

from whatgui.table import dispatcher
from whatgui.table.discovery import link
from whatgui.table.failover.rivals import Decision
from whatgui.table.host import quorum, timers
from whatgui.table.host.host import Host
from whatgui.table.host.match import RunningMatch
from whatgui.table.host.saves import Saver
from whatgui.table.protocol.lineage import Lineage
from whatgui.table.protocol.snapshot import Table
from whatgui.table.state_machine import StateMachine


def everybody_gets_the_first_seats_view(patch):
    view = RunningMatch.view
    patch.setattr(RunningMatch, "view", lambda self, seat: view(self, seat and 0))


def saving_comes_after_showing(patch):
    save = Saver.save
    patch.setattr(Saver, "save", lambda self, state: state.env.soon(lambda: save(self, state)))


def resends_are_applied_again(patch):
    on_request = Host._on_request

    def forgetful(self, key, request):
        self.state.record.accepted.pop(key, None)
        on_request(self, key, request)

    patch.setattr(Host, "_on_request", forgetful)


def no_host_ever_gives_way(patch):
    patch.setattr(StateMachine, "give_way", lambda *_: None)


def a_waking_host_trusts_its_count(patch):
    patch.setattr(quorum, "LOST_TIME", float("inf"))
    patch.setattr(quorum.Quorum, "on_silent", lambda *_: None)


def no_round_is_ever_agreed(patch):
    advanced = Lineage.advanced
    patch.setattr(Lineage, "advanced", lambda *args, majority: advanced(*args, majority=False))


def guests_sit_down_at_any_table(patch):
    patch.setattr(dispatcher, "decide_as_guest", lambda *_: Decision.THEIRS)


def the_checkpoint_has_no_addresses(patch):
    patch.setattr(Table, "addresses_but", lambda *_: [])


def a_redial_cuts_off_a_slow_handshake(patch):
    patch.setattr(link, "HANDSHAKE", link.SILENCE)


def a_failed_hand_over_is_never_given_up(patch):
    patch.setattr(StateMachine, "cancel_hand_over", lambda _: None)


def the_timer_runs_during_a_pause(patch):
    run_to = timers.Stopwatch.run_to
    patch.setattr(timers.Stopwatch, "run_to", lambda self, moment, **_: run_to(self, moment))


def the_timer_runs_during_a_sleep(patch):
    patch.setattr(timers, "HEARTBEAT", 1000)


def a_new_host_knows_no_phone(patch):
    browser_member = Table.browser_member
    patch.setattr(
        Table,
        "browser_member",
        lambda self, token_hash: browser_member(self, token_hash) if self.epoch == 1 else None,
    )


PLANTED = {
    everybody_gets_the_first_seats_view: "leaked",
    saving_comes_after_showing: "was lost",
    resends_are_applied_again: "was doubled",
    no_host_ever_gives_way: "never recovered",
    a_waking_host_trusts_its_count: "undone|never recovered",
    no_round_is_ever_agreed: "was undone",
    guests_sit_down_at_any_table: "was undone",
    the_checkpoint_has_no_addresses: "never recovered",
    a_redial_cuts_off_a_slow_handshake: "never recovered",
    a_failed_hand_over_is_never_given_up: "never recovered",
    a_new_host_knows_no_phone: "never recovered",
    the_timer_runs_during_a_pause: "during a pause",
    the_timer_runs_during_a_sleep: "sleep used up",
}
"""Each, and the complaint that it must cause."""
