"""The tables that `rules` prints, with the house rules in force."""

from collections.abc import Iterable, Iterator

from ...core import (
    Block,
    ForCommandLine,
    ForDM,
    Line,
    Option,
    PriceRow,
    Table,
    View,
    goods_text,
    plural,
)
from . import fortune, tables
from . import house_rules as house
from .battalions import HEALING_FOOD, ward
from .building import site_fault, upgrade_fault
from .costs import Cost, prices
from .growth_and_losses import growth_fault
from .policies import left_to_convert
from .state import Nation, Settlement, biome_dc

_EVENT_EFFECTS = {
    **dict.fromkeys((fortune.WILD_ATTACK, fortune.UNREST), "lose a category"),
    fortune.SOURCE: "100 water",
    fortune.PLAGUE: "lose a category; with a medical center, owe 10 × category ÷ its level in food",
    fortune.DRAGON: "lose a building at random",
    fortune.FESTIVAL: "gain a category",
    **fortune.EFFECTS,
}
_SEASONS = (
    ("spring", "Farms cost half."),
    ("summer", "A biome's missing die is a d4."),
    ("autumn", "One more food die."),
    ("winter", "Farms do nothing without a working regulation."),
)
_NUMBERED = ForDM(
    (
        'A ruling also moves a level: "1 housing-2 level", and a battalion\'s strength, wounds or '
        'month of arrival: "2 battalion-1 strength".',
        ForCommandLine(
            " For why, name the thing alone: housing-2, battalion-1.",
            ' To wound a battalion, give its settlement a gain of "2 battalion-1 wounds".',
        ),
    ),
    "The DM can also change a building's level, and a battalion's strength, wounds or arrival.",
)
_ADD, _REMOVE = Option("add"), Option("remove")
_STATES = ForDM(
    (
        "Besides buildings, ",
        _ADD,
        " and ",
        _REMOVE,
        ' take "lit camp", "idle mine", "large source", luck, '
        'disease, "desert people" and "battalion 2". ',
        _ADD,
        ' takes capital, "government democracy", "biome forest", "garrison battalion 2" and '
        '"settlement NAME, BIOME". ',
        _REMOVE,
        " takes settlement and razing.",
    ),
    "The DM can also give or take buildings, settlements and conditions such as disease.",
)


def reference(view: View[Nation]) -> dict[str, list[Block]]:
    effects = dict(_EVENT_EFFECTS)
    if view.rule(house.EXPLORING) == "reroll":
        effects[fortune.EXPLORATION] = fortune.REROLLED
    events: list[list[str | int]] = [[face, n, effects[face]] for face, n in tables.EVENTS.items()]
    return {
        "biomes": _biomes(view),
        "buildings": _buildings(view),
        "sizes": _sizes(view),
        "governments": [
            Table(
                ("Government", "Benefit"), [(g, house.benefit(view, g)) for g in tables.GOVERNMENTS]
            )
        ],
        "seasons": [Table(("Season", "Effect"), _SEASONS)],
        "events": [
            Table(("d20", "Event", "Effect"), events),
            Line("Each settlement rolls every second month. Even faces do nothing.", "quiet"),
        ],
        "quantities": [Line.of(_NUMBERED), Line.of(_STATES)],
    }


def _biomes(view: View[Nation]) -> list[Block]:
    rows: list[list[str | int]] = []
    for name, biome in tables.BIOMES.items():
        dice = (f"d{sides}" if sides else "-" for sides in view.rule(house.DICE[name]))
        rows.append([name, *dice, biome_dc(view, name), biome.life])
    return [
        Table(("Biome", *map(str.capitalize, tables.YIELDS), "Water DC", "Life"), rows),
        *(Line(f"{name}: {traits}", "quiet") for name, traits in tables.TRAITS.items()),
    ]


def _buildings(view: View[Nation]) -> list[Block]:
    rows: list[list[str | int]] = [
        [name, _either(view.rule(house.COSTS[name])), kind.upgrade, house.top_level(view, name)]
        for name, kind in tables.KINDS.items()
    ]
    n = "the new level" if view.rule(house.UPGRADE_NUMBER) == "level" else "the new level less 1"
    fortress = _either(view.rule(house.COSTS["fortress-upgrade"]))
    return [
        Table(("Kind", "Cost", "Upgrade", "Top level"), rows),
        Line(f"n is {n}. A fortress's upgrade is {fortress}, × n."),
        *(Line(f"{name}: {use}", "quiet") for name, use in tables.USES.items()),
    ]


