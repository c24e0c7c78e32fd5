"""What can go wrong at a simulated evening. Each fault takes the machine that it strikes."""


def stall(evening, machine):
    """The process gets no time, but its network stays up."""
    machine.stall(evening.rng.uniform(0, 12))


def sleep(evening, machine):
    """The lid closes. On Linux and macOS the monotonic clock stops too."""
    machine.sleep(evening.rng.uniform(3, 25), clock_stops=evening.rng.random() < 0.5)


def hold_frames(evening, machine):
    """What is sent to it arrives all at once, long after."""
    machine.frames_held_until = evening.world.now + evening.rng.uniform(2, 20)


def slow_link(evening, machine):
    for each in evening.world.machines:
        each.latency = evening.rng.uniform(0.3, 0.4) if each is machine else 0


def cut(evening, machine):
    machine.island = evening.world.number()


def split(evening, _machine):
    for machine in evening.world.machines:
        machine.island = evening.rng.randint(0, 1)


def mend(evening, _machine):
    for machine in evening.world.machines:
        machine.island = 0


def drop_broadcasts(evening, _machine):
    evening.world.broadcasts = False


def move(_evening, machine):
    machine.move()


def crash(_evening, machine):
    machine.kill()


def crash_on_disk(evening, machine):
    machine.fuse = evening.rng.randint(0, 5)


def restart(evening, _machine):
    for machine in evening.world.machines:
        evening.restart(machine)


def go_home(evening, _machine):
    """Everybody stops. They come back one by one, each with whatever their laptop last saved."""
    machines = evening.rng.sample(evening.world.machines, len(evening.world.machines))
    for machine in machines:
        machine.kill()
    mend(evening, None)
    for machine in machines:
        evening.restart(machine)
        evening.world.run(evening.rng.expovariate(1 / 3))


def pause(evening, machine):
    if person := evening.person_at(machine):
        person.pause_until = evening.world.now + evening.rng.uniform(1, 6)


def hand_over(evening, machine):
    """The heir may have just crashed or lost the Wi-Fi, or be unable to host."""
    rng = evening.rng
    heir = rng.choice(evening.people).machine
    if (person := evening.person_at(machine)) and heir is not machine:
        if trouble := rng.choice([None, None, crash, cut, _refuse_to_listen]):
            trouble(evening, heir)
        machine.later(0, lambda: evening.hand_over(person, heir))


def _refuse_to_listen(_evening, machine):
    machine.cannot_listen = True


ALL = (
    *(stall, sleep, sleep, hold_frames, slow_link, cut, split, mend, drop_broadcasts, move),
    *(crash, crash_on_disk, restart, restart, go_home, pause, hand_over),
)
