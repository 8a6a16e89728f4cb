"""Makes and breaks treaties in any game, and hands settlements over."""

from kingdoms_ledger.core import quote

from .homebrew import GOOD


def order(rng, rules, mine, others, fresh):
    name, other = quote(mine["name"]), quote(rng.choice(others)["name"])
    places = [place["name"] for place in mine.get("settlements", mine.get("properties", []))]
    if mine["treaties"] and rng.random() < 0.3:
        return f"end-treaty {rng.choice(mine['treaties'])['number']}"
    if places[1:] and rng.random() < 0.3:
        return f"hand-over {quote(rng.choice(places))} {other}"
    give = f'--give "{rng.randint(1, 3)} {GOOD.get(rules, "amber")}"'
    later = mine["month"] + rng.randint(0, 2)
    clauses = [
        give,
        f'{give} --get "2 salt" --times 2',
        f'--get "4 amber" --from {later} --times 1',
        f"{give} --every 2 --until {later} --ally",
        "--ally",
        f"--terms {fresh()} --until {later}",
    ]
    return f"treaty {name} {other} {rng.choice(clauses)}"
