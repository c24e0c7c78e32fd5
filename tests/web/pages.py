"""Reading a page's JSON as the JavaScript does, and pressing its buttons at random."""

import json

from whatgui.presenter.game_page import game_page
from whatgui.presenter.language import ENGLISH
from whatgui.web import messages


def encoded(scene):
    """The bytes of a game's page, and its commands."""
    page = game_page(scene.match.game).page(scene, ENGLISH)
    return messages.encode(messages.Show(page))


def page_of(scene):
    return json.loads(encoded(scene)[0])["page"]


def walk(node):
    """Every object in the JSON."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from walk(child)


def parts(node, kind):
    return [each for each in walk(node) if each.get("part") == kind]


def fill_in(page, random, text):
    """Makes every choice in `main`. Returns the values, and the commands that can then be sent."""
    values, commands = {}, []

    def visit(shown):
        for part in shown:
            match part["part"]:
                case "Group":
                    visit(part["parts"])
                case "When":
                    chosen = values.get(part["name"], [None])[0]
                    visit(part["cases"].get(chosen, part.get("otherwise", ())))
                case "Choice":
                    offered = [o["value"] for o in part["options"] if not o.get("disabled")]
                    count = part.get("count", 1)
                    values[part["name"]] = random.sample(offered, count) if offered else []
                case "Sheet" if "field" in part:
                    values[part["field"]["name"]] = [text]
                case "Field":
                    values.setdefault(part["name"], [text])
                case "Button" if "command" in part and not part.get("disabled"):
                    commands.append(part["command"])

    visit([*page.get("parts", ()), *page.get("actions", ())])
    return values, commands
