"""What? on a laptop that is passed round."""

from msgspec.structs import replace

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.passing import PassingRules, Privacy, Senders
from whatgui.presenter.what import likes
from whatgui.rules.contract import BaseSignal
from whatgui.rules.what.signals import Like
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


def _senders(signal: BaseSignal, scene: Scene[View], language: Language) -> Senders:
    """Likes are anonymous, so each press counts for whichever player still has one to give."""
    if isinstance(signal, Like):
        return Senders(likes.likers(scene, signal))
    return Senders(likes.may_own_up(scene), language.translate("What", "Who is owning up?"))


RULES = PassingRules(_privacy, _without_secrets, _shows_the_sheet, _senders)
