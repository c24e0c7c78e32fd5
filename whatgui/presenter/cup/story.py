"""How a round was won: where the winning die had been, and who let the pot go.

It is worked out from the public log and the revealed dice, so every seat is told the same facts.
"""

from typing import NamedTuple

from whatgui.presenter.cup.names import card_name, names_of, token_word
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.cup.cards import flipped, moved, rerolled, strength
from whatgui.rules.cup.view import Turn, View


class Journey(NamedTuple):
    """One die's way to the seat where it was revealed."""

    seats: tuple[int, ...]
    """Each seat that held it since it got its number, in order."""
    moves: tuple[Turn, ...]
    """The turn that took it from each of those seats to the next."""
    origin: Turn | None
    """The turn that shook or set it. None if it was rolled as the round began."""


class RevealStory(NamedTuple):
    title: str
    trail: tuple[int, ...]
    """The seats that the winning die has been at. In a tie, those of the most travelled one."""
    lines: tuple[str, ...]


def journey(view: View, seat: int) -> Journey:
    """Follows the die that is now at `seat` backward through the log."""
    players = len(view.chips)
    seats, moves = [seat], list[Turn]()
    for turn in reversed(view.log):
        if turn.did == "flip":
            continue
        if seats[0] in rerolled(turn.card, turn.seat, turn.seats, players):
            return Journey(tuple(seats), tuple(moves), turn)
        came_from = moved(tuple(range(players)), turn.card, turn.seats)[seats[0]]
        if came_from != seats[0]:
            seats.insert(0, came_from)
            moves.insert(0, turn)
    return Journey(tuple(seats), tuple(moves), None)


def reveal_story(scene: Scene[View], language: Language) -> RevealStory | None:
    """None until the lids are off."""
    view = scene.view
    if view.dice is None:
        return None
    way = max((journey(view, seat) for seat in view.winners), key=lambda each: len(each.seats))
    die = view.dice[way.seats[-1]]
    lines = (
        _origin_line(scene, way, die, language),
        _handover_line(scene, way, language),
        _token_line(scene, view.dice, language),
    )
    title = language.translate("Cup", "The story of the {die}").format(die=die)
    return RevealStory(title, way.seats, tuple(line for line in lines if line))


def in_words(scene: Scene[View], story: RevealStory, language: Language) -> str:
    """The whole story as a paragraph, for where its trail cannot be drawn."""
    first, *rest = story.lines
    if len(story.trail) > 2:  # The other sentences name two holders by themselves.
        holders = language.listed([names_of(scene)[seat] for seat in story.trail])
        line = language.translate("Cup", "It was held in turn by {names}.")
        rest.insert(0, line.format(names=holders))
    return " ".join([first, *rest])


def _origin_line(scene: Scene[View], way: Journey, die: int, language: Language) -> str:
    translate, names, origin = language.translate, names_of(scene), way.origin
    first = way.seats[0]
    if origin is None and way.moves:
        line = translate("Cup", "The {die} began in {holder}’s cup.")
    elif origin is None:
        line = translate("Cup", "The {die} never left {holder}’s cup.")
    elif origin.card == "set":
        line = translate("Cup", "{name} conjured up the {die}.")
    elif origin.seat == first:
        line = translate("Cup", "{name} shook the {die} into their own cup.")
    else:
        line = translate("Cup", "{name} shook the {die} into {holder}’s cup.")
    return line.format(name=names[origin.seat if origin else first], holder=names[first], die=die)


def _handover_line(scene: Scene[View], way: Journey, language: Language) -> str:
    """The last loser to move the die out of their own cup or, failing that, its last move."""
    if not way.moves:
        return ""
    translate, names = language.translate, names_of(scene)
    given_away = [
        turn
        for holder, turn in zip(way.seats, way.moves, strict=False)
        if turn.seat == holder and holder not in scene.view.winners
    ]
    turn, winner = (given_away or way.moves)[-1], way.seats[-1]
    yours = turn.seat == scene.you
    if given_away and yours:
        line = translate("Cup", "You gave it away with {card}!")
    elif given_away:
        line = translate("Cup", "{name} gave it away with {card}!")
    elif turn.seat == winner and yours:
        line = translate("Cup", "You took it from {other} with {card}.")
    elif turn.seat == winner:
        line = translate("Cup", "{name} took it from {other} with {card}.")
    else:
        line = translate("Cup", "{name} sent it to {winner} with {card}.")
    return line.format(
        name=names[turn.seat],
        other=names[way.seats[-2]],
        winner=names[winner],
        card=card_name(turn.card, language),
    )


def _token_line(scene: Scene[View], dice: tuple[int, ...], language: Language) -> str:
    """Who would have won on the token's other side, and how near they came."""
    translate, view, other_side = language.translate, scene.view, flipped(scene.view.token)
    best = max(dice, key=lambda die: strength(die, other_side))
    losers = [seat for seat, die in enumerate(dice) if die == best and seat not in view.winners]
    if not losers:
        return ""
    flipper = next((turn.seat for turn in reversed(view.log) if turn.did == "flip"), None)
    drew_game_over = (view.starter + len(view.log)) % len(dice)
    loser = next(seat for seat in (flipper, drew_game_over, losers[0]) if seat in losers)
    assert loser is not None
    yours = loser == scene.you
    if loser == flipper and yours:
        line = translate("Cup", "You flipped to {side}, but would have won on {other}!")
    elif loser == flipper:
        line = translate("Cup", "{name} flipped to {side}, but would have won on {other}!")
    elif loser == drew_game_over and yours:
        line = translate("Cup", "You were one turn too late to flip to {other} and win.")
    elif loser == drew_game_over:
        line = translate("Cup", "{name} was one turn too late to flip to {other} and win.")
    elif flipper is not None and yours:
        line = translate("Cup", "{flipper}’s flip to {side} cost you the pot.")
    elif flipper is not None:
        line = translate("Cup", "{flipper}’s flip to {side} cost {name} the pot.")
    elif yours:
        line = translate("Cup", "Nobody flipped. On {other} you would have won.")
    else:
        line = translate("Cup", "Nobody flipped. On {other} {name} would have won.")
    names = names_of(scene)
    return line.format(
        name=names[loser],
        flipper="" if flipper is None else names[flipper],
        side=token_word(view.token, language),
        other=token_word(other_side, language),
    )
