import sys

from whatgui.ui.kit.stage import Stage


class Broken(Stage):
    def draw(self, painter):
        raise ZeroDivisionError


def test_a_bug_in_a_drawing_is_reported_and_does_no_other_harm(monkeypatch, screen, add):
    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    before = sys.getrefcount(Stage.paintEvent)
    for _ in range(10):
        add(Broken())
        add(Stage())
        screen.grab()
    assert set(reported) == {ZeroDivisionError}
    assert sys.getrefcount(Stage.paintEvent) >= before
