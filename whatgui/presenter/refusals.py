"""Refusals in the player's language. They are translated by their code."""

import re

from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.refusals import Refusal, sentences

CONTEXT = "Refusal"


def explain(why: Refusal | Refused, language: Language) -> str:
    refusal = Refusal.caught(why) if isinstance(why, Refused) else why
    if refusal.code not in sentences():
        return refusal.reason  # A later version sent it, so only its English sentence is known.
    sentence = language.translate(CONTEXT, sentences()[refusal.code], refusal.code)
    return re.sub(r"\{(\w+)\}", lambda gap: isolate(refusal.details.get(gap[1], "")), sentence)
