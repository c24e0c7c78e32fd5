from whatgui.rules.coin import actions, bot, options, play, state, view

from whatgui.rules.contract import Game, LastRound, Tempo

GAME = Game(
    id="coin",
    title="Heads or Tails",
    players=range(2, 5),
    options_type=options.Options,
    action_type=actions.Call | actions.Next,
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
    tempo={"call": Tempo(1, 10), "show": Tempo(2, 10)},
    provable=True,
)
