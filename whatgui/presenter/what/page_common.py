"""The parts of a browser's page that several phases of What? share."""

from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene
from whatgui.presenter.page import (
    Button,
    ButtonStyle,
    Parts,
    QuestionCard,
    ScoreTable,
)
from whatgui.presenter.page_players import tag
from whatgui.rules.what.view import View

Layout = tuple[Parts, Parts]
"""What lies on the table, and the buttons under it."""

_ROUNDS_ON_THE_PAD = 4


def question_card(view: View) -> QuestionCard:
    """As a strip, which leaves room for what is being done about it."""
    return QuestionCard(view.question or "", view.category)


def buttons(id: str, state: ButtonState | None, style: ButtonStyle = "gold") -> Parts:
    return (Button.of(id, state, style),) if state else ()


def score_pad(scene: Scene[View], language: Language) -> ScoreTable:
    view = scene.view
    scored = len(view.pad[0])
    rounds = range(max(0, scored - _ROUNDS_ON_THE_PAD), scored)
    rows = tuple(
        (tag(member), (*(points[at].replace("0", "·") for at in rounds), str(score)))
        for member, points, score in zip(scene.players, view.pad, view.scores, strict=True)
    )
    return ScoreTable((*(str(at + 1) for at in rounds), language.translate("What", "Total")), rows)
