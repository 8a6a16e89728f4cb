"""A random player of Rules of Civilization."""

from itertools import permutations

from kingdoms_ledger.core import quote
from kingdoms_ledger.rulesets.civilization.tables import ARMS, DISCOVERIES, KEYABLE


def founding(rng, nation):
    name = quote(nation)
    return [
        f"found {name} --discovery {quote(rng.choice(ARMS))}",
        f'rule {name} --gain "30 rp, {rng.choice((3, 29))} population" --why "a head start"',
    ]


def order(rng, mine, others, fresh):
    if not mine["settlements"]:
        return f'note "Only ruins remain" --for {quote(mine["name"])}'
    if mine["rp"]["free"] < 4:
        return f'rule {quote(mine["name"])} --gain "20 rp" --why "a golden age"'
    others = [other for other in others if other["settlements"]]
    orders = list(_peace(rng, mine, others, fresh))
    if mine["armies"]:
        orders += _war(rng, mine, others, fresh)
    for one, other in permutations(mine["armies"], 2):
        helpers = [bonus for bonus in one["bonuses"] if bonus.startswith(("hero ", "tool "))]
        if helpers and one["at"] == other["at"]:
            orders += [f"reassign {quote(helpers[0][5:])} {quote(other['name'])}"] * 6
    line = rng.choice(orders)
    nobles = [noble["name"] for noble in mine["nobles"] if noble["purse"] >= 2]
    if nobles and line.startswith(("nourish", "fortify", "march", "settle")):
        line += f" --noble {quote(rng.choice(nobles))}"
    return line


def _peace(rng, mine, others, fresh):
    nation, town = quote(mine["name"]), rng.choice(mine["settlements"])
    place, name = quote(town["name"]), quote(fresh())
    yield f"nourish {place}"
    for verb in ("tame-beast", "tame-land", "settle", "ennoble"):
        yield f"{verb} {nation} {name}"
    for verb in ("hero", "tool"):
        yield f"{verb} {nation} {name} --makes {rng.choice(KEYABLE.names)}"
    yield f"discover {nation} {quote(rng.choice(DISCOVERIES))}"
    if town["fortification"] < 3:
        yield f"fortify {place}"
    if len(mine["armies"]) < min(mine["army_limit"], 4):
        yield from [f"recruit {place} {name}"] * 2
    if mine["population"] < 30:
        yield f'rule {place} --gain "{30 - mine["population"]} population" --why "refugees"'
    elif sum(own["colony"] for own in mine["settlements"]) < 2:
        yield from [f"colony {nation} {name}"] * 2
    for discovery in mine["told_of"]:
        yield from [f"teach {nation} {quote(discovery)}"] * 2
    towns = [t for sheet in (mine, *others) for t in sheet["settlements"] if t is not town]
    if towns:
        yield f"road {place} {quote(rng.choice(towns)['name'])}"
    if others:
        host = rng.choice(others)
        news = [d for d in mine["discoveries"] if d not in host["discoveries"] + host["told_of"]]
        gifts = [beast for beast in mine["beasts"] if beast not in host["beasts"]]
        line = f"emissary {nation} {quote(host['name'])}"
        line += f" --share {quote(rng.choice(news))}" if news else ""
        yield from [line + (f" --give {quote(rng.choice(gifts))}" if gifts else "")] * 2


def _war(rng, mine, others, fresh):
    army = rng.choice(mine["armies"])
    name = quote(army["name"])
    beast = f" --beast {quote(rng.choice(mine['beasts']))}" if mine["beasts"] else ""
    yield f"equip {name}{rng.choice(('', beast))}"
    yield f"siege-engine {name}"
    yield f"{rng.choice(('hero', 'tool'))} {quote(mine['name'])} {quote(fresh())} --joins {name}"
    if army["at"] != "Ford":
        yield f"march {name} --spot Ford"
    for foe in others:
        yield from [f"march {name} {quote(rng.choice(foe['settlements'])['name'])}"] * 2
        for attacker in mine["armies"]:
            for target in _targets(rng, attacker, foe):
                yield from [f"battle {quote(attacker['name'])} {target}"] * 3


def _targets(rng, army, foe):
    town = next((town for town in foe["settlements"] if town["name"] == army["at"]), None)
    if town is None:
        yield from (quote(a["name"]) for a in foe["armies"] if army["at"] and a["at"] == army["at"])
        return
    place = quote(town["name"])
    if town["fortification"] and "siege engine" in army["bonuses"]:
        yield f"{place} --siege"
    if town["population"] == 1 and not town["garrison"]:
        yield f"{place} --take {rng.choice(('occupy', 'destroy'))}"
    elif town["population"] > 1 and town["garrison"]:
        yield f"{place} --lose {rng.choice(('army', 'population'))}"
    else:
        yield place
