from tests.rules import tables
from whatgui.rules.what.game import GAME


class Table(tables.Table):
    """Seat 0 asks first. Each step plays on to the end of its phase."""

    def __init__(self, players=4, box=None, **options):
        super().__init__(GAME, players, box or tables.box(), **{"first": 0} | options)

    @property
    def questioner(self):
        return self.view().questioner

    def ask(self, category=1):
        self.do(self.questioner, "ask", category=self.view().category or category, name="Ada")
        return self

    def write(self, *texts):
        for seat in range(self.players):
            self.do(seat, "write", text=texts[seat] if texts else self.line(seat))
        return self

    def line(self, seat):
        return f"round {self.state.round}, seat {seat}"

    def read(self):
        while self.view().phase == "read":
            self.do(self.questioner, "next")
        return self

    def id_of(self, author):
        return [slip.author for slip in self.state.slips].index(author)

    def pick(self, author):
        self.do(self.questioner, "pick", id=self.id_of(author))
        return self

    def guess(self, *named):
        for seat in named or [self.questioner] * (self.players - 1):
            self.do(self.awaited[0], "guess", seat=seat)
        return self

    def play_round(self, category=1):
        """Seat 1's response is picked. Returns the question as its deck has it."""
        self.ask(category).write().read().pick(1).guess()
        printed = GAME.question(self.state)
        self.do(self.questioner, "next")
        return printed
