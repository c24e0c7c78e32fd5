"""The headline that says whose move it is, and the short labels round the table."""

from whatgui.presenter.cup.log import turn_line
from whatgui.presenter.cup.names import card_name, card_sentence, chips_text, names_of, token_word
from whatgui.presenter.language import Language
from whatgui.presenter.model import Caption, Scene
from whatgui.rules.cup.cards import TAIL, Card, flipped, game_over_odds
from whatgui.rules.cup.view import View


def caption(scene: Scene[View], language: Language, *, suspense: bool = False) -> Caption:
    """In `suspense` the lids are still coming off, so the winner is not named yet."""
    translate, view = language.translate, scene.view
    waiting = language.listed([names_of(scene)[seat] for seat in view.waiting_on])
    if scene.match.paused:
        hint = translate("Cup", "Next to move: {names}").format(names=waiting)
        return Caption(translate("Cup", "The game is paused"), hint)
    if view.dice is not None and suspense:
        return Caption(translate("Cup", "Lids off!"), token_line(view, language))
    if view.dice is not None:
        return _result(scene, language)
    if view.phase != "shake":
        line, hint = _turn(scene, language)
    elif scene.you in view.waiting_on:
        line = translate("Cup", "Shake your cup!")
        hint = translate("Cup", "Grab it and shake, or hold Space")
    else:
        line = translate("Cup", "Everybody shakes")
        hint = translate("Cup", "Waiting for {names}").format(names=waiting)
    return Caption(line, bot_line(scene, language) or hint)


def bot_line(scene: Scene[View], language: Language) -> str:
    """Tells a player who is back what a bot did for them. Empty once they have moved again."""
    translate = language.translate
    if not set(scene.bot_moves) - {"next"}:  # Moving on when a timer ends decides nothing.
        return ""
    own_turns = [turn for turn in reversed(scene.view.log) if turn.seat == scene.you]
    by_bot = own_turns[: sum(move in ("follow", "flip") for move in scene.bot_moves)]
    followed = {turn.card for turn in by_bot if turn.did == "follow"}
    if "set" in followed:
        return translate("Cup", "A bot played for you, and set your die. Peek to see the number.")
    if "spy" in followed:
        return translate("Cup", "A bot played for you, and spied on a die. Peek to see it.")
    return translate("Cup", "A bot played for you. Now you are back in charge.")


def _turn(scene: Scene[View], language: Language) -> Caption:
    translate, view, names = language.translate, scene.view, names_of(scene)
    yours, name = scene.you in view.waiting_on, names[view.turn]
    if view.card is None:
        line = (
            translate("Cup", "Your turn: draw a card")
            if yours
            else translate("Cup", "{name} draws a card")
        )
        return Caption(line.format(name=name), _latest_turn(scene, language))
    side = token_word(flipped(view.token), language)
    if yours:
        line = translate("Cup", "Follow the card, or flip to {side}")
        return Caption(line.format(side=side), token_line(view, language))
    line = translate("Cup", "{name} drew {card}")
    return Caption(
        line.format(name=name, card=card_name(view.card, language)),
        translate("Cup", "Will they follow it, or flip to {side}?").format(side=side),
    )


def _latest_turn(scene: Scene[View], language: Language) -> str:
    log, names = scene.view.log, names_of(scene)
    if not log:
        return token_line(scene.view, language)
    if (log[-1].seat, log[-1].card, log[-1].did) == (scene.you, "spy", "follow"):
        line = language.translate("Cup", "Peek to see {name}’s die")
        return line.format(name=names[log[-1].seats[0]])
    return turn_line(log, names, language)


def _result(scene: Scene[View], language: Language) -> Caption:
    translate, view, names = language.translate, scene.view, names_of(scene)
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
        chips=chips_text(view.share or 0, language),
        side=token_word(view.token, language),
    )
    winners = language.listed([names[seat] for seat in view.winners])
    return Caption(line.format(names=winners), f"{prize} {then}")


def aiming_caption(card: Card, chosen: int, language: Language) -> Caption:
    """While the player chooses a number or the cups, of which `chosen` are chosen so far."""
    translate = language.translate
    if card == "set":
        return Caption(
            translate("Cup", "Choose your number"),
            translate("Cup", "Hold the dial and slide, or hold Space and press the arrow keys"),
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
    return Caption(line, translate("Cup", "Click a cup, or use the arrow keys and Enter"))


def token_line(view: View, language: Language) -> str:
    if view.token == "high":
        return language.translate("Cup", "The token shows HIGH: the highest die wins")
    return language.translate("Cup", "The token shows LOW: the lowest die wins")


def card_line(card: Card, language: Language) -> str:
    """The card's name, and what it does."""
    line = language.translate("Cup", "{card}: {effect}")
    return line.format(card=card_name(card, language), effect=card_sentence(card, language))


def round_line(scene: Scene[View], language: Language) -> str:
    translate, view = language.translate, scene.view
    limit = scene.match.options.get("max_rounds")
    if view.final:
        line = translate("Cup", "Round {round}: the last!")
    elif limit:
        line = translate("Cup", "Round {round} of {limit}")
    else:
        line = translate("Cup", "Round {round}")
    return line.format(round=view.round, limit=limit)


def pot_line(pot: int, language: Language) -> str:
    return language.translate("Cup", "Pot: {count}").format(count=pot)


def deck_line(view: View, language: Language) -> str:
    return language.translate("Cup", "Deck: {count}").format(count=view.cards_left)


def odds_line(view: View, language: Language) -> str:
    translate = language.translate
    if view.cards_left > TAIL:
        return translate("Cup", "Safe cards to go: {count}").format(count=view.cards_left - TAIL)
    if view.cards_left == 1:
        return translate("Cup", "GAME OVER is next!")
    return translate("Cup", "GAME OVER next: 1 in {count}").format(count=view.cards_left)


def tension(view: View) -> int:
    """From 0, while the next card is safe, to TAIL, when it must be GAME OVER."""
    at_risk = view.dice is None and game_over_odds(view.cards_left)
    return TAIL + 1 - view.cards_left if at_risk else 0
