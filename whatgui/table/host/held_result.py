"""A round's result stays on show until a person moves on, even if the next move is a bot's."""

from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import capabilities


def is_held(state: TableState) -> bool:
    """Whether only bots are awaited, in such a phase, and somebody is there to move on."""
    match = state.playing
    if not match or not match.state:
        return False
    seated = [state.seats[id] for id in match.seats]
    people = {each.id for each in seated if each.is_player and not each.stand_in}
    return (
        not people.intersection(match.awaited)
        and any(each.id in people and not each.away for each in seated)
        and match.game.view(match.state, None).phase in match.game.held_phases
        # A script or an older laptop would not know that it has to move on.
        and not capabilities.lacking(state.seats, capabilities.SIGNALS)
    )