def _sizes(view: View[Nation]) -> list[Block]:
    food, water, slots = map(view.rule, (house.FOOD_NEED, house.WATER_NEED, house.SLOTS))
    growth = ["-", *map(str, view.rule(house.GROWTH_FOOD))]
    rows: list[list[str | int]] = [
        [size, i + 1, food[i], water[i], slots[i], growth[i]]
        for i, size in enumerate(tables.SIZES[1:])
    ]
    return [Table(("Size", "Category", "Food", "Water", "Slots", "Food to grow into"), rows)]


def price_list(view: View[Nation], place: str) -> list[Block]:
    town = view.nation(place).settlements.get(place)
    if town is None:
        return [Line(f"{view.name(place)} no longer stands, so nothing can be built there.")]
    stock = goods_text({resource: amount for resource, amount in town.stock.items() if amount})
    table = Table.of_prices(("Order", "Price", "Affordable"), list(_offers(view, town)))
    blocks: list[Block] = [Line(f"It has {stock}."), table]
    if town.free_buildings:
        free = plural(town.free_buildings, "free building")
        blocks.append(
            Line.of(
                f"It has {free}: with ", Option("free"), ", a build needs no goods and no slot."
            )
        )
    return blocks


def _offers(view: View[Nation], town: Settlement) -> Iterator[PriceRow]:
    for kind in tables.KINDS:
        ways, fault = prices(view, town, kind), site_fault(view, town, kind)
        yield _price(town, ways, fault, "build", kind=kind)
    for b in town.buildings:
        if b.level < house.top_level(view, b.kind) and (
            b.kind not in tables.HEATING or town.biome == "tundra"
        ):
            ways, fault = prices(view, town, b.kind, b), upgrade_fault(view, town, b)
            yield _price(town, ways, fault, "upgrade", building=b.name)
    if town.category < tables.TOP_CATEGORY:
        food = view.rule(house.GROWTH_FOOD)[town.category - 1]
        yield _price(town, [{"food": food}], growth_fault(town), "grow")
    size = view.rule(house.SETTLE_CATEGORY)
    too_small = f"it must be a {tables.SIZES[size]}" if town.category < size else ""
    yield _price(town, [{"food": view.rule(house.SETTLE_FOOD)}], too_small, "settle")
    yield _healing(view.nation(town.id), town)
    if town.biome == "tundra":
        spent = "" if left_to_convert(town) > 0 else "it can convert no more this month"
        yield _price(town, [{"food": 1}], spent, "convert", each=" for 1 animal")


def _healing(nation: Nation, town: Settlement) -> PriceRow:
    level = town.best("medical-center")
    here = (b for b in nation.battalions.values() if b.status != "marching" and ward(b) == town.id)
    if not level:
        fault = "it needs a working medical center there"
    elif not any(battalion.wounds or battalion.status == "destroyed" for battalion in here):
        fault = "no battalion there is hurt"
    else:
        fault = ""
    food = tables.divide(HEALING_FOOD, level or 1)
    return _price(town, [{"food": food}], fault, "heal", each=" a battalion")


def _price(
    town: Settlement, ways: list[Cost], fault: str, verb: str, each: str = "", **answers: str
) -> PriceRow:
    """`ways` are the ways to pay, and `fault` is whatever forbids the order at any price.

    `each` says what the price is for, if the order can buy several.
    """
    if not fault and not any(map(town.has, ways)):
        gaps = ({r: n - town.stock[r] for r, n in way.items() if n > town.stock[r]} for way in ways)
        fault = f"{goods_text(min(gaps, key=lambda gap: sum(gap.values())))} short"
    order, cost = " ".join([verb, *answers.values()]), _either(ways) + each
    return PriceRow((order, cost, f"no: {fault}" if fault else "yes"), not fault, verb, answers)


def _either(ways: Iterable[Cost]) -> str:
    return " or ".join(map(goods_text, ways))
