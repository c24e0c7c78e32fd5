"""What the cards, the chips and the two sides of the token are called."""

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.names import isolate
from whatgui.rules.cup.cards import Card, Token
from whatgui.rules.cup.view import View


def card_name(card: Card, language: Language) -> str:
    translate = language.translate
    return {
        "spy": translate("Cup", "Private Eye"),
        "swap": translate("Cup", "Switcheroo"),
        "pass_left": translate("Cup", "Left Luggage"),
        "pass_right": translate("Cup", "Right of Way"),
        "reroll": translate("Cup", "Shake-Up"),
        "reroll_all": translate("Cup", "Earthquake"),
        "range": translate("Cup", "Hot or Cold"),
        "show": translate("Cup", "Spotlight"),
        "set": translate("Cup", "Hocus Pocus"),
        "raise": translate("Cup", "Sweetener"),
        "game_over": translate("Cup", "GAME OVER"),
    }[card]


def card_sentence(card: Card, language: Language) -> str:
    translate = language.translate
    return {
        "spy": translate("Cup", "Look at another player’s die, in secret."),
        "swap": translate("Cup", "Make any two cups change places."),
        "pass_left": translate("Cup", "Everybody passes their cup to the left."),
        "pass_right": translate("Cup", "Everybody passes their cup to the right."),
        "reroll": translate("Cup", "Shake any one cup again, even your own."),
        "reroll_all": translate("Cup", "Every cup on the table is shaken again."),
        "range": translate("Cup", "All learn if another player has 1–4, 5–8 or 9–12."),
        "show": translate("Cup", "Show another player’s die to the whole table."),
        "set": translate("Cup", "Set your die: 4\u00a0to\u00a09 is free, the rest cost a chip."),
        "raise": translate("Cup", "Everybody adds a chip to the pot."),
        "game_over": translate("Cup", "Lids off: the best die takes the pot!"),
    }[card]


def chips_text(count: int, language: Language) -> str:
    return language.plural("Cup", "%n chip", "%n chips", count)


def token_word(token: Token, language: Language) -> str:
    translate = language.translate
    return translate("Cup", "HIGH") if token == "high" else translate("Cup", "LOW")


def names_of(scene: Scene[View]) -> list[str]:
    """By seat, ready to be put into a sentence."""
    return [isolate(player.name) for player in scene.players]


def cup_name(scene: Scene[View], seat: int, language: Language) -> str:
    if seat == scene.you:
        return language.translate("Cup", "Your cup")
    return language.translate("Cup", "{name}’s cup").format(name=names_of(scene)[seat])
