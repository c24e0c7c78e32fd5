"""Plays on a phone as somebody would who knows no rule: by tapping what `main` offers."""

from itertools import count

_answers = count(1)

NEXT_TAP = """(() => {
    const all = selector => [...document.querySelectorAll(`main ${selector}`)];
    if (!all("[data-yours]").length || all("[aria-busy=true]").length) return null;
    if (document.querySelector(".trouble")) return null;
    const any = list => list[(window.seed = (window.seed ?? 7) * 75 % 65537) % list.length];
    const gold = all(".actions .gold")[0];
    const empty = all("input, main textarea").find(field => !field.value);
    const option = any(all(".option:enabled:not([aria-pressed=true])"));
    const target = empty ?? (gold?.disabled ? option : gold);
    if (!target) return null;
    document.getAnimations().forEach(each => each.finish());
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect();
    return {x: box.x + box.width / 2, y: box.y + box.height / 2, types: target === empty};
})()"""


def tap_something(phone):
    """One tap towards this player's move. False if there is none to make."""
    if not (tap := phone.run(NEXT_TAP)):
        return False
    types = tap.pop("types")
    phone.tap_at(tap)
    if types:
        phone.wait("document.activeElement.matches('input, textarea')")
        phone.insert(f"phone answer {next(_answers)}")
    return True


def join(phone, url, name, command="join"):
    phone.open(url)
    phone.type("main input", name)
    phone.press(command)


def sit(phone, url, name):
    join(phone, url, name)
    phone.wait("document.querySelector('header .face')")


def has_result(phone):
    return phone.run("!!document.querySelector('.podium')")
