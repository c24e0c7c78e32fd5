from whatgui.rules.coin.actions import Call, Next

from whatgui.ui.games.contract import CORNER, GameScreen
from whatgui.ui.kit import sound
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.labels import Headline
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.text import isolate


class CoinScreen(GameScreen):
    def __init__(self, controls):
        super().__init__(controls)
        self.headline = Headline(self)
        self.seats = []
        self.heads = Button(self.tr("Heads"), self, Kind.HIGH)
        self.tails = Button(self.tr("Tails"), self, Kind.LOW)
        self.next = Button(self.tr("Pass the coin"), self)
        self.heads.clicked.connect(lambda: controls.play(Call("heads")))
        self.tails.clicked.connect(lambda: controls.play(Call("tails")))
        self.next.clicked.connect(lambda: controls.play(Next()))

    def show_scene(self, scene):
        view, yours = scene.view, scene.you in scene.view.waiting_on
        names = ", ".join(isolate(scene.players[seat].name) for seat in view.waiting_on)
        self.headline.say(view.coin or self.tr("{name} calls").format(name=names), yours=yours)
        self.seats += [Seat(self) for _ in scene.players[len(self.seats) :]]
        for seat, member, score in zip(self.seats, scene.players, view.scores, strict=True):
            seat.show_player(Player(member.name, member.colour, score, away=member.away))
            seat.show()
        for button, phase in ((self.heads, "call"), (self.tails, "call"), (self.next, "show")):
            button.setVisible(yours and view.phase == phase)
        sound.play("chip", table_wide=True)
        self.refresh()

    def seat_centre(self, seat):
        return self.rect_of(self.seats[seat]).center()

    def arrange(self):
        headline, seats, buttons = column(inset(self.area, CORNER.width(), 120), [84, 144, 64])
        self.place(self.headline, headline)
        for seat, cell in zip(self.seats, row(seats, [188] * len(self.seats)), strict=True):
            self.place(seat, cell)
        cells = row(buttons, [220] * 3)
        for button, cell in zip((self.heads, self.next, self.tails), cells, strict=True):
            self.place(button, cell)
