"""Tracks things in any game, and brings events on the whole world."""

from kingdoms_ledger.core import quote

from .homebrew import GOOD, SCORE

NAMES = ("Relic", "Sun temple", "Blight")
"""There are few, so that things often replace one another."""


def order(rng, rules, mine, others, fresh):
    places = [mine["name"], *(place["name"] for place in mine.get("settlements", []))]
    everywhere = rng.choice(["everyone", "everywhere"])
    place = everywhere if rng.random() < 0.2 else quote(rng.choice(places))
    if mine["tracked"] and rng.random() < 0.3:
        thing = rng.choice(mine["tracked"])
        place = everywhere if rng.random() < 0.25 else quote(thing["place"])
        return f"untrack {place} {quote(thing['name'])}"
    if rng.random() < 0.25:
        loss = rng.choice(["half amber", "25% amber, all salt", "5 salt"])
        return rng.choice([f'rule {everywhere} --lose "{loss}" --why flood', f"draw omens {place}"])
    return f"track {place} {quote(rng.choice(NAMES))} {terms(rng, rules)}".strip()


def terms(rng, rules):
    good = GOOD.get(rules, "salt")
    options = ['--upkeep "2 salt"', f'--yields "{rng.choice(["-d4", "-25%", "d4+1"])} {good}"']
    if rules in SCORE:
        options.append(f'--gives "{rng.choice([1, 2, -1])} {SCORE[rules]}"')
    ending = ['--then-gain "d6 amber"', "--then-add kiln"]
    if rng.random() < 0.7:
        months = f"--months {rng.randint(1, 3)}"
        return " ".join([months, *(each for each in options + ending if rng.random() < 0.5)])
    return " ".join(each for each in options if rng.random() < 0.5)
