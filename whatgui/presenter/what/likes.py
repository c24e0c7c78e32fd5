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
    return id in (_side(scene).liked or ())


def like_button(
    scene: Scene[View], group: ResponseGroup | None, language: Language
) -> ButtonState | None:
    """For the response that is being read. A second press takes the like back."""
    view = scene.view
    if group is None or not group.top.text or _side(scene).liked is None:
        return None
    liked = is_liked(scene, group.id)
    label = language.translate("What", "Liked") if liked else language.translate("What", "Like")
    return ButtonState(label, Like(view.round, view.restarts, group.id, not liked))


def own_up_button(scene: Scene[View], language: Language) -> ButtonState | None:
    """It looks the same whatever you wrote, so a neighbour learns nothing from it."""
    view, side = scene.view, _side(scene)
    if side.liked is None or view.phase != "reveal" or view.author in (None, scene.you):
        return None
    if scene.you not in view.writers or any(owner.seat == scene.you for owner in side.owners):
        return None
    label = language.translate("What", "Own up to yours")
    return ButtonState(label, None if side.owning_up else OwnUp(view.round))


def own_up_hint(scene: Scene[View], language: Language) -> str:
    """Why nothing seems to have happened, for a player who cannot be named yet."""
    if not _side(scene).owning_up:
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


def _side(scene: Scene[View]) -> SideView:
    """Empty with a host that knows nothing of likes."""
    side: SideView = scene.side or SideView()
    return side
