"""Nudges and the host's countdown, on a browser's page."""

from random import Random

from tests.loopback import until
from tests.web.test_browsers import Party
from whatgui.presenter import waiting
from whatgui.table.protocol import limits, requests


def test_a_phone_nudges_and_is_nudged_and_hurried(loopback):
    party = Party(loopback, "cup")
    bo, cy = party.seat("Bo"), party.seat("Cy")
    party.order(requests.Start())
    party.order(requests.StandIn(party.table.host))
    until(lambda: bo.page.get("yours"))
    assert "Nudge" not in bo.words
    bo.move(Random(1), "")
    until(lambda: not bo.page.get("yours"))
    assert "Nudge" not in bo.words, "Cy has only just been asked"
    for _ in range(round(waiting.usual_wait(party.host.laptop.guest)) + 1):
        bo.handler.ping()
    assert '"Nudge"' in bo.words
    bo.press("nudge")
    until(lambda: cy.page.get("nudged") and '"Nudged"' in bo.words)
    assert "Bo nudges you" in cy.words
    for _ in range(round(limits.NUDGE_GAP) + 1):
        bo.handler.ping()
    until(lambda: '"Nudge"' in bo.words)
    party.order(requests.Hurry(party.table.match.prompt))
    until(lambda: "started the clock" in cy.words)
    assert cy.page["timer"]["total"] == limits.HURRY
