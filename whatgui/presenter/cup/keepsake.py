"""What is told of a game afterwards: each round's story, and the awards."""

from collections.abc import Sequence

from whatgui.presenter.cup.names import chips_text, token_word
from whatgui.presenter.language import Language
from whatgui.presenter.model import Award, RoundStory
from whatgui.presenter.names import isolate
from whatgui.rules.cup.cards import strength
from whatgui.rules.cup.view import Recap


def story(recap: Recap, names: Sequence[str], language: Language) -> RoundStory:
    translate = language.translate
    if len(recap.winners) == 1:
        heading = translate("Cup", "{side} won: {names} took {chips}")
    else:
        heading = translate("Cup", "{side} won: {names} took {chips} each")
    winners = language.listed([isolate(names[seat]) for seat in recap.winners])
    # No-break spaces, so that a line never ends between a name and its die.
    dice = (f"{isolate(name)}\u00a0{die}" for name, die in zip(names, recap.dice, strict=False))
    return RoundStory(
        heading.format(
            side=token_word(recap.token, language),
            names=winners,
            chips=chips_text(recap.share, language),
        ),
        translate("Cup", "Dice: {dice}").format(dice="\u00a0· ".join(dice)),
        recap.winners,
    )


def awards(recaps: Sequence[Recap], players: int, language: Language) -> list[Award]:
    """Each goes to those who did most of something, unless that is everybody."""
    translate, seats = language.translate, range(players)

    def missed_by_one(recap: Recap, seat: int) -> bool:
        return abs(recap.dice[seat] - recap.dice[recap.winners[0]]) == 1

    def worst(recap: Recap, seat: int) -> bool:
        weakest = min(recap.dice, key=lambda die: strength(die, recap.token))
        return recap.dice[seat] == weakest and seat not in recap.winners

    contests = (
        (
            translate("Cup", "Daylight Robbery"),
            translate("Cup", "The biggest haul in one round: {count}"),
            [max((r.share for r in recaps if seat in r.winners), default=0) for seat in seats],
        ),
        (
            translate("Cup", "Pancake Chef"),
            translate("Cup", "The most flips of the token: {count}"),
            [sum(recap.flips[seat] for recap in recaps) for seat in seats],
        ),
        (
            translate("Cup", "So Near, So Far"),
            translate("Cup", "The most pots missed by one: {count}"),
            [sum(missed_by_one(recap, seat) for recap in recaps) for seat in seats],
        ),
        (
            translate("Cup", "Right Die, Wrong Day"),
            translate("Cup", "The most pots lost to the token alone: {count}"),
            [sum(worst(recap, seat) for recap in recaps) for seat in seats],
        ),
    )
    given = []
    for title, reason, counts in contests:
        best = tuple(seat for seat in seats if counts[seat] == max(counts))
        if len(best) < players:
            given.append(Award(title, reason.format(count=max(counts)), best))
    return given
