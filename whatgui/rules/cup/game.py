"""The game as the catalog finds it."""

from whatgui.rules.contract import Game, LastRound, Tempo
from whatgui.rules.cup import actions, bot, options, play, state, view

GAME = Game(
    id="cup",
    title="What the Cup!?",
    players=range(2, 7),
    options_type=options.Options,
    action_type=actions.Action,
    ruling_type=LastRound,
    state_type=state.State,
    view_type=view.View,
    standing_type=view.Standing,
    recap_type=view.Recap,
    reasons=actions.WhyNot,
    opening=play.opening,
    deal=play.deal,
    apply=play.apply,
    awaited=state.awaited,
    view=state.view,
    standing=state.standing,
    recap=state.recap,
    outcome=state.outcome,
    reimagine=state.reimagine,
    bot=bot.bot,
    tempo={
        "shake": Tempo(1.2, 15),
        "draw": Tempo(0.9, 10),
        "choose": Tempo(1.8, 20),
        "reveal": Tempo(6, 15),
    },
    provable=True,
    held_phases=("reveal",),
)
