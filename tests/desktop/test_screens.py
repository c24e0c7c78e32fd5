import pytest
from PIL import Image, ImageFilter

from tests.cli.sizes import slow
from tests.desktop.session import play_to_the_end, sit_down
from tests.packaging.desktop import eventually
from tests.packaging.installed import SHORT, shows_home

pytestmark = slow

SMALL_SCREENS = [(1920, 1080, 1.5), (1366, 768, 1.25), (1024, 600, 1.0)]


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize(("width", "height", "scale"), SMALL_SCREENS)
def test_the_window_fits_and_a_game_is_played(computer, open_desktop, width, height, scale, game):
    desktop = open_desktop(width, height, scale)
    host, window = sit_down(computer, desktop, game, f"screen-{width}x{height}-{game}")
    maximised = desktop.frame()
    assert desktop.work_area.contains(maximised)
    play_to_the_end(desktop, game, host)
    desktop.ask("wmctrl", "-r", ":ACTIVE:", "-b", "remove,maximized_vert,maximized_horz")
    eventually(lambda: desktop.frame().width() < maximised.width(), "the normal size")
    assert desktop.work_area.contains(desktop.frame())
    assert not window.failed, window


def test_it_opens_where_it_was_closed(computer, open_desktop, tmp_path):
    desktop, frames = open_desktop(1600, 1000), []
    for start in range(3):
        window = computer.run(profile=tmp_path / "profile", env=desktop.env)
        desktop.wait_for("place", shows_home)
        if start == 0:
            assert desktop.work_area.contains(desktop.frame())
            desktop.do("windowsize", "--sync", desktop.window(), 1300, 760)
            desktop.do("windowmove", "--sync", desktop.window(), 40, 90)
        frames.append(desktop.frame())
        desktop.ask("wmctrl", "-c", ":ACTIVE:")
        assert window.exit_code() == 0
    assert frames[0] == frames[1] == frames[2]


def sharpness(desktop):
    """The energy of the picture's finest detail. Stretching it by half a pixel would halve this."""
    image = desktop.image()
    grey = Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits())).convert("L")
    edges = grey.filter(ImageFilter.FIND_EDGES).histogram()
    return sum(count * level**2 for level, count in enumerate(edges))


@pytest.mark.parametrize("game", SHORT)
def test_it_is_as_crisp_at_any_scale(computer, open_desktop, game):
    """Full screen has the same pixels to draw in, whatever the scale."""
    desktop, found = open_desktop(1440, 810), {}
    for scale in (1, 1.25, 1.5, 2):
        desktop.env["QT_SCALE_FACTOR"] = str(scale)
        host, window = sit_down(computer, desktop, game, "scaled")
        desktop.do("key", "F11")
        eventually(lambda: desktop.frame().size().toTuple() == (1440, 810), "full screen")
        desktop.wait_until_still()
        desktop.screenshot(f"scaled-{scale}-{game}")
        found[scale] = sharpness(desktop)
        window.kill()
        host.kill()
        eventually(desktop.is_empty, "the window to go")
    assert min(found.values()) > 0.96 * found[1], found
