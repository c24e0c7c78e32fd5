from whatgui.rules.contract import BaseRecap, BaseStanding, BaseView


class View(BaseView, frozen=True, kw_only=True):
    scores: tuple[int, ...]
    coin: str | None


class Standing(BaseStanding, frozen=True, kw_only=True):
    caller: int
    scores: tuple[int, ...]


class Recap(BaseRecap, frozen=True, kw_only=True):
    caller: int
    coin: str
