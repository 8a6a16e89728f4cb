"""The tables that `rules` prints, with the house rules in force."""

from ...core import Block, Line, PriceRow, Table, View, money_text, plural
from . import tables
from .house_rules import LIFESTYLE, MONTH_DAYS, SHARES
from .properties import asking_price
from .state import Domain, attack_dc, hex_wages, risk
from .tables import ALIGNMENTS, ATTACKERS, INN_STAGES, KINDS, Stage


def reference(view: View[Domain]) -> dict[str, list[Block]]:
    slumbers = [
        (age, f"d{tables.SLUMBER_DIE} × {plural(months, 'month')}")
        for age, months in tables.MONTHS_PER_PIP.items()
    ]
    return {
        "upkeep": _upkeep(view),
        "attacks": [
            Line(
                "Each day, a d20 that reaches the attack DC brings an attack. Another d20, less "
                "the soldiers in a hex, says by what."
            ),
            Table(
                ("Result", "Attack"), [(str(n or "below 1"), a) for n, a in enumerate(ATTACKERS)]
            ),
        ],
        "property": _property(view),
        "inn": [Table(("Day of trading", "Each day"), _inn())],
        "checks": [
            Line("Roll 2d10 and add the bonus. With advantage or disadvantage, keep two of three."),
            Table(
                ("Total", "Outcome"),
                [
                    ("above the DC", "success"),
                    (f"0 to {tables.NEAR_MISS} under", "success at a cost"),
                    (f"{tables.NEAR_MISS + 1} to {tables.BAD_MISS - 1} under", "failure"),
                    (f"{tables.BAD_MISS} or more under", "disaster"),
                    ("a natural 2", "failure at best"),
                    ("a natural 20", f"success; at a cost if {tables.BAD_MISS} or more under"),
                ],
            ),
        ],
        "dragons": [Table(("Age", "Sleeps"), slumbers)],
        "trophies": [
            Line(
                f"One for each creature, worth {money_text(tables.TROPHY_PER_CR)} × its CR. In "
                "crafting, that comes off the item's price, down to "
                f"{money_text(tables.CHEAPEST_CRAFT)}."
            )
        ],
    }


def _upkeep(view: View[Domain]) -> list[Block]:
    rows = []
    for key, (words, soldiers) in ALIGNMENTS.items():
        dc = attack_dc(view, soldiers)
        rows.append((key, words, soldiers, money_text(hex_wages(soldiers)), dc, f"{risk(dc)}%"))
    return [
        Line(
            f"A month has {plural(view.rule(MONTH_DAYS), 'day')}. A hex has "
            f"{tables.PEOPLE_PER_HEX} people, {tables.LABOURERS_PER_HEX} labourers at "
            f"{money_text(tables.LABOURER_WAGE)} a day, and soldiers at "
            f"{money_text(tables.SOLDIER_WAGE)}. A keep costs {money_text(tables.KEEP_UPKEEP)} a "
            f"day, and the ruler's lifestyle {money_text(view.rule(LIFESTYLE))}."
        ),
        Table(("Code", "Alignment", "Soldiers", "A hex a day", "DC", "Risk"), rows),
    ]


def _property(view: View[Domain]) -> list[Block]:
    kinds = [
        (
            name,
            f"{money_text(kind.cost)}, {kind.days:,} days" if kind.cost else "as the DM says",
            f"{view.rule(SHARES[kind.use])}%",
        )
        for name, kind in KINDS.items()
    ]
    searches = [(money_text(most), dc) for most, dc in tables.SEARCH_DCS.items()]
    return [
        Table(("Kind", "To build", "To buy"), kinds),
        Line("A day's search for one to buy is a check:"),
        Table(("Built for up to", "Search DC"), searches),
    ]


def _inn() -> list[tuple[str, str]]:
    def result(stage: Stage) -> str:
        if stage.dice:
            return f"earns {stage.dice}d{stage.sides} × {money_text(tables.INN_PER_PIP)}"
        return f"costs {money_text(stage.cost)}" if stage.cost else "breaks even"

    ends = [f" to {stage.first_day - 1}" for stage in INN_STAGES[1:]] + [" on"]
    return [(f"{s.first_day}{end}", result(s)) for s, end in zip(INN_STAGES, ends, strict=True)]


def price_list(view: View[Domain], place: str) -> list[Block]:
    domain = view.nation(place)
    rows = []
    for name, kind in KINDS.items():
        if not kind.cost:
            continue
        for doing, verb, price in (
            ("build", "build", kind.cost),
            ("buy", "purchase", asking_price(view, name, kind.cost)),
        ):
            affordable = price <= domain.treasury
            cells = f"{doing} {kind.words}", money_text(price), "yes" if affordable else "no"
            rows.append(PriceRow(cells, affordable, verb, {"kind": name}))
    wages = f"{money_text(hex_wages(domain.soldiers))} a day"
    rows.append(PriceRow(("claim a hex", wages, "yes, in wages"), True, "claim", {"hexes": "1"}))
    return [
        Line(f"{view.name(domain.id)} has {money_text(domain.treasury)}."),
        Table.of_prices(("To", "Costs", "Affordable"), rows),
        Line("The DM sets the cost of any other kind of property."),
    ]
