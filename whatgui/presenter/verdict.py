"""What a laptop found when it checked the dice, in words."""

from whatgui.presenter.language import Language
from whatgui.table.keepsake import Verdict


def verdict_text(verdict: Verdict, language: Language) -> str:
    """Empty for a game without dice."""
    return {
        "fair": language.translate("Verdict", "Checked on this laptop: the dice were fair."),
        "wrong_secret": language.translate(
            "Verdict", "Did not match: the host’s shuffle is not the one it promised at the start."
        ),
        "randomness_ignored": language.translate(
            "Verdict", "Did not match: this laptop’s share of the shuffle was left out."
        ),
        "randomness_added": language.translate(
            "Verdict", "Did not match: something was added to the shuffle after the host’s promise."
        ),
        "wrong_seats": language.translate(
            "Verdict", "Did not match: the seats were changed after the shuffle."
        ),
        "illegal_move": language.translate(
            "Verdict", "Did not match: the host’s record has a move that the rules do not allow."
        ),
        "wrong_view": language.translate(
            "Verdict", "Did not match: a die or a card that you saw is not what the shuffle gives."
        ),
        "wrong_actions": language.translate(
            "Verdict", "Did not match: the host’s record differs from the moves that you made."
        ),
        "wrong_winner": language.translate(
            "Verdict", "Did not match: playing the game again gives another result."
        ),
        "no_dice": "",
        "no_commitment": language.translate(
            "Verdict", "Dice not checked: the game changed hosts, or was dealt from a fixed seed."
        ),
        "own_deal": language.translate(
            "Verdict", "This laptop rolled the dice, so the checking is up to the others."
        ),
        "no_share": language.translate(
            "Verdict", "Dice not checked: this laptop was not there for the shuffle."
        ),
        "resumed": language.translate(
            "Verdict", "Dice not checked: the host restarted, and its record differs from yours."
        ),
        "no_proof": language.translate(
            "Verdict", "Dice not checked: the host’s record of the game did not arrive."
        ),
    }[verdict]
