"""Finds the sentences to translate, by reading the calls in Python source.

Qt's lupdate can read Python too, but it drops calls that have a count, and says nothing about
those that it cannot read.
"""

import ast
from collections.abc import Iterator
from typing import NamedTuple


class Sentence(NamedTuple):
    context: str
    text: str
    disambiguation: str = ""
    singular: str = ""
    """The English for a count of 1, if the sentence has a count. `text` is then the plural."""


class Untranslatable(Exception):
    """A call whose sentence would never reach a translator."""


def sentences_in(source: str, file: str) -> Iterator[Sentence]:
    """Raises Untranslatable, naming the file and the line."""
    for owner, call in _calls(ast.parse(source, file), ""):
        try:
            if sentence := _read(call, owner):
                yield sentence
        except Untranslatable as why:
            raise Untranslatable(f"{file}:{call.lineno}: {why}") from None


def _calls(node: ast.AST, owner: str) -> Iterator[tuple[str, ast.Call]]:
    """Every call, with the name of the class that it is in."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield owner, child
        yield from _calls(child, child.name if isinstance(child, ast.ClassDef) else owner)


def _read(call: ast.Call, owner: str) -> Sentence | None:
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    literals = [_literal(argument) for argument in call.args]
    if name == "tr":
        if ast.unparse(call.func) != "self.tr":
            raise Untranslatable("call tr on self, or use translate with a context")
        return _sentence(call, [owner, *literals])
    if name == "plural" and any(literals):
        context, one, other = [*literals, None, None][:3]
        if not (context and one and other):
            raise Untranslatable("plural needs a context and both English forms, as literals")
        return Sentence(context, other, singular=one)
    # Strings and painters have a `translate` too, and a refusal's sentence is passed by variable.
    if name == "translate" and len(literals) > 1 and literals[1]:
        return _sentence(call, literals)
    return None


def _sentence(call: ast.Call, literals: list[str | None]) -> Sentence:
    if len(literals) > 3 or any(keyword.arg == "n" for keyword in call.keywords):
        raise Untranslatable("use plural for a sentence with a count")
    if None in literals or call.keywords:
        raise Untranslatable("the context and the sentence must be literals, passed by position")
    return Sentence(*map(str, literals))


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
