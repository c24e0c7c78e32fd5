def lose(sim, host, *guests):
    host.kill()
    sim.until(lambda: not any(each.laptop.guest.connected for each in guests))


def sit_with(host, *everybody):
    return lambda: all(
        each.laptop.guest and each.laptop.guest.connected and each.laptop.table.host == host.key
        for each in everybody
    )


def hosts(sim):
    return [machine for machine in sim.world.machines if machine.server]
