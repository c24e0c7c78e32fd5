"""The two kinds of gap in a card: one for a player's name, and one for the answer.

A name's gap becomes BLANK, which the questioner fills in. An answer's gap, which other games'
cards have, becomes SLOT. A bare gap, such as ___, does not say which it is.
"""

import re

from whatgui.decks.labels import bare
from whatgui.rules.questions import BLANK

SLOT = "…"

# Quick tests, which spare most cards the slower patterns.
_BRACKET_OR_SIGN = re.compile(r"[\[{<(%#$@（【［｛＜〈]")
_CAPITALS = re.compile(r"[A-ZÀ-ÞА-Я][A-ZÀ-ÞА-Я]")

_PERSON = (
    "name player person someone somebody friend username "
    "nombre jugador jugadora persona alguien amigo amiga "
    "spieler spielerin spielers mitspieler vorname jemand freund "
    "nom prenom joueur joueuse personne quelquun ami "
    "nome jogador jogadora pessoa alguem giocatore naam speler "
    "imie gracz jmeno hrac namn navn spelare spiller nimi pelaaja isim oyuncu nama pemain "
    "имя игрок игрока імя гравець όνομα اسم الاسم لاعب اللاعب שם שחקן "
    "名前 なまえ プレイヤー 名字 姓名 玩家 某人 이름 플레이어"
)
_FILLER = (
    "insert any a an the of random other another current target here s "
    "de del du des do da d un une um ein eines aqui ici hier einfugen"
)


def _any_of(words: str) -> str:
    return "|".join(sorted(map(bare, words.split()), key=len, reverse=True))


_PERSON_WORD, _FILLER_WORD = _any_of(_PERSON), _any_of(_FILLER)
# Matched against `bare` text, so that "Player 1", "player_one" and "playerA" are alike.
_NAMES_A_PERSON = re.compile(
    rf"(?:{_FILLER_WORD}){{0,3}}(?:{_PERSON_WORD})(?:{_FILLER_WORD}|{_PERSON_WORD}){{0,4}}"
    r"(?P<which>\d{1,2}|[a-dxy]|one|two|three)?|p(?P<number>\d)"
)
_INSIDE = r"[^\[\]{}<>()（）【】%]{1,40}"
_BRACKETS = ("{{ }}", "[[ ]]", "<< >>", "${ }", "%{ }", "#{ }", "[ ]", "{ }", "< >", "( )")
_BRACKETS_ABROAD = ("（ ）", "【 】", "［ ］", "｛ ｝", "＜ ＞", "〈 〉")
_BRACKETED = "|".join(
    re.escape(left) + _INSIDE + re.escape(right)
    for left, right in map(str.split, _BRACKETS + _BRACKETS_ABROAD)
)
_PLACEHOLDER = re.compile(
    rf"{_BRACKETED}|%\w{{1,20}}%|#\w{{1,20}}#|(?<!\w)[$@][^\W\d]\w{{0,20}}\$?"
)
_SHOUTED_NAME = re.compile(
    r"\b(?:NAME|PLAYER|JUGADOR|NOMBRE|JOUEUR|PRÉNOM|SPIELER|JOGADOR|ИМЯ|ИГРОК)_?\d?\b"
)
_LONE_AT = re.compile(
    r"(?<![^\s¿¡“\"(])@(?=$|['’,.?!:;)”\"]|\s(?![\d$£€]))|(?<=[^\x00-\u2e7f])@(?![!-~])"
)

