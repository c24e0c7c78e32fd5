from whatgui.ui.games.coin.screen import CoinScreen

from whatgui.ui.games.contract import Award, Dial, Lesson, Look, RoundStory
from whatgui.ui.kit import theme
from whatgui.ui.kit.surfaces import paint_rounded


def cover(painter, rect):
    paint_rounded(painter, rect, 12, theme.GOLD)


LOOK = Look(
    tagline=lambda: "Call it.",
    cover=cover,
    screen=CoinScreen,
    lessons=lambda: [Lesson("Call it", "A right call scores 1.", cover)],
    settings=lambda: [Dial("rounds", "Rounds", 1, 9, 3)],
    first_label=lambda: "First caller",
    short_game={"rounds": 3},
    minutes=lambda players, options: 1,
    score_text=lambda score: f"{score} right",
    story=lambda recap, names: RoundStory(names[recap.caller], recap.coin, (recap.caller,)),
    awards=lambda recaps, players: [Award("Opener", "Called first", (recaps[0].caller,))],
)
