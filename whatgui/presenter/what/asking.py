"""The questioner's card: choosing a question, filling in its blank, and asking it."""

from whatgui.presenter.decks import category_name
from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene
from whatgui.presenter.names import isolate
from whatgui.presenter.what.turns import is_your_move
from whatgui.rules.questions import BLANK, CATEGORIES, PERSONAL
from whatgui.rules.what.actions import Ask, Swap
from whatgui.rules.what.view import View
from whatgui.rules.words import inline, is_blank


def offered_questions(view: View, name: str = "") -> dict[int, str]:
    """By category, with `name` in the blank. Only the questioner has any.

    They are no `Secret`: they are shown openly on the questioner's own screen, to be read out.
    """
    name = inline(name)
    return {
        category: text.replace(BLANK, isolate(name)) if name and category == PERSONAL else text
        for category, text in zip(CATEGORIES, view.card or (), strict=False)
        if view.category in (None, category)
    }


def card_title(view: View, category: int, language: Language) -> str:
    """What is printed above the question."""
    name = category_name(category, language)
    if view.from_table:
        return language.translate("What", "From the table: {category}").format(category=name)
    return name


def spoken_card(view: View, language: Language) -> str:
    """The questions that the questioner may ask, each after its title."""
    questions = offered_questions(view).items()
    return "\n".join(f"{card_title(view, each, language)}: {text}" for each, text in questions)


def has_blank(view: View, category: int | None) -> bool:
    """Whether the card's question of this category needs a name."""
    return view.card is not None and category == PERSONAL and BLANK in view.card[PERSONAL - 1]


def ask_button(
    scene: Scene[View], category: int | None, name: str, language: Language
) -> ButtonState:
    """For the category and the name that have been chosen so far."""
    needs_name = has_blank(scene.view, category)
    if category is None:
        return ButtonState(language.translate("What", "Choose a question"))
    if needs_name and is_blank(name):
        return ButtonState(language.translate("What", "Choose a name"))
    ask = Ask(category, name if needs_name else None)
    return ButtonState(language.translate("What", "Ask it"), ask if is_your_move(scene) else None)


def swap_button(scene: Scene[View], language: Language) -> ButtonState:
    left = scene.view.swaps_left
    label = language.plural("What", "Swap the card (%n left)", "Swap the card (%n left)", left)
    return ButtonState(label, Swap() if left and is_your_move(scene) else None)


def name_field_label(language: Language) -> str:
    return language.translate("What", "A name for the blank")


def name_field_placeholder(language: Language) -> str:
    return language.translate("What", "…or type any other name")
