"""The responses as they are read out and picked from, and the host's striking out."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene, Secret
from whatgui.presenter.names import isolate
from whatgui.presenter.what.turns import is_your_move, name_of
from whatgui.presenter.what.writing import handed_in
from whatgui.rules.what.actions import Next, Pick
from whatgui.rules.what.view import Response, View

_STOPS = ".。．｡।۔։።"
_FINAL_STOP = re.compile(rf"(?<=[^ {_STOPS}]) ?[{_STOPS}]$")
"""A single one, in any script. An ellipsis is part of the joke."""
_PLAIN_MARKS = str.maketrans({"…": "..."} | dict.fromkeys("‘’", "'") | dict.fromkeys("“”„", '"'))
"""Phones curl quotes by themselves, which would show who plays on one."""


class ResponseGroup(NamedTuple):
    """One response, or several that say the same: twins, which are shown as one slip."""

    id: int
    """That of the first to be read."""
    responses: tuple[Response, ...]

    @property
    def top(self) -> Response:
        """The last to be read, whose words are the ones shown."""
        return self.responses[-1]


def groups(view: View) -> list[ResponseGroup]:
    """All that have been read, in reading order."""
    by_first: dict[int, list[Response]] = {}
    for response in view.responses:
        first = response.id if response.twin_of is None else response.twin_of
        by_first.setdefault(first, []).append(response)
    return [ResponseGroup(first, tuple(same)) for first, same in by_first.items()]


def being_read(view: View) -> ResponseGroup | None:
    if view.phase != "read":
        return None
    return next(group for group in groups(view) if group.top == view.responses[-1])


def response_text(text: str, language: Language) -> str:
    """A response as the table is shown it."""
    return same_hand(text) or language.translate("What", "Struck out by the host")


def same_hand(text: str) -> str:
    """In lower case, singly spaced and without a final full stop: habits that betray an author."""
    # Lower case, because voices spell out a word in capitals.
    return _FINAL_STOP.sub("", " ".join(text.lower().translate(_PLAIN_MARKS).split()))


def twins_note(group: ResponseGroup, language: Language) -> str:
    if (count := len(group.responses)) == 1:
        return ""
    return language.plural(
        "What",
        "Written by %n player, so it cannot be picked",
        "Written by %n players, so it cannot be picked",
        count,
    )


def can_pick(scene: Scene[View], group: ResponseGroup) -> bool:
    return scene.view.phase == "pick" and is_your_move(scene) and group.top.pickable


def can_strike(scene: Scene[View], group: ResponseGroup) -> bool:
    return scene.is_host and bool(group.top.text)


def main_button(
    scene: Scene[View], selected: ResponseGroup | None, language: Language
) -> ButtonState | None:
    """The questioner's button, while reading and picking. Nobody else has one."""
    view = scene.view
    if scene.you != view.questioner:
        return None
    if view.phase == "pick":
        if selected is None or not selected.top.pickable:
            return ButtonState(language.translate("What", "Choose a response"))
        pick = Pick(selected.top.id, hold=scene.all_up_to_date)
        return ButtonState(
            language.translate("What", "Pick this one"), pick if is_your_move(scene) else None
        )
    label = language.translate("What", "That was the last")
    if len(view.responses) < len(view.writers):
        label = language.translate("What", "Next response")
    return ButtonState(label, Next() if is_your_move(scene) else None)


def may_peek_at_authors(view: View) -> bool:
    knows = any(response.author is not None for response in view.responses)
    return knows and view.phase != "reveal"


def peek_label(view: View, language: Language) -> str:
    """Of the button that shows `authors` and `bot_response`. Empty if there is neither."""
    if may_peek_at_authors(view):
        return language.translate("What", "Hold for authors")
    return language.translate("What", "Hold for yours") if view.written_by_bot else ""


def authors(scene: Scene[View], shown: Iterable[ResponseGroup]) -> Secret:
    """Who wrote each, one to a line, the latest first. Only the questioner is told any."""
    lines = [
        f"{name_of(scene, response.author)}: {isolate(same_hand(group.top.text))}"
        for group in reversed(list(shown))
        for response in group.responses
        if response.author is not None
    ]
    return Secret("\n".join(lines))


def bot_response(view: View, language: Language) -> Secret | None:
    """Tells a player what a bot wrote in their place, as they may have to bluff about it."""
    response = handed_in(view)
    if not (view.written_by_bot and response):
        return None
    told = language.translate("What", "A bot wrote this for you: “{response}”")
    return Secret(told.format(response=isolate(same_hand(response.text))))


def strike_warning(group: ResponseGroup, language: Language) -> str:
    text = language.translate(
        "What", "“{response}” goes off every screen, and cannot be brought back."
    )
    return text.format(response=isolate(same_hand(group.top.text)))
