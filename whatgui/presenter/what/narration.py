"""What the narrator says of a round: the question, the responses, the guesses and the author."""

from collections.abc import Iterator

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.narration import NarrationLine
from whatgui.presenter.what.captions import round_text
from whatgui.presenter.what.guessing import guess_text, guesses, verdict
from whatgui.presenter.what.reading import response_text
from whatgui.presenter.what.turns import name_of
from whatgui.rules.what.view import View


def lines(scene: Scene[View], language: Language) -> Iterator[NarrationLine]:
    # A round that starts again has a new question and new responses.
    for line in (*_reading(scene, language), *_guessing(scene, language)):
        yield line._replace(key=(scene.view.restarts, line.key))


def _reading(scene: Scene[View], language: Language) -> Iterator[NarrationLine]:
    translate, view = language.translate, scene.view
    if view.restarts:
        again = translate("What", "Once more! {name} draws a new question")
        yield NarrationLine("round", again.format(name=name_of(scene, view.questioner)))
    else:
        yield NarrationLine("round", round_text(view, language))
    if view.question:
        yield NarrationLine("question", view.question)
    if view.question and view.responses:  # A minute's writing has passed since it was asked.
        yield NarrationLine("question again", view.question)
    for response in view.responses:
        if response.text:
            yield NarrationLine(("response", response.id), response_text(response.text, language))
        if response.text and response.twin_of is not None:
            yield NarrationLine(("twin", response.id), translate("What", "Twins!"))


def _guessing(scene: Scene[View], language: Language) -> Iterator[NarrationLine]:
    translate, view = language.translate, scene.view
    if view.picked is None:
        return
    picked = translate("What", "{name} picked: {response}").format(
        name=name_of(scene, view.questioner),
        response=response_text(view.responses[view.picked].text, language),
    )
    yield NarrationLine("picked", picked)
    for guesser, named in [] if view.guesses_are_hidden else guesses(view):
        yield NarrationLine(("guess", guesser), guess_text(scene, guesser, named, language))
    if view.reveal_is_held or view.author is not None:
        yield NarrationLine("suspense", translate("What", "And it was written by…"))
    if view.author is not None:
        author = translate("What", "It was {author}!").format(author=name_of(scene, view.author))
        yield NarrationLine("author", f"{author}\n{verdict(scene, language)}", is_result=True)
