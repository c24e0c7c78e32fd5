"""The cup game on a laptop that is passed round."""

from msgspec.structs import replace

from whatgui.presenter.passing import PassingRules, Privacy
from whatgui.rules.cup.view import View


def _privacy(view: View) -> Privacy:
    """Until the lids are off, a player wants to peek both before a move and after it."""
    return Privacy.PUBLIC if view.dice else Privacy.PRIVATE_UNTIL_DONE


def _without_secrets(view: View) -> View:
    log = tuple(turn if turn.card == "show" else replace(turn, die=None) for turn in view.log)
    return replace(view, die=None, log=log)


RULES = PassingRules(_privacy, _without_secrets)
