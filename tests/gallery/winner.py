"""The winner's page, the keepsake and History."""

import tempfile
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from tests.scenes import HARD_ANSWERS, HARD_NAMES, NAMES
from tests.ui.screens.winner.keepsakes import played, with_likes, with_recaps
from whatgui.rules.contract import Outcome
from whatgui.storage.history import History
from whatgui.ui.kit.motion import Tween, settle
from whatgui.ui.screens.history.page import HistoryPage
from whatgui.ui.screens.history.picture import as_png
from whatgui.ui.screens.history.webpage import as_html
from whatgui.ui.screens.winner.album import album_of
from whatgui.ui.screens.winner.screen import WinnerScreen


def pictures(camera):
    few, cup = played("what", short=False), played("cup", NAMES, short=False)
    hard = ({"response": answer} for answer in HARD_ANSWERS)
    crowd = with_recaps(played("what", HARD_NAMES, short=False), *hard)
    for name, keepsake, is_host in (("3", few, True), ("17", crowd, False), ("dice", cup, False)):
        screen = WinnerScreen(keepsake, is_host=is_host)
        camera.shoot(f"podium-{name}", screen)
        screen.turn.click()
        camera.shoot(f"keepsake-{name}", screen)
    for name, keepsake, scores, verdict in (
        ("shared", cup, (14, 14, 9, 9, 4, 0), "wrong_view"),
        ("all-tied", crowd, (1,) * 17, "no_dice"),
        ("two", played("cup", NAMES[:2]), (20, 0), "own_deal"),
    ):
        outcome = Outcome.highest_wins(scores)
        screen = WinnerScreen(replace(keepsake, outcome=outcome, verdict=verdict), is_host=True)
        camera.shoot(f"podium-{name}", screen)
    _confetti(camera, WinnerScreen(few, is_host=True))
    _finale(camera, with_likes(few))
    _history(camera, few, cup, crowd)
    (camera.folder / "saved.png").write_bytes(
        as_png(album_of(with_likes(few)), "25 December 2026, 20:15")
    )
    (camera.folder / "saved.html").write_bytes(as_html(album_of(crowd), "25 December 2026, 20:15"))


def _confetti(camera, screen):
    screen.resize(1280, 720)
    screen.show()
    frames = []
    for moment in (0.08, 0.2, 0.35, 0.55, 0.8, 1):
        settle(screen, moment)
        frames.append(screen.grab())
    camera.strip("confetti", frames)
    screen.close()


def _finale(camera, keepsake):
    screen = WinnerScreen(keepsake, is_host=True)
    screen.page_timer.stop()
    screen.resize(1280, 720)
    screen.show()
    for name in ("replay", "awards"):
        frames = []
        while running := [each for each in screen.findChildren(Tween) if each.running]:
            settle(screen, 0.5)
            frames.append(screen.grab())
            for tween in running:
                tween.finish()
        camera.strip(name, [*frames[:11], screen.grab()])
        camera.shoot(name, screen)
        screen.turn.click()
    camera.shoot("keepsake-likes", screen)
    screen.close()


def _history(camera, *keepsakes):
    with tempfile.TemporaryDirectory() as folder:
        history = History(Path(folder))
        page = HistoryPage(history)
        camera.shoot("history-empty", page)
        page.hide()
        for keepsake in (*keepsakes, played("cup", seed=2), played("what", NAMES, seed=3)):
            history.keep(keepsake)
        (Path(folder) / "damaged.json").write_text("{")
        camera.shoot("history", page)
        page.games[-2].click()
        camera.shoot("history-open", page)
        page.delete.click()
        camera.shoot("history-delete", page)
        page.close()
        QApplication.processEvents()
