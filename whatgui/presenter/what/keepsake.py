"""What is remembered of a game: each round's story, and the awards."""

from collections import Counter
from collections.abc import Iterable, Sequence

from whatgui.presenter.language import Language
from whatgui.presenter.model import Award, RoundStory, StoryResponse
from whatgui.presenter.what.reading import response_text, same_hand
from whatgui.rules.what.view import Attempt, Recap


def story(recap: Recap, language: Language) -> RoundStory:
    """The picked response is as typed. The rest stay in the same hand, to hide their authors."""
    responses = tuple(
        StoryResponse(
            reading.question,
            kept.text if kept.picked else same_hand(kept.text),
            kept.likes,
            kept.authors,
            kept.picked,
        )
        for reading in (*recap.attempts, Attempt(recap.question, recap.responses))
        for kept in reading.responses
    )
    return RoundStory(
        recap.question, recap.response or response_text("", language), (recap.author,), responses
    )


def awards(recaps: Sequence[Recap], players: int, language: Language) -> list[Award]:
    guesses = [
        (recap.author, guesser, named)
        for recap in recaps
        for guesser, named in enumerate(recap.guesses)
        if named is not None and guesser != recap.author
    ]
    contests = (
        (
            language.translate("What", "Best bluffer"),
            language.translate("What", "Wrong guesses caused: {count}"),
            (author for author, _, named in guesses if named != author),
        ),
        (
            language.translate("What", "Mind reader"),
            language.translate("What", "Right guesses: {count}"),
            (guesser for author, guesser, named in guesses if named == author),
        ),
        (
            language.translate("What", "Teacher's pet"),
            language.translate("What", "Picked by somebody else: {count}"),
            (recap.author for recap in recaps if recap.author != recap.questioner),
        ),
        (
            language.translate("What", "Usual suspect"),
            language.translate("What", "Wrongly accused: {count}"),
            (named for author, _, named in guesses if named != author),
        ),
        (
            language.translate("What", "Own biggest fan"),
            language.translate("What", "Picked their own: {count}"),
            (recap.author for recap in recaps if recap.author == recap.questioner),
        ),
    )
    return [award for contest in contests if (award := _award(*contest, players))]


def _award(title: str, reason: str, feats: Iterable[int], players: int) -> Award | None:
    """For the seats that appear most often in `feats`; None if too many would share it."""
    counts = Counter(feats)
    most = max(counts.values(), default=0)
    seats = tuple(sorted(seat for seat, count in counts.items() if count == most))
    if not seats or len(seats) > min(3, players // 2):
        return None
    return Award(title, reason.format(count=most), seats)
