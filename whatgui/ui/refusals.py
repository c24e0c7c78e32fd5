"""Refusals in the window's language."""

from whatgui.presenter import refusals
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.refusals import Refusal
from whatgui.ui.translation import language


def explain(why: Refusal | Refused) -> str:
    return refusals.explain(why, language())
