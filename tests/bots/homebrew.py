"""Defines and redefines things in any game, and plays with them."""

from kingdoms_ledger.core import quote

GOOD = {"crowns": "lumber", "tribes": "goods", "khalharum": "bp", "domain": "gp"}
"""One of each game's own."""
SCORE = {
    "crowns": "slots",
    "civilization": "defence",
    "tribes": "production",
    "khalharum": "economy",
    "domain": "landowners",
}


def set_up(rng, rules):
    """Before any nation is founded."""
    return ["define good amber", "define good salt", kiln(rng, rules), omens(rng, rules)]


def endowment(nation):
    return f'rule {quote(nation)} --gain "12 amber, 3 salt" --why "set-up"'


def kiln(rng, rules):
    besides = f"{rng.choice(['1', '-1', '-d4'])} {GOOD.get(rules, 'salt')}"
    options = [f'--yields "d4+1 amber, {besides}"', '--upkeep "2 salt"']
    if rules in SCORE:
        options.append(f'--gives "{rng.choice([1, 2, -1])} {SCORE[rules]}"')
    chosen = " ".join(option for option in options if rng.random() < 0.8)
    return f'define building kiln --cost "{rng.randint(1, 3)} amber" {chosen}'


def omens(rng, rules):
    die, low, middle, high = rng.choice(
        [
            ("--die d6 ", "1-2", "3-5", "6"),
            ("", "2-6", "7-10", "11-12"),
            ("--die d66 ", "11-26", "31-56", "61-66"),
        ]
    )
    rats = f"{low} | Rats | -d6 {GOOD.get(rules, 'amber')}"
    rows = (rats, f"| {middle} | A pan | 2 salt |", f"{high} Calm")
    every = rng.choice(["", " --every 1", " --every 2"])
    return f"define table omens {die}" + " ".join(f'--row "{row}"' for row in rows) + every


def order(rng, rules, mine, others, fresh):
    if rng.random() < 0.25:
        return rng.choice([kiln, kiln, omens])(rng, rules)
    return use(rng, rules, mine, others, fresh)


def use(rng, rules, mine, others, fresh):
    name, other = quote(mine["name"]), quote(rng.choice(others)["name"])
    build = f"build {name} {fresh()} --kind kiln" if rules == "domain" else f"build {name} kiln"
    pull_down = f"demolish {name} kiln"
    if rules in ("domain", "tribes"):
        pull_down = f"rule {name} --remove kiln --why fire"
    return rng.choice(
        [
            *[build] * 3,
            pull_down,
            f"rule {name} --add kiln --why gift",
            f"draw omens {name}",
            f'trade {name} {other} --give "2 amber" --get "1 salt"',
            f'rule {name} --gain "d6 salt" --lose "d4 amber" --why barter',
        ]
    )
