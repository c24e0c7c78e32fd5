"""A headless host and its players, each on a laptop of their own."""

from tests.cli.playing import NAMES, length, seated

FEWEST = {"what": 3, "cup": 2}


class Evening:
    def __init__(
        self, wifi, game, *options, rounds=2, seats=None, in_order=False, joining=(), program=None
    ):
        seats = seats or FEWEST[game]
        self.hosts_laptop = wifi.laptop()
        self.host = self.hosts_laptop.host(game, seats, *length(game, rounds), *options)
        self._laptops = {}
        for name in NAMES[:seats]:
            laptop = wifi.laptop(program=program)
            address = self.hosts_laptop.ip
            player = (
                laptop.sit(name, address, *joining) if in_order else laptop.join(name, *joining)
            )
            self._laptops[player] = laptop
        self.players = seated(self._laptops)

    def laptop_of(self, player):
        return self._laptops[player]

    def resume(self):
        self.host = self.hosts_laptop.resume(self.host)

    def restart(self, player):
        """Kill the player's program, and start it again."""
        player.kill()
        laptop = self._laptops.pop(player)
        again = laptop.join("Anybody", profile=player.profile)
        self._laptops[again] = laptop
        self.players[self.players.index(player)] = again
        return again
