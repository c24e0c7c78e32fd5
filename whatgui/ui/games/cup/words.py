"""What the table says: whose move it is, and what each turn did."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from whatgui.rules.cup.cards import TAIL, Card, flipped
from whatgui.rules.cup.view import Turn, View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.pieces import token_word
from whatgui.ui.games.cup.names import card_name, chips_text
from whatgui.ui.games.cup.showing import is_secret, token_after
from whatgui.ui.kit.text import isolate, listed

translate = QCoreApplication.translate


def names_of(scene: Scene[View]) -> list[str]:
    return [isolate(player.name) for player in scene.players]


def headline(scene: Scene[View], *, suspense: bool) -> tuple[str, str]:
    """The large line and its hint. In `suspense` the lids are still coming off."""
    view, names = scene.view, names_of(scene)
    yours, name = scene.you in view.waiting_on, names[view.turn]
    if scene.match.paused:
        waiting = listed([names[seat] for seat in view.waiting_on])
        hint = translate("Cup", "Next to move: {names}").format(names=waiting)
        return translate("Cup", "The game is paused"), hint
    if view.dice is not None:
        return (translate("Cup", "Lids off!"), who_wins(view)) if suspense else _result(scene)
    if view.phase == "shake" and yours:
        return translate("Cup", "Shake your cup!"), translate(
            "Cup", "Grab it and shake, or hold Space"
        )
    if view.phase == "shake":
        waiting = listed([names[seat] for seat in view.waiting_on])
        hint = translate("Cup", "Waiting for {names}").format(names=waiting)
        return translate("Cup", "Everybody shakes"), hint
    if view.card is None:
        line = (
            translate("Cup", "Your turn: draw a card")
            if yours
            else translate("Cup", "{name} draws a card")
        )
        latest = turn_line(view.log, names, secrets=False) if view.log else who_wins(view)
        return line.format(name=name), latest
    line = (
        translate("Cup", "Follow the card, or flip to {side}")
        if yours
        else translate("Cup", "{name} drew {card}")
    )
    hint = who_wins(view) if yours else translate("Cup", "Will they follow it, or flip to {side}?")
    side = token_word(flipped(view.token))
    return line.format(name=name, card=card_name(view.card), side=side), hint.format(side=side)


def _result(scene: Scene[View]) -> tuple[str, str]:
    view, names = scene.view, names_of(scene)
    assert view.dice is not None
    if len(view.winners) > 1:
        line = translate("Cup", "{names} share the pot")
    elif view.winners == (scene.you,):
        line = translate("Cup", "You take the pot!")
    else:
        line = translate("Cup", "{names} takes the pot!")
    prize = (
        translate("Cup", "The {die} wins {chips} each on {side}.")
        if len(view.winners) > 1
        else translate("Cup", "The {die} wins {chips} on {side}.")
    )
    if view.final:
        then = translate("Cup", "That was the last round.")
    elif scene.you == view.turn:
        then = translate("Cup", "You start the next round.")
    else:
        then = translate("Cup", "{name} starts the next round.").format(name=names[view.turn])
    prize = prize.format(
        die=view.dice[view.winners[0]],
        chips=chips_text(view.share or 0),
        side=token_word(view.token),
    )
    return line.format(names=listed([names[seat] for seat in view.winners])), f"{prize} {then}"


def who_wins(view: View) -> str:
    if view.token == "high":
        return translate("Cup", "The token shows HIGH: the highest die wins")
    return translate("Cup", "The token shows LOW: the lowest die wins")


def aiming_headline(card: Card, chosen: int) -> tuple[str, str]:
    if card == "set":
        return translate("Cup", "Choose your number"), translate(
            "Cup", "Hold the dial and slide, or hold Space and press the arrow keys"
        )
    line = {
        "spy": translate("Cup", "Whose die will you look at?"),
        "swap": translate("Cup", "Choose the second cup")
        if chosen
        else translate("Cup", "Choose two cups to swap"),
        "reroll": translate("Cup", "Which cup gets shaken?"),
        "range": translate("Cup", "Whose die will you ask about?"),
        "show": translate("Cup", "Whose die will everybody see?"),
    }[card]
    return line, translate("Cup", "Click a cup, or use the arrow keys and Enter")


def turn_line(log: Sequence[Turn], names: Sequence[str], *, secrets: bool) -> str:
    """The last turn of `log`. Only with `secrets` does it tell what was spied or set."""
    turn, side = log[-1], token_word(token_after(log))
    if turn.did == "flip":
        line = translate("Cup", "{name} flipped to {side}")
    elif is_secret(turn) and secrets and turn.die:
        line = (
            translate("Cup", "You saw {one}’s die: {die}")
            if turn.card == "spy"
            else translate("Cup", "You set your die to {die}")
        )
    else:
        line = {
            "spy": translate("Cup", "{name} spied on {one}"),
            "swap": translate("Cup", "{name} swapped cups with {one}")
            if turn.seat in turn.seats
            else translate("Cup", "{name} swapped {one} and {other}"),
            "pass_left": translate("Cup", "{name} sent all cups left"),
            "pass_right": translate("Cup", "{name} sent all cups right"),
            "reroll": translate("Cup", "{name} shook their own cup")
            if turn.seats == (turn.seat,)
            else translate("Cup", "{name} shook {one}’s cup"),
            "reroll_all": translate("Cup", "{name} shook every cup"),
            "range": translate("Cup", "{name} asked: {one} had {low}–{high}"),
            "show": translate("Cup", "{name} showed: {one} had {die}"),
            "set": translate("Cup", "{name} paid to set their die")
            if turn.paid
            else translate("Cup", "{name} set their die for free"),
            "raise": translate("Cup", "{name} made everybody pay"),
        }[turn.card]
    one, other, *_ = *(names[seat] for seat in turn.seats if seat != turn.seat), "", ""
    low, high = turn.range or (0, 0)
    return line.format(
        name=names[turn.seat], one=one, other=other, die=turn.die, low=low, high=high, side=side
    )


def secrets_aloud(scene: Scene[View]) -> str:
    view, names = scene.view, names_of(scene)
    found = [
        turn_line(view.log[: at + 1], names, secrets=True)
        for at, turn in enumerate(view.log)
        if is_secret(turn) and turn.die
    ]
    return "\n".join([translate("Cup", "Your die shows {die}").format(die=view.die), *found])


def dice_aloud(scene: Scene[View]) -> str:
    return ", ".join(
        f"{name} {die}" for name, die in zip(names_of(scene), scene.view.dice or (), strict=True)
    )


def round_line(view: View) -> str:
    line = (
        translate("Cup", "Round {round}: the last!")
        if view.final
        else translate("Cup", "Round {round}")
    )
    return line.format(round=view.round)


def odds_line(view: View) -> str:
    if view.cards_left > TAIL:
        return translate("Cup", "Safe cards to go: {count}").format(count=view.cards_left - TAIL)
    if view.cards_left == 1:
        return translate("Cup", "GAME OVER is next!")
    return translate("Cup", "GAME OVER next: 1 in {count}").format(count=view.cards_left)
