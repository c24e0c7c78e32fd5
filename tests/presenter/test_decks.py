from whatgui.decks.problems import Code, Place, Problem, Unit
from whatgui.presenter import decks
from whatgui.presenter.language import Language


class Shouting(Language):
    def translate(self, context, text, disambiguation=""):
        return text.replace("line", "LINE").replace("same", "SAME")


def test_reasons_and_the_places_in_them_are_translated():
    repeat = Problem(Code.REPEAT, {"first": Place(Unit.LINE, 3)})
    assert decks.explain(repeat, Shouting()) == "It is the SAME as LINE 3."
    assert decks.remark_heading(Place(Unit.LINE, 4), True, Shouting()) == "Skipped LINE 4"
