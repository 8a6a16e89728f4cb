"""A random player of Settlements and Tribes."""

from kingdoms_ledger.core import quote
from kingdoms_ledger.rulesets.tribes.tables import FOODS, STOCKS, WILD_FOOD


def founding(rng, nation):
    name, kind = quote(nation), rng.choice(("sedentary", "nomadic"))
    return [
        f"found {name} --kind {kind} --biome {_biome(rng)}",
        f'rule {name} --gain "2 population, 3 wild-food, 4 actions, 9 goods" --why "set-up"',
    ]


def order(rng, mine, others, fresh):
    name = quote(mine["name"])
    if not mine["settlements"]:
        return f"settle {name} {quote(fresh())} --biome {_biome(rng)}"
    place = rng.choice(mine["settlements"])
    here = quote(place["name"])
    idle = [d["name"] for d in place["developments"] if not d["working"]]
    foes = [other for other in others if other["settlements"]]
    if idle and place["production"] and rng.random() < 0.3:
        return f"assign {here} {rng.choice(idle)}"
    if foes and rng.random() < 0.15:
        return rng.choice((_trade, _battle))(rng, mine, rng.choice(foes))
    if not mine["actions"]:
        return f'rule {name} --gain "4 actions" --why "a long summer"'
    return rng.choice(list(_options(rng, mine, place, fresh)))


def _biome(rng):
    return rng.choice(list(WILD_FOOD))


def _options(rng, mine, place, fresh):
    name, here, camp = quote(mine["name"]), quote(place["name"]), mine["kind"] == "nomadic"
    settle = f"settle {here} {quote(fresh())} --biome {_biome(rng)}"
    yield f"build {here} {quote(fresh())} --level {rng.randint(0, place['level'])}"
    if not mine["preservation"]:
        yield f"learn {name} preservation"
    elif len(mine["tools"]) < 2:
        yield f"learn {name} {quote(fresh())} --tool"
    if len(place["developments"]) < place["production"]:
        yield from [f"develop {here} {rng.choice((*FOODS[camp:], *STOCKS))}"] * 3
    if len(place["developments"]) >= place["production"] - 1:
        # One too many leaves a development idle, for assign to choose.
        yield f'rule {here} --add {rng.choice((*FOODS[camp:], *STOCKS))} --why "a gift"'
    technology = quote(f"{rng.choice(('tool', 'technology'))} {fresh()}")
    yield rng.choice([f"rule {name} --add {technology} --why gift", f"learn {name} {fresh()}"])
    if camp:
        yield f"move {here} --biome {_biome(rng)}"
        yield from [f"improve {here}"] * (not place["level"])
        yield settle if mine["population"] > 4 * len(mine["settlements"]) else _more_people(name)
    else:
        full = place["population"] == place["capacity"]
        yield f"improve {here}" if full else _more_people(here)
        yield from [settle] * (place["population"] > 1 and len(mine["settlements"]) < 4)


def _more_people(name):
    return f'rule {name} --gain "1 population" --why "wanderers join"'


def _trade(rng, mine, other):
    kind = max(STOCKS, key=mine["stock"].get)
    wanted = [f' --get "1 {kind}"' for kind in STOCKS if other["stock"][kind]]
    partners = f"{quote(mine['name'])} {quote(other['name'])}"
    return f'trade {partners} --give "1 {kind}"{rng.choice(["", *wanted])}'


def _battle(rng, mine, other):
    place = rng.choice(other["settlements"])
    fighters = rng.randint(1, max(mine["population"] // 3, 1))
    defenders = rng.randint(0, (place["population"] or other["population"]) // 2)
    return (
        f"battle {quote(mine['name'])} {quote(place['name'])} --fighters {fighters} "
        f"--defenders {defenders}"
    )
