from whatgui.rules.contract import BaseOptions


class Options(BaseOptions, frozen=True):
    rounds: int = 3
