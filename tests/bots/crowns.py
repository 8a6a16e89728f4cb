"""A random player of Kingdoms and Crowns."""

from kingdoms_ledger.core import quote

BIOMES = ["forest", "mountains", "jungle", "wetlands", "plains", "tundra", "coastal", "desert"]
YIELDS = ["lumber", "stone", "food", "metal", "animal"]
KINDS = [
    "housing", "mine", "crop-farm", "lumber-farm", "animal-farm", "medical-center", "hub",
    "barracks", "fortress", "regulation", "camp", "guild",
]  # fmt: skip
STOCK = '"150 lumber, 150 stone, 400 food, 150 metal, 50 animal, 100 water"'
HOUSE_RULES = [
    "march-months 0", "march-months 1", "poison-resets on", "events-spare-hamlets on",
    "upgrade-number count", "water-need 0,2,3,4,5", "settle-category 2", "first-season autumn",
    "offer-months 2",
]  # fmt: skip


def founding(rng, nation):
    name = quote(nation)
    government = rng.choice(["theocracy", "dictatorship", "democracy"])
    return [
        f"found {name} {_land(rng)} --government {government}",
        f'rule {name} --gain "1 category, 1 housing level" --add guild --why "a head start"',
        f"build {name} barracks --free",
        f"build {name} medical-center",
        f"build {name} hub",
    ]


def order(rng, mine, others, fresh):
    if not mine["settlements"]:
        living = [other for other in others if other["settlements"]]
        if len(living) < 3:
            return f"found {fresh()} {_land(rng)} --government democracy"
        mine, *others = living
    town = rng.choice(mine["settlements"])
    abroad = [town for other in others for town in other["settlements"]]
    # A chance that may not come again is usually taken.
    chances = [*_chances(rng, mine), *_conquests(rng, mine, others)]
    if chances and rng.random() < 0.5:
        return rng.choice(chances)
    return rng.choice(
        [
            *_works(rng, town, fresh),
            _policy(rng, town),
            *_dealings(rng, town, mine["settlements"], abroad),
            *_manoeuvres(rng, mine, abroad),
            _ruling(rng, town),
        ]
    )


def _land(rng):
    # Tundra is favoured, as `convert` needs it.
    biome = rng.choice([*BIOMES, "tundra", "tundra", "custom"])
    if biome == "custom":
        layout = ",".join(rng.sample("86640", 5))
        biome += f" --layout {layout} --perk {rng.choice(['water', *YIELDS])}"
    return f"--biome {biome} --stock {STOCK}"


def _goods(rng, most=3):
    return f'"{rng.randint(1, most)} {rng.choice([*YIELDS, "water"])}"'


def _chances(rng, mine):
    for town in mine["settlements"]:
        place = quote(town["name"])
        if any("luck" in condition for condition in town["conditions"]):
            yield f"claim {place} {rng.choice(YIELDS)}"
        if town["free_buildings"]:
            yield f"build {place} {rng.choice(KINDS)} --free"
    if len(mine["settlements"]) > 1 and rng.random() < 0.3:
        yield from _dealings(rng, mine["settlements"][0], mine["settlements"], [])
    if any(b["wounds"] or b["status"] == "destroyed" for b in mine["battalions"]):
        yield f"heal {quote(mine['name'])}"


def _conquests(rng, mine, others):
    posts = [battalion["at"] for battalion in mine["battalions"]]
    for other in others:
        defended = [battalion["at"] for battalion in other["battalions"]]
        for name in (town["name"] for town in other["settlements"] if town["name"] in posts):
            verb = "battle" if name in defended else rng.choice(["occupy", "raze"])
            yield f"{verb} {quote(mine['name'])} {quote(name)}"


def _works(rng, town, fresh):
    place, built = quote(town["name"]), [building["name"] for building in town["buildings"]]
    yield f"build {place} {rng.choice(KINDS)}"
    yield f"build {place} {rng.choice(['housing', 'barracks', 'mine', 'animal-farm'])}"
    yield f"upgrade {place} {rng.choice(['housing', 'barracks', *built])}"
    yield f"grow {place}"
    yield f"settle {place} {fresh()} {_land(rng)}"
    if built and rng.random() < 0.5:
        yield f"demolish {place} {rng.choice(built)}"
    if town["biome"] == "tundra":
        yield f"convert {place} 1"


def _policy(rng, town):
    switch = {"forest": "clearcut", "jungle": "forage-twice"}.get(town["biome"], "search")
    choices = [f"{switch} on", f"{rng.choice([switch, 'camps'])} off", "feed on", "camps on"]
    for building in town["buildings"]:
        if building["kind"] == "mine":
            choices.append(f"{building['name']} {rng.choice(['stone', 'metal'])}")
        elif building["kind"] == "animal-farm":
            choices.append(f"{building['name']} {rng.choice(['eat', 'harvest', 'tame:food'])}")
        elif building["kind"] == "guild":
            choices.append(f"shelter {building['name']}")
    return f"policy {quote(town['name'])} {rng.choice(choices)}"


def _dealings(rng, town, own, abroad):
    place = quote(town["name"])
    if abroad:
        partner = quote(rng.choice(abroad)["name"])
        yield f"trade {place} {partner} --give {_goods(rng)} --get {_goods(rng, 6)}"
    if sisters := [other for other in own if other is not town]:
        yield f"send {place} {quote(rng.choice(sisters)['name'])} {_goods(rng, 20)}"


def _manoeuvres(rng, mine, abroad):
    if mine["battalions"]:
        nation, target = (
            quote(mine["name"]),
            quote(rng.choice(abroad + mine["settlements"])["name"]),
        )
        yield f"march {nation} {target}"
        yield rng.choice([f"boost {nation} {rng.randint(1, 3)}", f"battle {nation} {target} --now"])


def _ruling(rng, town):
    if rng.random() < 0.3:
        return f"house-rule {rng.choice(HOUSE_RULES)}"
    if rng.random() < 0.3:
        state = rng.choice(["luck", "disease", "large source", "idle housing", "battalion 1"])
        changes = [f'--add "{state}"', f'--remove "{state}"', '--add "government fascism"']
        change = rng.choice([*changes, '--gain "1 slots"', '--lose "1 food-need"'])
        return f"rule {quote(town['name'])} {change} --why fate"
    change = rng.choice(
        [f"--gain {_goods(rng, 30)}", f"--lose {_goods(rng)}", f"--add {rng.choice(KINDS)}"]
    )
    return f"rule {quote(town['name'])} {change} --why fate"
