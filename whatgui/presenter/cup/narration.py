"""What the narrator says of a round: each card, what was done with it, and the result."""

from collections.abc import Iterator

from whatgui.presenter.cup.captions import caption, card_line, odds_line, round_line, tension
from whatgui.presenter.cup.dice import revealed_dice
from whatgui.presenter.cup.log import turn_line
from whatgui.presenter.cup.names import names_of
from whatgui.presenter.cup.story import in_words, reveal_story
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.narration import NarrationLine
from whatgui.rules.cup.view import View


def lines(scene: Scene[View], language: Language) -> Iterator[NarrationLine]:
    view, turns = scene.view, len(scene.view.log)
    yield NarrationLine("round", round_line(scene, language))
    if view.phase == "shake":
        yield NarrationLine("shake", language.translate("Cup", "Everybody shakes"))
    for turn in range(1, turns + 1):
        yield NarrationLine(("turn", turn), turn_line(view.log[:turn], names_of(scene), language))
    if view.phase == "draw" and tension(view):
        yield NarrationLine(("odds", turns), odds_line(view, language))
    if view.phase == "choose" and view.card:
        drew = language.translate("Cup", "{name} drew {card}")
        name, card = names_of(scene)[view.turn], card_line(view.card, language)
        yield NarrationLine(("card", turns), drew.format(name=name, card=card))
    if view.dice is not None:
        yield NarrationLine("game over", card_line("game_over", language))
    story = reveal_story(scene, language)
    if story and view.phase == "reveal" and not scene.match.paused:
        result = [*revealed_dice(scene, language), *caption(scene, language)]
        result.append(in_words(scene, story, language))
        yield NarrationLine("result", "\n".join(result), is_result=True)
