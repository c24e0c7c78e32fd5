"""What? in real windows, on real sockets."""

from tests.loopback import until
from tests.ui.driver import play


def test_a_like_a_held_reveal_and_playing_on_without_somebody(windows):
    everybody = ana, bo, cy = windows.game("what", bots=1)
    host = ana.guest
    play(everybody, lambda: host.view.phase == "read" and host.view.questioner < 3)
    bo.press("Like")
    until(lambda: cy.guest.side_view.likes == (1,))
    play(everybody, lambda: host.view.reveal_is_held)
    bo.sees("And it was written by…")
    assert bo.guest.view.author is None

    cy.press("Menu", "Leave the table", "Leave")
    cy.reaches("HomePage")
    until(lambda: host.table.seated[2].gone)
    ana.press("Menu", "Players and watchers", "Cy", "Play on without them")
    until(lambda: bo.guest.view.out == (2,))
    round = host.view.round
    play([ana, bo], lambda: host.view.round == round + 1 and host.view.phase == "pick")
    assert len(host.view.responses) == 3
    assert "Cy has left" not in ana.words