_UNDERSCORES = r"_(?: ?_){2,}|(?<!\w)__(?!\w)"
_BARE = re.compile(
    r"[\[{<] ?(?:_+|[xX]|\.\.\.|…) ?[\]}>]|\{\d?\}|\[\]|(?<!\w)%(?:\d\$)?s\b"
    rf"|(?<!\S)(?:-{{3,}}|\.{{5,}})(?![^\s?'’,])|{_UNDERSCORES}"
)
# Scripts from U+2E80 up put no spaces between words, so there a neighbour does not matter.
_WORD_PART = r"[^\W\u2e80-\uffff]"
_LONE_UNDERSCORE = re.compile(rf"(?<!{_WORD_PART})(?<!_ )(?<![\[{{<^])_(?!{_WORD_PART}| _(?!\w))")
_BLANK_IN_BRACKETS = re.compile(
    r"[\[{<(]{1,2} ?(?:blank|answer|lücke|antwort|espacio|hueco|respuesta|vide|réponse|lacuna"
    r"|resposta|пропуск) ?\d? ?[\]}>)]{1,2}|%blank%|(?<!\w)_{1,3}blank_{1,3}(?!\w)",
    re.IGNORECASE,
)
_SHOUTED_BLANK = re.compile(r"\b(?:BLANK|LÜCKE|LACUNA)\d?\b")
_SLOT_AFTER_QUESTION = re.compile(rf"(?<=[?!.])\s+{SLOT}\.?\s*$")


def with_name_blanks(text: str) -> str:
    """The text with each usual way to mark a name, and each bare gap, replaced by BLANK."""
    if _is_plain(text):
        return text
    text = _PLACEHOLDER.sub(lambda mark: BLANK if _person(mark[0]) else mark[0], text)
    if not text.isupper():
        text = _SHOUTED_NAME.sub(BLANK, text)
    return _LONE_UNDERSCORE.sub(BLANK, _BARE.sub(BLANK, text.replace("＿", "_")))


def with_at_as_name(text: str) -> str:
    """For imports only: somebody who types "@" into a card means the sign itself."""
    return _LONE_AT.sub(BLANK, text) if "@" in text else text


def names_two_people(text: str) -> bool:
    """True of "{player1} and {player2}", whose blanks a game fills with one name."""
    if _is_plain(text):
        return False
    people = filter(None, map(_person, _PLACEHOLDER.findall(text)))
    return len({person["which"] or person["number"] for person in people}) > 1


def has_bare_blank(text: str) -> bool:
    return BLANK in text or not (_is_plain(text) or _BARE.search(text.replace("＿", "_")) is None)


def with_slots(text: str) -> str:
    """The text with the gaps that are always for the answer replaced: "BLANK" and a lone _."""
    if _is_plain(text):
        return text
    plain = text.replace("\\_", "_").replace("＿", "_")
    slotted = _BLANK_IN_BRACKETS.sub(SLOT, plain)
    # In a text that is all capitals, "BLANK" may be an ordinary word, unless it comes last.
    if not slotted.isupper() or slotted.rstrip(".!?").endswith("BLANK"):
        slotted = _SHOUTED_BLANK.sub(SLOT, slotted)
    slotted = _LONE_UNDERSCORE.sub(SLOT, slotted)
    return plain if slotted == plain else _SLOT_AFTER_QUESTION.sub("", slotted)


def has_slot(text: str) -> bool:
    return with_slots(text) != text.replace("\\_", "_").replace("＿", "_")


def with_bare_blanks_as_slots(text: str) -> str:
    return _SLOT_AFTER_QUESTION.sub("", _BARE.sub(SLOT, text.replace("＿", "_")))


def with_all_gaps_as_slots(text: str) -> str:
    """For a card that counts its answers, where even the gap in "_ology" is for one."""
    return _SLOT_AFTER_QUESTION.sub("", re.sub("_+", SLOT, with_bare_blanks_as_slots(text)))


def _is_plain(text: str) -> bool:
    """Whether it surely has no gap, other than one BLANK."""
    rest = text.replace(BLANK, " ", 1)
    if "_" in rest or "＿" in rest or "---" in rest or "....." in rest:
        return False
    return not (_BRACKET_OR_SIGN.search(rest) or _CAPITALS.search(rest))


def _person(placeholder: str) -> re.Match[str] | None:
    return _NAMES_A_PERSON.fullmatch(bare(placeholder))
