"""The numbers and bullets in front of the items of a list."""

import re

_WESTERN = (
    r"[-*+>–—]\s|[-*](?=[A-Z][a-z])|[•‣◦▪●○■·☐\uf0b7]|\[[ xX]\]\s",
    r"\(?\d{1,6}(?:\.\d{1,3})*(?:\.\)|[.)])(?![\d.])|\[\d{1,6}\]|\d{1,3}:\s|\d{1,6}\s?[-–]\s",
    r"#\d{1,6}(?:[.:)]|\s[-–])\s|\d{1,6}(?:\t|\s(?=Wh|How\b))",
    r"(?:Q|Question )\d{0,6}[.:)]\s|(?:Frage|Pregunta|Pergunta|Question) \d{1,6} ?[.:)]\s",
    r"\(?[a-zA-Z]\)\s|[a-z]\.\s",
)
_NUMERAL = r"(?:\d{1,6}|[一二三四五六七八九十百]{1,5})"
_EAST_ASIAN = (
    # Not the start of "1、2、3", "１．５" or "１２：３０".
    rf"{_NUMERAL}[、､](?!{_NUMERAL}[、､])|{_NUMERAL}(?:[．。：](?![０-９])|）)",
    rf"[（(【〔［]{_NUMERAL}[）)】〕］]|[一二三四五六七八九十]{{1,3}}\.|[가나다라마바사][.)]\s",
    rf"(?:第{_NUMERAL}[题題問问]|(?:[QＱ問问]|[问問][题題]|質問){_NUMERAL})(?:[．：、\s]|[.:](?!\d))",
    r"[QＱ問问][．：]|[Ⅰ-Ⅻ][.．、]|[０-９]{1,3}\s|\d{1,3}\u3000",
    # Numbers in circles and brackets, each of which is one character.
    r"[①-⒛⓪-⓾❶-➓㈠-㈩㉑-㉟㊀-㊉㊱-㊿][.．、]?",
    r"[・･](?![・･])|[◆◇□◎※▶►▷★☆＊－]",
)
_NUMBERING = re.compile(
    # Chat programs and terminals put invisible marks in front of a line.
    r"(?:[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\x1b\[[\d;]*m)*+"
    rf"(?:(?:{'|'.join(_WESTERN + _EAST_ASIAN)})\s*){{1,3}}"
)
_HASH_NUMBER = re.compile(r"#(\d{1,6})\s+")


def without_numbering(text: str) -> str:
    numbering = _NUMBERING.match(text)
    return text[numbering.end() :] if numbering else text


def numbered_with_hashes(texts: list[str]) -> bool:
    """Whether "#1", "#2" and so on count these texts, unlike in "#1 reason to leave"."""
    numbers = {match[1] for match in map(_HASH_NUMBER.match, texts) if match}
    return len(numbers) > 1 and 3 * len(numbers) > 2 * len(texts)


def without_hash_number(text: str) -> str:
    number = _HASH_NUMBER.match(text)
    return text[number.end() :] if number else text
