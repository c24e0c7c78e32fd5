"""Recognising a language by its code, by its name, or by the words of some questions.

A language is held as a tag such as "de" or "pt-BR". An empty tag means that it is not known.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from whatgui.decks.labels import bare

ENGLISH = "en"

# The first name is the one that its speakers use.
_NAMES = {
    "en": "English eng inglés englisch anglais",
    "es": "Español spa spanish castellano spanisch espagnol espanhol",
    "de": "Deutsch deu ger german alemán allemand alemão",
    "fr": "Français fra fre french francés französisch",
    "pt": "Português por portuguese portugiesisch portugais brazilian",
    "it": "Italiano ita italian italienisch italien",
    "nl": "Nederlands nld dutch",
    "ru": "Русский rus russian",
    "uk": "Українська ukr ukrainian",
    "pl": "Polski pol polish",
    "cs": "Čeština czech",
    "sk": "Slovenčina slovak",
    "sl": "Slovenščina slovenian",
    "hr": "Hrvatski croatian",
    "sr": "Srpski serbian",
    "bg": "Български bulgarian",
    "ro": "Română romanian",
    "hu": "Magyar hungarian",
    "el": "Ελληνικά greek",
    "tr": "Türkçe turkish",
    "sv": "Svenska swedish",
    "da": "Dansk danish",
    "no": "Norsk norwegian",
    "nb": "Bokmål",
    "fi": "Suomi finnish",
    "et": "Eesti estonian",
    "lv": "Latviešu latvian",
    "lt": "Lietuvių lithuanian",
    "ca": "Català catalan",
    "ar": "العربية arabic",
    "he": "עברית hebrew",
    "fa": "فارسی persian",
    "hi": "हिन्दी hindi",
    "th": "ไทย thai",
    "vi": "Tiếng\u00a0Việt vietnamese",
    "id": "Bahasa\u00a0Indonesia indonesian",
    "zh": "中文 zho cn chinese 简体中文 繁體中文",
    "ja": "日本語 jpn jp japanese",
    "ko": "한국어 kor kr korean",
}
_BY_NAME = {bare(name): code for code in _NAMES for name in (code, *_NAMES[code].split(" "))}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}|han[st]|\d{3}))?", re.IGNORECASE)
_REGION_IN_WORDS = re.compile(r"\s*\(.*\)")
_LONGEST_LABEL = 40

# Italian and Dutch are here so that they are not taken for Spanish or German.
_COMMON_WORDS = {
    "en": "the you your what who why how which would is are of to and with for that has have if "
    "does it rather they when where",
    "es": "el los las una qué quién cuál cómo por del con para tu tus te es en y si que un la lo "
    "su al haces harías prefieres dónde ¿",
    "de": "der die das ein eine einen einem du dein deine dich dir was wer wie warum ist und mit "
    "für von zu den dem nicht hat würdest würde im auf lieber wo",
    "fr": "le les des une du tu ton ta tes que qui quoi quel quelle est et dans pour avec sur "
    "vous pourquoi un la ce il au qu où préfères à",
    "pt": "o os um uma você seu sua que qual quem como por do da no na em é e com para não se "
    "faz faria ao prefere onde",
    "it": "il gli che cosa chi è di per con un una tuo tua non più perché quale della nel fai "
    "preferiresti la",
    "nl": "het een je jouw wat wie waarom hoe is van met voor zou niet dat op liever zijn",
}
_VOCABULARIES = {code: frozenset(words.split()) for code, words in _COMMON_WORDS.items()}
_WORD = re.compile(r"[^\W\d_]+|¿")
_TEXTS_SAMPLED = 60
_START_SAMPLED = 300


def tag_of(label: str) -> str:
    """Knows "de", "pt_BR", "German", "Deutsch" and the like. Empty if it names no language."""
    return _tag_of(label.strip()) if len(label) <= _LONGEST_LABEL else ""


def stated_tag(value: str) -> str:
    """For a field that is known to hold a language, where any well-formed code will do."""
    code = _TAG.fullmatch(value) if len(value) <= _LONGEST_LABEL else None
    return tag_of(value) or (code[1].lower() if code else "")


def without_region(tag: str) -> str:
    return tag.partition("-")[0]


def best_match(wanted: str, tags: Iterable[str]) -> str | None:
    """That very tag, or else the first of the same language."""
    related = [tag for tag in tags if without_region(tag) == without_region(wanted)]
    return wanted if wanted in related else next(iter(related), None)


def own_name(tag: str) -> str:
    """What its speakers call it, which needs no translating."""
    code, _, region = tag.partition("-")
    name = _NAMES.get(code, code).split(" ")[0]
    return f"{name} ({region})" if region else name


def guess_language(texts: Iterable[str]) -> str:
    """By the commonest words of the first few texts. Empty unless one language clearly leads."""
    sample = " ".join(text[:_START_SAMPLED] for text in islice(texts, _TEXTS_SAMPLED))
    words = _WORD.findall(sample.lower())
    scores = Counter(
        {code: sum(map(known.__contains__, words)) for code, known in _VOCABULARIES.items()}
    )
    (best, most), (_, second) = scores.most_common(2)
    return best if most > 1.2 * second and 7 * most >= len(words) else ""


@lru_cache(maxsize=256)
def _tag_of(label: str) -> str:
    if tag := _TAG.fullmatch(label):
        code, region = _BY_NAME.get(tag[1].lower(), ""), tag[2] or ""
        region = region.upper() if len(region) == 2 else region.title()
        return f"{code}-{region}" if code and region else code
    return "" if "?" in label else _BY_NAME.get(bare(_REGION_IN_WORDS.sub("", label)), "")
