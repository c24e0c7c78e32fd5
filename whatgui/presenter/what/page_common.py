"""The parts of a browser's page that several phases of What? share."""

from functools import lru_cache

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
from whatgui.rules.what.view import Pad, View
from whatgui.table.protocol.snapshot import Member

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
    return _score_pad(scene.players, view.pad, view.scores, language.translate("What", "Total"))


@lru_cache(maxsize=4)
def _score_pad(
    players: tuple[Member, ...], pad: Pad, scores: tuple[int, ...], total: str
) -> ScoreTable:
    """Cached, because every browser's page has it after every move, and it changes once a round."""
    rounds = range(max(0, len(pad[0]) - _ROUNDS_ON_THE_PAD), len(pad[0]))
    rows = tuple(
        (tag(member), (*(points[at].replace("0", "·") for at in rounds), str(score)))
        for member, points, score in zip(players, pad, scores, strict=True)
    )
    return ScoreTable((*(str(at + 1) for at in rounds), total), rows)
