"""The headline of each phase: whose move it is, and a hint."""

from whatgui.presenter.language import Language
from whatgui.presenter.model import Caption, Scene
from whatgui.presenter.what.likes import own_up_hint
from whatgui.presenter.what.turns import is_your_move, name_of
from whatgui.rules.what.view import View

_NAMED_WHILE_AWAITED = 3
"""With more players than this awaited, they are counted and not named."""


def round_text(view: View, language: Language) -> str:
    if view.final:
        return language.translate("What", "Last round")
    return language.translate("What", "Round {round} of {rounds}").format(
        round=view.round, rounds=view.rounds
    )


def caption(scene: Scene[View], language: Language) -> Caption:
    if scene.match.paused:
        return Caption(
            language.translate("What", "Paused"),
            language.translate("What", "The host has paused the game."),
        )
    view = scene.view
    if view.phase == "over":
        return Caption(
            language.translate("What", "Pencils down!"),
            language.translate("What", "That was the game."),
        )
    by_phase = {"ask": _ask, "write": _write, "read": _read, "pick": _pick, "guess": _guess}
    line, hint = by_phase.get(view.phase, _reveal)(scene, language)
    if scene.you in view.returning:
        hint = language.translate("What", "You are back in from the next round.")
    elif scene.you in view.out:
        hint = language.translate(
            "What", "The game went on without you. The host can deal you back in."
        )
    elif view.written_by_bot and view.phase != "reveal":
        hint = language.translate(
            "What", "A bot wrote your response in this round. Peek to see it."
        )
    elif set(scene.bot_moves) - {"next"}:  # Moving on when a timer ends decides nothing.
        hint = language.translate("What", "A bot played for you. Now you are back in charge.")
    words = {
        "name": name_of(scene, view.waiting_on[0]),
        "names": language.listed([name_of(scene, seat) for seat in view.waiting_on]),
        "read": len(view.responses),
        "players": len(view.writers),
        "author": "" if view.author is None else name_of(scene, view.author),
    }
    return Caption(line.format(**words), hint.format(**words))


def _ask(scene: Scene[View], language: Language) -> Caption:
    view = scene.view
    if not is_your_move(scene):
        line = language.translate("What", "{name} is drawing a question")
        hint = language.translate("What", "In a moment, everybody writes a response to it.")
    elif view.category is None:
        line = language.translate("What", "Reader's choice: pick a question")
        hint = language.translate("What", "Choose the one that suits this table, then ask it.")
    else:
        line = language.translate("What", "Your turn to ask")
        hint = language.translate(
            "What", "Read it out loud. If it does not suit the company, swap it."
        )
    if view.from_table:
        hint = language.translate(
            "What", "A player slipped this question in, so it sets the category."
        )
    if view.restarts:
        line = language.translate("What", "Once more! {name} draws a new question")
        if is_your_move(scene):
            line = language.translate("What", "Once more! Ask a new question")
        hint = language.translate(
            "What", "Every response was a twin or struck out, so none could be picked."
        )
    return Caption(line, hint)


def _write(scene: Scene[View], language: Language) -> Caption:
    if is_your_move(scene):
        return Caption(
            language.translate("What", "Write your response"),
            language.translate("What", "It need not be true. Try not to sound like yourself."),
        )
    count = len(scene.view.waiting_on)
    line = language.plural(
        "What", "%n player is still writing", "%n players are still writing", count
    )
    if count <= _NAMED_WHILE_AWAITED:
        line = language.translate("What", "Waiting for {names}")
    if scene.you is None:
        return Caption(
            line, language.translate("What", "Everybody writes one response, in secret.")
        )
    return Caption(
        line, language.translate("What", "Yours is in. You can change it until the last one is.")
    )


def _read(scene: Scene[View], language: Language) -> Caption:
    line = language.translate("What", "{name} is reading the responses")
    if is_your_move(scene):
        line = language.translate("What", "Read it out loud")
    if scene.view.responses[-1].twin_of is not None:
        return Caption(
            line, language.translate("What", "{read} of {players}. Twins! They cannot be picked.")
        )
    return Caption(line, language.translate("What", "{read} of {players}. Keep a straight face."))


def _pick(scene: Scene[View], language: Language) -> Caption:
    if is_your_move(scene):
        return Caption(
            language.translate("What", "Pick your favourite"),
            language.translate("What", "It may be your own. The others will guess who wrote it."),
        )
    return Caption(
        language.translate("What", "{name} is picking a favourite"),
        language.translate("What", "Next, guess who wrote it."),
    )


def _guess(scene: Scene[View], language: Language) -> Caption:
    if scene.view.reveal_is_held:
        hint = language.translate("What", "Waiting for {name} to reveal the author.")
        if is_your_move(scene):
            hint = language.translate("What", "Keep them in suspense for as long as you like.")
        return Caption(language.translate("What", "And it was written by…"), hint)
    if is_your_move(scene):
        return Caption(
            language.translate("What", "Who wrote it?"),
            language.translate("What", "Choose a player. Whoever wrote it has to bluff."),
        )
    hint = language.translate("What", "A right guess scores 1. Fooling everybody scores up to 3.")
    if not scene.view.guess_at_once:
        return Caption(language.translate("What", "{name} is guessing who wrote it"), hint)
    count = len(scene.view.waiting_on)
    line = language.plural(
        "What", "%n player is still guessing", "%n players are still guessing", count
    )
    if count <= _NAMED_WHILE_AWAITED:
        line = language.translate("What", "Waiting for {names}")
    return Caption(
        line, language.translate("What", "The guesses are shown when the last one is in.")
    )


def _reveal(scene: Scene[View], language: Language) -> Caption:
    if scene.view.author is None:
        return Caption(language.translate("What", "And it was written by…"))
    hint = language.translate("What", "Waiting for {name} to move on.")
    if is_your_move(scene):
        hint = language.translate("What", "Move on when the table is ready.")
    return Caption(
        language.translate("What", "It was {author}!"), own_up_hint(scene, language) or hint
    )
