"""The round's log in words: a line for each turn."""

from collections.abc import Sequence

from whatgui.presenter.cup.names import card_name, token_word
from whatgui.presenter.language import Language
from whatgui.presenter.model import Secret
from whatgui.rules.cup.cards import Token
from whatgui.rules.cup.view import Turn


def token_after(log: Sequence[Turn]) -> Token:
    return "low" if sum(turn.did == "flip" for turn in log) % 2 else "high"


def turn_line(log: Sequence[Turn], names: Sequence[str], language: Language) -> str:
    """The last turn of `log`, as the whole table saw it."""
    translate, turn = language.translate, log[-1]
    if turn.did == "flip":
        line = translate("Cup", "{name} flipped to {side}")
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
        name=names[turn.seat],
        one=one,
        other=other,
        die=turn.die if turn.card == "show" else "",
        low=low,
        high=high,
        side=token_word(token_after(log), language),
    )


def secret_line(turn: Turn, names: Sequence[str], language: Language) -> Secret | None:
    """The number that this player spied or set in that turn, if they did."""
    if turn.die is None or turn.card == "show":
        return None
    if turn.card == "spy":
        line = language.translate("Cup", "You saw {one}’s die: {die}")
        return Secret(line.format(one=names[turn.seats[0]], die=turn.die))
    return Secret(language.translate("Cup", "You set your die to {die}").format(die=turn.die))


def thrown_away_line(turn: Turn, language: Language) -> str:
    """Which card a flip discarded. Empty if the card was followed."""
    line = language.translate("Cup", "Threw away {card}") if turn.did == "flip" else ""
    return line.format(card=card_name(turn.card, language))
