"""Playing any game from a test: its box, its bots, and random moves made from its action types."""

import random
from contextlib import contextmanager

import msgspec
import pytest
from msgspec import Raw, inspect

from whatgui.rules.chance import derive
from whatgui.rules.contract import Box, Move, Wits
from whatgui.rules.questions import CATEGORIES, Phrasebook, Question
from whatgui.rules.refusal import Refused

NAMES = tuple("Ana Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Max Nell Oz Pip Quin".split())  # noqa: SIM905
WORDINGS = {
    1: "What is in box {}?",
    2: "What does _____ keep in drawer {}?",
    3: "Goose {} follows you home. What do you do?",
}
TEXTS = ("soup", "Soup!", "a hat", "the moon", "???", "🦆", "x" * 140, "x" * 141, "", " \u200b")


def questions(each=8):
    return tuple(
        Question(WORDINGS[category].format(number), category)
        for category in CATEGORIES
        for number in range(1, each + 1)
    )


QUESTIONS = questions()
LINES = tuple(
    f"{size} {thing}"
    for size in ("a", "my", "one", "no")
    for thing in ("egg", "sock", "map", "jam")
)
PHRASEBOOK = Phrasebook(QUESTIONS, dict.fromkeys(CATEGORIES, LINES))


def box(seed=0, questions=QUESTIONS, slipped=()):
    return Box(derive(b"test", seed), tuple(questions), tuple(slipped))


def move(seat, action):
    return Move(seat, Raw(action if isinstance(action, bytes) else msgspec.json.encode(action)))


def sentence(refused):
    """As the table words it. Raises KeyError if the refusal leaves a gap unfilled."""
    details = dict(refused.details)
    if "seat" in details:
        details["name"] = NAMES[details.pop("seat")]
    return refused.reason.value.format_map(details)


@contextmanager
def refusal(code):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.reason.code == code
    assert sentence(caught.value)


class Table:
    """A game in progress, played by the JSON actions that a laptop would send."""

    def __init__(self, game, players, box, **options):
        self.game, self.players, self.box = game, players, box
        self.options = game.options(options)
        self.state = game.start(players, self.options, box)

    def play(self, move):
        self.state = self.game.play(self.state, move, self.box)

    def do(self, seat, type, /, **fields):
        self.play(move(seat, {"type": type, **fields}))

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def views(self):
        return [self.view(seat) for seat in (*range(self.players), None)]

    @property
    def awaited(self):
        return self.game.awaited(self.state)

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    def bot_move(self, seat, level="casual"):
        seed = derive(self.box.seed, "bots")
        wits = Wits(seed, PHRASEBOOK, NAMES[: self.players], level, rank=seat)
        return move(seat, self.game.bot(self.view(seat), seat, wits))

    def play_bots(self, until=lambda table: False):
        while not self.outcome and not until(self):
            self.play(self.bot_move(self.awaited[0]))


def invent(kind, dice: random.Random, players):
    """A JSON value for a msgspec type, near enough to the rules to be legal now and then."""
    match kind:
        case inspect.UnionType(types=types):
            return invent(dice.choice(types), dice, players)
        case inspect.StructType(fields=fields):
            given = (field for field in fields if field.required or dice.random() < 0.6)
            value = {field.encode_name: invent(field.type, dice, players) for field in given}
            return value | ({kind.tag_field: kind.tag} if kind.tag_field else {})
        case inspect.VarTupleType(item_type=item) | inspect.ListType(item_type=item):
            return [invent(item, dice, players) for _ in range(dice.randrange(4))]
        case inspect.LiteralType(values=values):
            return dice.choice(values)
        case inspect.IntType():
            return dice.choice([dice.randrange(players), dice.randrange(-1, 20)])
        case inspect.StrType():
            return dice.choice(TEXTS)
        case inspect.BoolType():
            return dice.random() < 0.5
        case inspect.NoneType():
            return None
    raise NotImplementedError(f"teach this function to invent a {kind}")
