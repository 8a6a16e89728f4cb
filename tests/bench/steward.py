"""Makes up crowns orders for twenty nations, and keeps every one of them alive.

The random bot in tests/bots plays to reach every rule, and its nations die. Here each nation
keeps two settlements throughout, so that a long campaign differs from a short one only in length.
"""

from itertools import cycle

NATIONS = (
    "Avalon", "Brume", "Corvo", "Dunmar", "Eskel", "Fenwick", "Galt", "Harrow", "Ister", "Jorvik",
    "Karrak", "Lorne", "Marrow", "Norr", "Ostia", "Pell", "Quarn", "Rusk", "Sarn", "Tarvos",
)  # fmt: skip
_BIOMES = ("forest", "mountains", "jungle", "wetlands", "plains", "coastal", "desert")
_GOVERNMENTS = ("monarchy", "dictatorship", "democracy")
_STOCK = '"60 lumber, 60 stone, 120 food, 60 metal, 30 animal, 40 water"'
_WARES = ("lumber", "stone", "metal", "animal")
_ESSENTIAL = ("hub", "guild", "barracks", "medical-center")
_YIELDING = ("mine", "crop-farm", "lumber-farm", "animal-farm", "camp")
_GROWTH_FOOD = {1: 10, 2: 40, 3: 80, 4: 160}
_MARGIN = 10  # food that the month's healing may use up


def founding():
    yield "house-rule events-spare-hamlets on"
    for name, biome, government in zip(NATIONS, cycle(_BIOMES), cycle(_GOVERNMENTS)):
        yield f"found {name} --biome {biome} --government {government} --stock {_STOCK}"
        yield f'rule {name} --gain "1 category" --add housing --why "a head start"'
        yield f"settle {name} {name}-on-Sea --biome coastal --stock {_STOCK}"
        yield f"build {name} hub --free"


def third_settlement(name):
    return f"""
        rule {name} --gain "1 category, 200 food" --why "room for settlers"
        settle {name} {name}-in-the-Hills --biome mountains --stock {_STOCK}
    """


def month(rng, sheets, count):
    """That many orders: first whatever averts a loss at the close, then the players' own."""
    towns = [town for sheet in sheets for town in sheet.settlements]
    orders = [order for town in towns if (order := _relief(town))]
    planners, weights = zip(*_MIX.items(), strict=True)
    while len(orders) < count:
        mine, other = rng.sample(sheets, 2)
        [plan] = rng.choices(planners, weights)
        if order := plan(rng, mine, rng.choice(mine.settlements), other):
            orders.append(f"{order} --secret" if rng.random() < 0.02 else order)
    return orders[:count]


def harmless(rng):
    """An order that is always legal, and changes nothing that another could depend on."""
    dice = rng.choice(["d20+3", "2d6", "4d6kh3"])
    return f'roll {dice} --for {rng.choice(NATIONS)} --why "the envoy pleads"'


def _relief(town):
    low = {"food": town.food_need + _MARGIN, "water": town.water_need}
    gifts = [f"{5 * need} {good}" for good, need in low.items() if town.stock[good] < need]
    housing = sum(building.level for building in town.buildings if building.kind == "housing")
    terms = f' --gain "{", ".join(gifts)}"' if gifts else ""
    terms += " --add housing" * (town.category - housing)
    return terms and f'rule {town.name}{terms} --why "relief arrives"'


def _has(town, kind):
    return any(building.kind == kind and building.working for building in town.buildings)


def _spare(rng, town):
    ware = max(rng.sample(_WARES, 2), key=town.stock.get)
    return f'"{rng.randint(1, 6)} {ware}"' if town.stock[ware] > 20 else None


def _trade(rng, mine, town, other):
    partner = rng.choice(other.settlements)
    give, get = _spare(rng, town), _spare(rng, partner)
    if give and get and _has(town, "hub") and _has(partner, "hub"):
        return f"trade {town.name} {partner.name} --give {give} --get {get}"
    return None


def _send(rng, mine, town, other):
    [sister] = [each for each in mine.settlements if each is not town]
    goods = _has(town, "hub") and _spare(rng, town)
    return goods and f"send {town.name} {sister.name} {goods}"


def _works(rng, mine, town, other):
    kinds = [building.kind for building in town.buildings]
    kind = next((kind for kind in _ESSENTIAL if kind not in kinds), rng.choice(_YIELDING))
    if town.free_buildings:
        return f"build {town.name} {kind} --free"
    if len(kinds) < town.slots:
        return f"build {town.name} {kind}"
    spare = [building.name for building in town.buildings if building.kind in _YIELDING]
    return spare and f"demolish {town.name} {rng.choice(spare)}"


def _growth(rng, mine, town, other):
    if any("luck" in condition for condition in town.conditions):
        return f"claim {town.name} {rng.choice(_WARES)}"
    houses = [building for building in town.buildings if building.kind == "housing"]
    if town.category == 5 or not houses:
        return None
    if sum(house.level for house in houses) <= town.category:
        return _has(town, "guild") and f"upgrade {town.name} {houses[0].name}"
    to_spare = town.stock["food"] - 2 * town.food_need - _MARGIN
    return to_spare >= _GROWTH_FOOD[town.category] and f"grow {town.name}"


def _policy(rng, mine, town, other):
    tasks = {"mine": ("stone", "metal"), "animal-farm": ("eat", "harvest")}
    choices = [f"{b.name} {task}" for b in town.buildings for task in tasks.get(b.kind, ())]
    return f"policy {town.name} {rng.choice([*choices, 'camps on', 'camps off'])}"


def _war(rng, mine, town, other):
    if not mine.battalions:
        return None
    battalion, field = rng.choice(mine.battalions), rng.choice(other.settlements).name
    which = f"--battalions {battalion.id}"
    at_home = battalion.at in [each.name for each in mine.settlements]
    if battalion.status == "destroyed" or (battalion.wounds and at_home):
        return f"heal {mine.name} {which}"
    if not at_home:
        return f"march {mine.name} {town.name} {which}"
    if any(defender.at == field for defender in other.battalions) and rng.random() < 0.5:
        return f"battle {mine.name} {field} --now {which}"
    return rng.choice([f"march {mine.name} {field} {which}", f"boost {mine.name} 1 {which}"])


def _ruling(rng, mine, town, other):
    gift = f"{rng.randint(2, 20)} {rng.choice(_WARES)}"
    return f'rule {town.name} --gain "{gift}" --why "the party clears the old road"'


def _talk(rng, mine, town, other):
    note = f'note "An envoy of {other.name} is received in {town.name}" --for {mine.name}'
    return rng.choice([note, harmless(rng)])


_MIX = {_trade: 28, _send: 12, _works: 16, _growth: 12, _policy: 6, _war: 14, _ruling: 5, _talk: 7}
