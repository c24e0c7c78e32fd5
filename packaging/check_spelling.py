"""Print the words in the translations that hunspell does not know, and fail if there are any.

python packaging/check_spelling.py

It needs Debian's hunspell, hunspell-es, hunspell-de-de, hunspell-fr and hunspell-pt-br.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

from whatgui.presenter.language import FOLDER

DICTIONARIES = {"es": "es_ES", "de": "de_DE", "fr": "fr_FR", "pt_BR": "pt_BR"}
ACCEPTED = Path(__file__).with_name("accepted_words.toml")
_DATE_FORMAT = "QDateTime format"


def translated_text(file: Path) -> str:
    """Without the gaps, whose names are English, or the formats of dates."""
    forms = (
        form
        for message in ElementTree.parse(file).iter("message")
        if _DATE_FORMAT not in message.findtext("comment", "")
        for translation in message.iter("translation")
        for form in translation.itertext()
    )
    return re.sub(r"\{\w+\}|%n", " ", "\n".join(forms))


def unknown_words(text: str, dictionary: str) -> set[str]:
    checked = subprocess.run(
        ["hunspell", "-l", "-i", "utf-8", "-d", dictionary],
        input=text,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},  # Otherwise it splits words at their accents.
        check=True,
    )
    return {word.rstrip(".") for word in checked.stdout.split()}


def main() -> None:
    accepted = tomllib.loads(ACCEPTED.read_text(encoding="utf-8"))
    findings = []
    for code, dictionary in DICTIONARIES.items():
        try:
            words = unknown_words(translated_text(FOLDER / f"whatgui_{code}.ts"), dictionary)
        except (FileNotFoundError, subprocess.CalledProcessError) as why:
            sys.exit(f"{why}\n\n{__doc__}")
        if words := words - {*accepted["all"].split(), *accepted[code].split()}:
            findings.append(f"{code}: {' '.join(sorted(words))}")
    if findings:
        sys.exit("\n".join([*findings, f"Correct these, or add them to {ACCEPTED.name}."]))


if __name__ == "__main__":
    main()
