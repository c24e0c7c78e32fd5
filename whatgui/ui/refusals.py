"""Refusals in the player's language. They are translated by their code."""

import re

from PySide6.QtCore import QCoreApplication

from whatgui.rules.refusal import Refused
from whatgui.table.protocol.refusals import Refusal, sentences
from whatgui.ui.kit.text import isolate

CONTEXT = "Refusal"


def explain(why: Refusal | Refused) -> str:
    refusal = Refusal.caught(why) if isinstance(why, Refused) else why
    if refusal.code not in sentences():
        return refusal.reason  # From a later version.
    sentence = QCoreApplication.translate(CONTEXT, sentences()[refusal.code], refusal.code)
    return re.sub(r"\{(\w+)\}", lambda gap: isolate(refusal.details.get(gap[1], "")), sentence)
