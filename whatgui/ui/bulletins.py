"""Turns the presenter's news into what the banner shows."""

from collections.abc import Callable
from functools import partial

from whatgui.presenter.choices import TableChoice
from whatgui.presenter.news import News, NewsTopic
from whatgui.ui.kit.banner import Bulletin, Deed
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.icons import Icon

_ICONS = {
    NewsTopic.NETWORK: Icon.WIFI,
    NewsTopic.PAUSE: Icon.PAUSE,
    NewsTopic.WARNING: Icon.WARNING,
    NewsTopic.HOST: Icon.CROWN,
    NewsTopic.ROUNDS: Icon.FLAG,
    NewsTopic.TIME: Icon.CLOCK,
}


def bulletin_of(item: News, choose: Callable[[TableChoice], object]) -> Bulletin:
    mark = _ICONS[item.about] if isinstance(item.about, NewsTopic) else item.about.colour
    buttons = tuple(
        Deed(choice.label, partial(choose, choice), Kind.GOLD if choice.primary else Kind.QUIET)
        for choice in item.choices
    )
    return Bulletin(item.text, mark, buttons, item.detail)
