"""Removing HTML, BBCode and Markdown from a text. What only looks like markup stays."""

import html
import re
from html.entities import html5

_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,31});")
_QUOTE_ENCODED_TWICE = re.compile(r"&amp;(?=(?:quot|apos|#0?3[49]|#x27);)")
_ATTRIBUTES = r"""(?:=[^<>\s]+)?(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s<>"']+))*\s*"""
_INLINE = "a|b|i|u|s|em|strong|small|big|span|font|sub|sup|code|mark|del|ins|strike|tt|color|size"
_BLOCK = "br|hr|img|p|div|li|ul|ol|h[1-6]|center|blockquote|details|summary|table|tr|td"
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCK}){_ATTRIBUTES}/?>", re.IGNORECASE)
# An inline tag must be closed, or "Is a<b>c true?" and "What does <i> mean?" would lose words.
_PAIRED_TAGS = re.compile(rf"<({_INLINE}){_ATTRIBUTES}>(.*?)</\1\s*>", re.IGNORECASE | re.DOTALL)
_STRAY_TAG = re.compile(rf"^<(?:{_INLINE}){_ATTRIBUTES}>(?=\w)|</(?:{_INLINE})>$", re.IGNORECASE)
_BBCODE = re.compile(r"\[(b|i|u|s|color|size|url)(?:=[^\[\]]*)?\](.*?)\[/\1\]", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?-->")
_ESCAPED_NEWLINE = re.compile(r"(?<!\w:)(?:\\r)?\\n(?![a-z]*\\)(?!\s[a-z])")
_LINK = re.compile(r"!?\[([^\[\]]+)\]\([^()\s]*[/.#][^()\s]*\)")
_BOLD = re.compile(r"(?<![\w*])\*\*(?![\s*])(.+?)(?<![\s*])\*\*(?![\w*])")
_MAY_HAVE_MARKUP = re.compile(r"[<&\[*\\]")
_DEEPEST_NESTING = 4

_CODE_OR_ESCAPE = re.compile(r"`([^`]+)`|\\([<&])")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,2}|~~)(?![\s*_])(.+?)(?<![\s*_\\])\1(?![\w*])")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


def without_markup(text: str) -> str:
    """For any format. Tags go before entities are decoded, so that "&lt;b&gt;" stays as "<b>"."""
    if not _MAY_HAVE_MARKUP.search(text):
        return text
    text = _BLOCK_TAG.sub(" ", _COMMENT.sub("", _ESCAPED_NEWLINE.sub(" ", text)))
    for _ in range(_DEEPEST_NESTING):
        text = _BBCODE.sub(r"\2", _PAIRED_TAGS.sub(r"\2", text))
    text = _BOLD.sub(r"\1", _LINK.sub(r"\1", _STRAY_TAG.sub("", text.strip())))
    return _ENTITY.sub(_decoded, _QUOTE_ENCODED_TWICE.sub("&", text))


def without_markdown(text: str) -> str:
    """For Markdown files only, since elsewhere a *, an _ or a backslash is usually meant."""
    # Code becomes entities, which `without_markup` turns back instead of removing its tags.
    text = _CODE_OR_ESCAPE.sub(lambda code: html.escape(code[1] or code[2], quote=False), text)
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text)))
    return _ESCAPE.sub(r"\1", text)


def with_entity_ends(text: str, end: str) -> str:
    """The text with another character for each entity's ";", which is no column separator."""
    text = _QUOTE_ENCODED_TWICE.sub("&", text)
    return _ENTITY.sub(lambda it: it[0][:-1] + end if _decoded(it) != it[0] else it[0], text)


def _decoded(entity: re.Match[str]) -> str:
    # `html.unescape` alone would also turn the start of "&notes;" into "¬".
    known = entity[0][1] == "#" or entity[0][1:] in html5
    return html.unescape(entity[0]) if known else entity[0]
