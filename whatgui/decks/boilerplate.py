"""Recognising what a published list has besides questions: credits, contents and instructions."""

import re

from whatgui.decks.labels import bare

_SECTION_NAMES = """
    contents tableofcontents toc index contributing contribute contributions contributors
    howtocontribute license licence licensing copyright credit credits source sources author
    authors references acknowledgements acknowledgments thanks seealso links furtherreading
    about aboutthislist introduction readme instructions rules howtoplay howtouse usage install
    installation setup changelog todo faq disclaimer codeofconduct
    índice contenido contribuir cómocontribuir licencia créditos fuente fuentes autor autores
    instrucciones reglas cómojugar cómosejuega agradecimientos
    inhalt inhaltsverzeichnis mitmachen mitwirken lizenz quelle quellen anleitung regeln
    spielregeln spielanleitung danksagung
    sommaire tabledesmatières contribuer crédits auteur auteurs règles règlesdujeu commentjouer
    consignes remerciements
    sumário conteúdo comocontribuir contribuindo licença fonte fontes instruções regras
    comojogar agradecimentos
    содержание оглавление лицензия источник источники автор правила
    目录 目次 来源 出典 作者 规则 ルール 遊び方 玩法 许可证 ライセンス
"""
_SECTIONS = frozenset(map(bare, _SECTION_NAMES.split()))
_ASIDES = frozenset(["note", "notes", "nota", "hinweis", "remarque", "via", "version", "updated"])
_LABELLED = re.compile(r"([^:：]{2,30})[:：]")
_ADDRESS = re.compile(r"https?://|\bwww\.\w|\w@\w+\.\w")
_CREDIT = re.compile(
    r"\W*(?:©|\(c\) \d|copyright (?:©|\(c\)|\d)|all rights reserved|licen[cs]ed under"
    r"|(?:compiled|collected|curated|adapted|inspired|created|made|taken) (?:by|from) "
    r"|made with (?:love|❤)|last updated)",
    re.IGNORECASE,
)
_TELLING_WORDS = re.compile(
    r"\b(?:contribut|credits|licen[cs]e|acknowledg|instructions|installation|table of contents"
    r"|how to (?:add|help|play|submit|suggest|use)\b|about th(?:is|e) (?:list|project|repo))",
    re.IGNORECASE,
)
_LONGEST_HEADING = 40


def heads_boilerplate(heading: str) -> bool:
    """True of "Contents", "How to play", "Licence" and the like."""
    return len(heading) <= _LONGEST_HEADING and bare(heading).lstrip("0123456789") in _SECTIONS


def mentions_boilerplate(heading: str) -> bool:
    """For what is surely a heading, such as "Credits and thanks", one telling word is enough."""
    return len(heading) <= _LONGEST_HEADING and _TELLING_WORDS.search(heading) is not None


def is_boilerplate(text: str) -> bool:
    """True of a line such as "Source: a cousin", or one with a web address, unless it asks."""
    if text.endswith(("?", "？")):
        return False
    if _CREDIT.match(text) or _ADDRESS.search(text):
        return True
    label = _LABELLED.match(text)
    return label is not None and (heads_boilerplate(label[1]) or bare(label[1]) in _ASIDES)
