"""What to show for a scene, with no painting: the headline, the seats and the slips."""

from dataclasses import replace
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QCoreApplication

from whatgui.rules.what.options import MARKS
from whatgui.rules.what.view import Response, View
from whatgui.ui.games.contract import Scene
from whatgui.ui.kit.seat import Mention, Player
from whatgui.ui.kit.text import first_name, isolate, listed

translate = QCoreApplication.translate

LINES_ON_THE_FRONT = 7
_NAMED_WHILE_AWAITED = 3


class Cue(NamedTuple):
    line: str
    hint: str = ""


class Bundle(NamedTuple):
    """A response, or twins stapled together with the latest on top."""

    id: int
    responses: tuple[Response, ...]

    @property
    def top(self) -> Response:
        return self.responses[-1]


def bundles(view: View) -> list[Bundle]:
    by_first: dict[int, list[Response]] = {}
    for response in view.responses:
        first = response.id if response.twin_of is None else response.twin_of
        by_first.setdefault(first, []).append(response)
    return [Bundle(first, tuple(same)) for first, same in by_first.items()]


def guesses(view: View) -> list[tuple[int, int]]:
    """Each guesser and whom they named, in the order of guessing."""
    players = len(view.guesses)
    order = ((view.questioner + turn) % players for turn in range(1, players))
    return [(seat, named) for seat in order if (named := view.guesses[seat]) is not None]


def sides(rounds: int) -> list[range]:
    """The rounds on each side of a sheet: a front and a back for every run of the marks."""
    starts = [
        first + offset
        for first in range(1, rounds + 1, len(MARKS))
        for offset in (0, LINES_ON_THE_FRONT)
        if first + offset <= rounds
    ]
    return [range(a, b) for a, b in zip(starts, [*starts[1:], rounds + 1], strict=True)]


def unscored(scene: Scene[View]) -> Scene[View]:
    """A reveal before its points have reached the pad."""
    return replace(scene, view=scene.view.before_the_reveal())


def hushed(scene: Scene[View]) -> Scene[View]:
    """A reveal before the author is named."""
    return replace(scene, view=msgspec.structs.replace(unscored(scene).view, author=None))


def is_yours(scene: Scene[View]) -> bool:
    return scene.you in scene.view.waiting_on and not scene.match.paused


def name_of(scene: Scene[View], seat: int) -> str:
    return isolate(scene.players[seat].name)


def round_text(view: View) -> str:
    if view.final:
        return translate("What", "Last round")
    return translate("What", "Round {round} of {rounds}").format(
        round=view.round, rounds=view.rounds
    )


def seated(scene: Scene[View], seat: int) -> Player:
    view, member = scene.view, scene.players[seat]
    guess = view.guesses[seat]
    handed_in = view.phase == "write" and seat not in view.waiting_on
    return Player(
        member.name,
        member.colour,
        view.scores[seat],
        _note(scene, seat),
        you=seat == scene.you,
        awaited=seat in view.waiting_on,
        done=handed_in or (view.phase == "reveal" and guess is not None and guess == view.author),
        away=member.away or member.gone,
        bot=member.bot is not None,
        stand_in=member.stand_in,
        target=view.phase == "guess" and is_yours(scene) and seat != scene.you,
    )


def _note(scene: Scene[View], seat: int) -> str | Mention:
    view = scene.view
    if view.phase == "over":
        return ""
    if seat == view.author:
        return translate("What", "Wrote it!")
    if (guess := view.guesses[seat]) is None:
        return translate("What", "Questioner") if seat == view.questioner else ""
    named, said = scene.players[guess], translate("What", "Said {name}")
    brief = first_name(named.name, (each.name for each in scene.players))
    names = isolate(named.name), isolate(brief), ""
    return Mention(tuple(said.format(name=name).strip() for name in names), named.colour)


