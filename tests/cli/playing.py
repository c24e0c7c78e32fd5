"""Plays through `join --stdio`, knowing only what the manual says. It makes no random choice."""

from tests.cli.processes import until

NAMES = ("Ana", "Bo", "Cy", "Di")


def length(game, rounds):
    """The arguments for a game of that many rounds."""
    if game == "cup":
        return "--option", f"max_rounds={rounds}", "--option", "chips=60"
    return "--option", f"rounds={rounds}"


def seated(players):
    """In the order of their seats, once the game has been dealt."""
    return sorted(players, key=lambda player: player.expect("view")["you"])


def move(line):
    view, you, phase = line["view"], line["you"], line["view"]["phase"]
    others = [seat for seat in range(len(line["players"])) if seat != you]
    if phase == "ask":
        return {"type": "ask", "category": view["category"] or 2, "name": "Ada"}
    if phase == "write":
        return {"type": "write", "text": f"secret {view['round']} of seat {you}"}
    if phase == "pick":
        return {"type": "pick", "id": next(r["id"] for r in view["responses"] if r["pickable"])}
    if phase == "guess":
        return {"type": "guess", "seat": others[0]}
    if phase == "choose" and view["card"] in ("spy", "reroll", "range", "show"):
        return {"type": "follow", "seats": others[:1]}
    return {"type": {"shake": "shake", "draw": "draw", "choose": "flip"}.get(phase, "next")}


def _position(player):
    view = player.view
    turn = (len(view.get("responses", ())), view.get("cards_left"), view.get("restarts"))
    return view["round"], view["phase"], turn, view["waiting_on"]


def _prompt(player):
    *position, waiting_on = _position(player)
    return position, player.latest["you"] in waiting_on


def next_up(players):
    """Once all show the same, the first of them who is awaited; None when the game is over."""

    def settled():
        if not all(player.latest and player.connected for player in players):
            return None
        if any(_position(player) != _position(players[0]) for player in players):
            return None
        awaited = [player for player in players if _prompt(player)[1]]
        return [None] if players[0].view["phase"] == "over" else awaited

    return until(settled, *players)[0]


def act(player, meanwhile=None):
    """Make the player's move, and see it through whatever happens to the link."""
    prompt, before = _prompt(player), len(player.lines)
    player.send(move(player.latest))
    if meanwhile:
        meanwhile()
    until(lambda: _prompt(player) != prompt or player.all("refused", before), player)
    assert player.all("refused", before) == player.all("refused", before, code="link_lost")


def play(players, *, stop_at=None):
    """To the end, or until the view has these fields."""
    while player := next_up(players):
        if stop_at and stop_at.items() <= player.view.items():
            return
        act(player)
    assert not stop_at, f"the game ended before {stop_at}"


def take_over(claimants, players, **how):
    """Once these players have lost their host, and until they all sit with a new one."""
    epoch = players[0].latest["epoch"]
    until(lambda: not any(player.connected for player in players), *players)
    for claimant in claimants:
        claimant.send({"type": "take_over", **how})
    until(lambda: all(player.latest["epoch"] > epoch for player in players), *players)


def finish(*processes):
    """All exit 0 after one and the same result. Returns it."""
    until(lambda: all(process.ended for process in processes), *processes)
    for process in processes:
        assert process.exit_code() == 0, process
        assert process.events[-1] == "over" and process.events.count("over") == 1, process
    results = [(each.lines[-1]["scores"], each.lines[-1]["winners"]) for each in processes]
    assert all(result == results[0] for result in results), results
    return results[0]
