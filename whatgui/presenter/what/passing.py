"""What? on a laptop that is passed round."""

from msgspec.structs import replace

from whatgui.presenter.passing import PassingRules, Privacy
from whatgui.rules.what.view import View


def _shows_the_sheet(view: View) -> bool:
    return view.phase in ("ask", "write")


def _privacy(view: View) -> Privacy:
    return Privacy.PRIVATE if _shows_the_sheet(view) or view.guesses_are_hidden else Privacy.PUBLIC


def _without_secrets(view: View) -> View:
    responses = tuple(replace(response, author=None) for response in view.responses)
    guesses = (None,) * len(view.guesses) if view.guesses_are_hidden else view.guesses
    return replace(
        view, card=None, sheet=None, responses=responses, guesses=guesses, written_by_bot=False
    )


RULES = PassingRules(_privacy, _without_secrets, screen_needs_secrets=_shows_the_sheet)
