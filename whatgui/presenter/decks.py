"""What is said about decks, their questions and importing them."""

from collections.abc import Sequence

from whatgui.decks.built_in import AFTER_DARK
from whatgui.decks.languages import own_name, without_region
from whatgui.decks.library import DeckInfo, MergePlan
from whatgui.decks.model import ImportResult
from whatgui.decks.problems import Place, Problem
from whatgui.presenter.language import Language
from whatgui.presenter.model import Caption
from whatgui.rules.questions import GENERAL, PERSONAL, STICKY


def explain(what: Problem | Place, language: Language) -> str:
    return what.say(lambda template: language.translate("Decks", template))


def question_count(count: int, language: Language) -> str:
    return language.plural("Decks", "%n question", "%n questions", count)


def category_name(category: int | None, language: Language) -> str:
    names: dict[int | None, str] = {
        GENERAL: language.translate("Decks", "General"),
        PERSONAL: language.translate("Decks", "Personal"),
        STICKY: language.translate("Decks", "Sticky situation"),
        None: language.translate("Decks", "Reader's choice"),
    }
    return names[category]


def in_order(decks: Sequence[DeckInfo], language: Language) -> list[DeckInfo]:
    """Our decks in the player's language, then the player's own, then ours in other languages."""

    def rank(deck: DeckInfo) -> int:
        return 1 if not deck.built_in else 2 if _is_foreign(deck, language) else 0

    return sorted(decks, key=rank)


def deck_note(deck: DeckInfo, language: Language) -> str:
    """The line under a deck's name in a list."""
    if deck.id == AFTER_DARK:
        note = language.translate("Decks", "For grown-ups")
    else:
        note = question_count(deck.count, language)
    if _is_foreign(deck, language):
        return f"{note} · {own_name(without_region(deck.language))}"
    return note


def deck_subtitle(deck: DeckInfo, matches: int | None, language: Language) -> str:
    """The line under an open deck's name. `matches` is None unless the player is searching."""
    count = question_count(deck.count, language)
    if matches is not None:
        line = language.translate("Decks", "{found} of {all}")
        return line.format(found=language.number(matches), all=count)
    if deck.editable and deck.count:
        return language.translate("Decks", "{all}. Choose a card to change it.").format(all=count)
    return count


def no_cards(deck: DeckInfo, language: Language) -> str:
    if deck.count:
        return language.translate("Decks", "No card has those words on it.")
    return language.translate(
        "Decks", "No cards yet. The best ones are about the people at your table."
    )


def import_caption(found: int, plan: MergePlan, language: Language) -> Caption:
    if not found:
        return Caption(
            language.translate("Decks", "Found no questions"),
            language.translate("Decks", "Mend the list, and try again."),
        )
    if not plan.added:
        hint = language.translate("Decks", "Your deck of this name has all of them already.")
    elif plan.into:
        hint = language.translate(
            "Decks", "You have a deck of this name, and the new ones will join it."
        )
    else:
        hint = language.translate(
            "Decks", "They will make a new deck. Nothing is saved until you say so."
        )
    line = language.translate("Decks", "Found {questions}")
    return Caption(line.format(questions=question_count(found, language)), hint)


def import_button(plan: MergePlan, language: Language) -> str:
    if not plan.added:
        return language.translate("Decks", "Nothing to add")
    label = language.translate("Decks", "Add {questions}")
    return label.format(questions=question_count(plan.added, language))


def remarks_title(result: ImportResult, language: Language) -> str:
    skipped = language.plural("Decks", "%n skipped", "%n skipped", len(result.skipped))
    notes = language.plural("Decks", "%n to check", "%n to check", len(result.notes))
    if result.skipped and result.notes:
        return f"{skipped} · {notes}"
    if result.notes:
        return language.translate("Decks", "Worth a look")
    return skipped if result.skipped else ""


def remark_heading(place: Place, skipped: bool, language: Language) -> str:
    if skipped:
        heading = language.translate("Decks", "Skipped {place}")
    else:
        heading = language.translate("Decks", "Check {place}")
    return heading.format(place=explain(place, language))


def bare_blanks(count: int, is_answer: bool, language: Language) -> str:
    """What a file's ___ is taken for, beside the switch that changes it."""
    if is_answer:
        return language.plural(
            "Decks",
            "%n card has a ___, which players fill with their answers.",
            "%n cards have a ___, which players fill with their answers.",
            count,
        )
    return language.plural(
        "Decks",
        "%n card has a ___, which is filled with somebody’s name.",
        "%n cards have a ___, which is filled with somebody’s name.",
        count,
    )


def _is_foreign(deck: DeckInfo, language: Language) -> bool:
    return without_region(deck.language) not in ("", without_region(language.tag))
