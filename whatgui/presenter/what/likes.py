"""Liking a response as it is read, and owning up to yours after the reveal."""

from typing import NamedTuple

from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene
from whatgui.presenter.names import isolate
from whatgui.presenter.what.reading import ResponseGroup, response_text
from whatgui.presenter.what.turns import name_of
from whatgui.rules.what.signals import Like, OwnUp
from whatgui.rules.what.view import SideView, View


class OwnedResponse(NamedTuple):
    """A response whose author has owned up."""

    seat: int
    text: str
    likes: int


def count(scene: Scene[View], id: int) -> int:
    """How many like the response, or the twins, with this id."""
    likes = _side(scene).likes
    return likes[id] if id < len(likes) and scene.view.responses[id].text else 0


def count_text(likes: int, language: Language) -> str:
    return language.plural("What", "%n like", "%n likes", likes) if likes else ""


def is_liked(scene: Scene[View], id: int) -> bool:
    """On a shared laptop, whether all of its players like it."""
    return all(id in (side.liked or ()) for side in _own_sides(scene).values())


def likers(scene: Scene[View], like: Like) -> list[int]:
    """The seats on a shared laptop for which this like, or taking it back, would count."""
    sides = scene.shared_sides.items()
    return [seat for seat, side in sides if (like.id in side.liked) != like.liked]


def like_button(
    scene: Scene[View], group: ResponseGroup | None, language: Language
) -> ButtonState | None:
    """For the response that is being read. A second press takes the like back."""
    view = scene.view
    if group is None or not group.top.text or not _can_signal(scene):
        return None
    liked = is_liked(scene, group.id)
    label = language.translate("What", "Liked") if liked else language.translate("What", "Like")
    return ButtonState(label, Like(view.round, view.restarts, group.id, not liked))


def own_up_button(scene: Scene[View], language: Language) -> ButtonState | None:
    """It looks the same whatever you wrote, so a neighbour learns nothing from it."""
    if not _unnamed(scene):
        return None
    label = language.translate("What", "Own up to yours")
    return ButtonState(label, OwnUp(scene.view.round) if may_own_up(scene) else None)


def may_own_up(scene: Scene[View]) -> list[int]:
    """The seats at this screen that have not owned up yet."""
    return [seat for seat in _unnamed(scene) if not _own_sides(scene)[seat].owning_up]


def own_up_hint(scene: Scene[View], language: Language) -> str:
    """Why nothing seems to have happened, for a player who cannot be named yet."""
    if not any(side.owning_up for side in _own_sides(scene).values()):
        return ""
    return language.translate(
        "What", "Naming you would give somebody else away, so it waits until they own up too."
    )


def owned(scene: Scene[View], language: Language) -> list[OwnedResponse]:
    """In the order in which their authors owned up. None until the picked one's is named."""
    view = scene.view
    return [
        OwnedResponse(
            owner.seat,
            response_text(view.responses[owner.id].text, language),
            count(scene, owner.id),
        )
        for owner in (() if view.author is None else _side(scene).owners)
    ]


def owned_text(scene: Scene[View], response: OwnedResponse, language: Language) -> str:
    told = language.translate("What", "{name} owns up to “{response}”")
    return told.format(name=name_of(scene, response.seat), response=isolate(response.text))


def _unnamed(scene: Scene[View]) -> list[int]:
    """Once the author is named, the seats at this screen whose responses still bear no name."""
    view = scene.view
    if not _can_signal(scene) or view.phase != "reveal" or view.author is None:
        return []
    named = {view.author, *(owner.seat for owner in _side(scene).owners)}
    return [seat for seat in view.writers if seat in _own_sides(scene) and seat not in named]


def _can_signal(scene: Scene[View]) -> bool:
    """False on the big screen, and with a host that knows nothing of likes."""
    return all(side.liked is not None for side in _own_sides(scene).values())


def _own_sides(scene: Scene[View]) -> dict[int | None, SideView]:
    """Of everybody who uses this screen, by seat."""
    return dict(scene.shared_sides.items()) or {scene.you: _side(scene)}


def _side(scene: Scene[View]) -> SideView:
    """Empty with a host that knows nothing of likes."""
    side: SideView = scene.side or SideView()
    return side