def cue(scene: Scene[View]) -> Cue:
    if scene.match.paused:
        return Cue(translate("What", "Paused"), translate("What", "The host has paused the game."))
    view = scene.view
    if view.phase == "over":
        return Cue(translate("What", "Pencils down!"), translate("What", "That was the game."))
    cues = {"ask": _ask, "write": _write, "read": _read, "pick": _pick, "guess": _guess}
    line, hint = cues.get(view.phase, _reveal)(scene)
    words = {
        "name": name_of(scene, view.waiting_on[0]),
        "names": listed([name_of(scene, seat) for seat in view.waiting_on]),
        "awaited": len(view.waiting_on),
        "read": len(view.responses),
        "players": len(scene.players),
        "author": "" if view.author is None else name_of(scene, view.author),
    }
    return Cue(line.format(**words), hint.format(**words))


def verdict(scene: Scene[View]) -> str:
    """Who saw through the author, once they are named."""
    view = scene.view
    right = [seat for seat, guess in enumerate(view.guesses) if guess == view.author]
    if not right:
        return translate("What", "Fooled the whole table!")
    if len(right) == 1:
        return translate("What", "Only {name} knew").format(name=name_of(scene, right[0]))
    return translate("What", "{count} players knew").format(count=len(right))


def _ask(scene: Scene[View]) -> Cue:
    view = scene.view
    if not is_yours(scene):
        line = translate("What", "{name} is drawing a question")
        hint = translate("What", "In a moment, everybody writes a response to it.")
    elif view.category is None:
        line = translate("What", "Reader's choice: pick a question")
        hint = translate("What", "Choose the one that suits this table, then ask it.")
    else:
        line = translate("What", "Your turn to ask")
        hint = translate("What", "Read it out loud. If it does not suit the company, swap it.")
    if view.restarts:
        line = translate("What", "Once more! {name} draws a new question")
        if is_yours(scene):
            line = translate("What", "Once more! Ask a new question")
        hint = translate(
            "What", "Every response was a twin or struck out, so none could be picked."
        )
    return Cue(line, hint)


def _write(scene: Scene[View]) -> Cue:
    if is_yours(scene):
        return Cue(
            translate("What", "Write your response"),
            translate("What", "It need not be true. Try not to sound like yourself."),
        )
    line = translate("What", "{awaited} players are still writing")
    if len(scene.view.waiting_on) <= _NAMED_WHILE_AWAITED:
        line = translate("What", "Waiting for {names}")
    if scene.you is None:
        return Cue(line, translate("What", "Everybody writes one response, in secret."))
    return Cue(line, translate("What", "Yours is in. You can change it until the last one is."))


def _read(scene: Scene[View]) -> Cue:
    line = translate("What", "{name} is reading the responses")
    if is_yours(scene):
        line = translate("What", "Read it out loud")
    if scene.view.responses[-1].twin_of is not None:
        return Cue(line, translate("What", "{read} of {players}. Twins! They cannot be picked."))
    return Cue(line, translate("What", "{read} of {players}. Keep a straight face."))


def _pick(scene: Scene[View]) -> Cue:
    if is_yours(scene):
        return Cue(
            translate("What", "Pick your favourite"),
            translate("What", "It may be your own. The others will guess who wrote it."),
        )
    return Cue(
        translate("What", "{name} is picking a favourite"),
        translate("What", "Next, guess who wrote it."),
    )


def _guess(scene: Scene[View]) -> Cue:
    if is_yours(scene):
        return Cue(
            translate("What", "Who wrote it?"),
            translate("What", "Choose a player. Whoever wrote it has to bluff."),
        )
    return Cue(
        translate("What", "{name} is guessing who wrote it"),
        translate("What", "A right guess scores 1. Fooling everybody scores up to 3."),
    )


def _reveal(scene: Scene[View]) -> Cue:
    if scene.view.author is None:
        return Cue(translate("What", "And it was written by…"))
    hint = translate("What", "Waiting for {name} to move on.")
    if is_yours(scene):
        hint = translate("What", "Move on when the table is ready.")
    return Cue(translate("What", "It was {author}!"), hint)
