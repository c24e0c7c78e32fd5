"""Joining a "Would you rather" to its choices, where a file keeps them apart."""

import re
from collections.abc import Sequence

from whatgui.decks.languages import ENGLISH, guess_language, without_region

_OPENINGS = {
    "en": r"would you (?:rather|prefer)|(?:do|which do|what do) you prefer|wyr",
    "es": r"(?:qu[eé] )?(?:prefieres|preferir[ií]as)",
    "de": r"(?:was )?(?:würdest|möchtest|wärst|hättest) du (?:lieber|eher)",
    "fr": r"tu pr[ée]f[èée]r(?:es|erais)|pr[ée]f[èée]r(?:es|erais)-tu|préf[ée]r(?:ez|eriez)-vous",
    "pt": r"(?:o que )?voc[eê] (?:prefere|preferiria)",
    "it": r"preferiresti|preferisci",
    "nl": r"(?:wat )?zou je liever",
    "ru": r"что бы (?:ты выбрал|вы выбрали)",
}
_OPENING = re.compile(
    r"\W*(?:" + "|".join(f"(?P<{code}>{words})" for code, words in _OPENINGS.items()) + r")\W*",
    re.IGNORECASE,
)
_ASKS_WHICH = re.compile(r"\W*(?:which|what|qu[eé]|o que|что)\b", re.IGNORECASE)
_OR = {"en": "or", "es": "o", "de": "oder", "fr": "ou", "pt": "ou", "it": "o", "nl": "of"}
_OR |= {"ru": "или"}
_ENDS = " .…:,;?!？：。"
_LEADING_OR = re.compile(r"^[.… ]*(?:(?:or|oder|ou) )?", re.IGNORECASE)
_LONGEST_OPENING = 60


def is_opening(text: str) -> bool:
    """True of "Would you rather…" and its like, which ask nothing without their choices."""
    return len(text) <= _LONGEST_OPENING and _OPENING.fullmatch(text) is not None


def with_choices(text: str, choices: Sequence[str], language: str) -> str:
    """One question. `language` is the deck's, for when the card's own words do not show one."""
    choices = [_LEADING_OR.sub("", choice).rstrip(_ENDS) for choice in choices]
    if all(choice.casefold() in text.casefold() for choice in choices):
        return text
    opening = _OPENING.fullmatch(text)
    code = opening.lastgroup if opening else without_region(language)
    code = code or guess_language([text, *choices])
    start = text.rstrip(_ENDS)
    if start.lower().endswith("you rather"):
        # A verb follows, so its capital is only there because it began a cell.
        choices = [each[0].lower() + each[1:] if each[:2].istitle() else each for each in choices]
    if _ASKS_WHICH.match(text) if opening else text.endswith(("?", "？", ":", "：")):
        start += " :" if code == "fr" else ":"
    # A slash, where we do not know the language's word.
    last = _OR.get(code or (ENGLISH if (text + choices[0]).isascii() else ""), "/")
    if code == "es" and choices[-1].lower().startswith(("o", "ho")):
        last = "u"
    end = " ?" if code == "fr" else "?"
    return f"{start} {', '.join(choices[:-1])} {last} {choices[-1]}{end}".lstrip()
