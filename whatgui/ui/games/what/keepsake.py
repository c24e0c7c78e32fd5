"""What is remembered of a game: each round's story, and the awards."""

from collections import Counter
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication

from whatgui.rules.what.view import Recap
from whatgui.ui.games.contract import Award, RoundStory

translate = QCoreApplication.translate


def story(recap: Recap, names: Sequence[str]) -> RoundStory:
    response = recap.response or translate("What", "Struck out by the host")
    return RoundStory(recap.question, response, (recap.author,))


def awards(recaps: Sequence[Recap], players: int) -> list[Award]:
    guesses = [
        (recap.author, guesser, named)
        for recap in recaps
        for guesser, named in enumerate(recap.guesses)
        if named is not None and guesser != recap.author
    ]
    contests = (
        (
            translate("What", "Best bluffer"),
            translate("What", "Wrong guesses caused: {count}"),
            (author for author, _, named in guesses if named != author),
        ),
        (
            translate("What", "Mind reader"),
            translate("What", "Right guesses: {count}"),
            (guesser for author, guesser, named in guesses if named == author),
        ),
        (
            translate("What", "Teacher's pet"),
            translate("What", "Picked by somebody else: {count}"),
            (recap.author for recap in recaps if recap.author != recap.questioner),
        ),
        (
            translate("What", "Usual suspect"),
            translate("What", "Wrongly accused: {count}"),
            (named for author, _, named in guesses if named != author),
        ),
        (
            translate("What", "Own biggest fan"),
            translate("What", "Picked their own: {count}"),
            (recap.author for recap in recaps if recap.author == recap.questioner),
        ),
    )
    return [award for contest in contests if (award := _award(*contest, players))]


def _award(title: str, reason: str, feats: Iterable[int], players: int) -> Award | None:
    """Nothing, if most of the table would share it."""
    counts = Counter(feats)
    most = max(counts.values(), default=0)
    seats = tuple(sorted(seat for seat, count in counts.items() if count == most))
    if not seats or len(seats) > min(3, players // 2):
        return None
    return Award(title, reason.format(count=most), seats)
