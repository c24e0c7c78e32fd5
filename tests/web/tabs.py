"""A browser without the browser: it keeps what the page keeps, and sends what the page sends."""

import json
import secrets

from tests.web.pages import fill_in


class Tab:
    """The page's end of a `Channel`. One tab can connect again and again, to any host."""

    def __init__(self, token=None, invitation="", language="en"):
        self.token = token or secrets.token_hex(32)
        self.invitation = invitation
        self.language = language
        self.page, self.shell, self.bookmark, self.bye = {}, {}, {}, None
        self.answers, self.reactions = [], []
        self.received = b""
        self.handler = None

    def connect(self, group):
        self.close()
        self.bye = None
        self.handler = group.connect(self, self.language)
        memo = self.bookmark.get("memo", "")
        self.say(type="hello", token=self.token, invitation=self.invitation, memo=memo)
        return self

    def say(self, **message):
        self.handler.on_message(json.dumps(message))

    def press(self, command, **values):
        values = {name: v if isinstance(v, list) else [v] for name, v in values.items()}
        self.say(type="press", step=self.page["step"], command=command, values=values)

    def join(self, name, command="join"):
        self.press(command, name=name, look="3")
        return self

    def move(self, random, text):
        """Press something at random, if the game is waiting for this player. Returns what."""
        if not (self.handler and self.seated and self.page.get("yours")):
            return None
        values, commands = fill_in(self.page, random, text)
        if command := random.choice(commands or [None]):
            self.press(command, **values)
        return command

    @property
    def seated(self):
        return self.page.get("seated", False)

    @property
    def words(self):
        return json.dumps(self.page, ensure_ascii=False).replace("\u2068", "").replace("\u2069", "")

    def send(self, data):
        self.received += data
        message = json.loads(data)
        match message["type"]:
            case "show":
                self.page = message["page"]
            case "answer":
                self.answers.append(message.get("refusal", ""))
            case "reaction":
                self.reactions.append((message["name"], message["feeling"]))
            case "shell" | "bookmark" | "bye" as kind:
                setattr(self, kind, message)

    def close(self):
        handler, self.handler = self.handler, None
        if handler:
            handler.on_closed()
