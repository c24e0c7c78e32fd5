"""Small translations, made with the translators' own tools."""

from xml.etree import ElementTree

import make_translations


def compile_translation(folder, code, translate):
    """Every sentence of the app, as `translate(english)` gives it. None leaves one in English."""
    file = folder / f"whatgui_{code}.ts"
    make_translations.gather([file])
    tree = ElementTree.parse(file)
    for message in tree.iter("message"):
        done, english = message.find("translation"), message.findtext("source")
        done.attrib = {}
        if forms := done.findall("numerusform"):
            singular = message.findtext("extracomment").removeprefix(
                make_translations.SINGULAR_NOTE
            )
            forms[0].text, forms[1].text = translate(singular), translate(english)
        else:
            done.text = translate(english)
    tree.write(file, encoding="utf-8")
    make_translations.compile_language(file, folder)
