"""The tables that `rules` prints, with the house rules in force."""

from ...core import Block, ForDM, Line, Message, Option, PriceRow, Table, View
from . import house_rules as house
from . import tables
from .building import build_fault
from .edicts import drawn_by_one_bp
from .scores import blocks_used, idle, room_for, score, stats
from .state import Asset, City
from .tables import EFFECTS, KINDS, Kind
from .units import recruit_fault
from .work import allowance, allowance_left

_SCORES = (
    ("Economy", f"population ÷ {tables.PEOPLE_PER_ECONOMY} + buildings + tax"),
    ("Upkeep", f"population ÷ {tables.PEOPLE_PER_UPKEEP} + buildings + units"),
    ("Stability", "units + average Charisma + buildings - tax + this month's holidays and events"),
    ("Defence", "buildings + units"),
    ("Fame", "its base + buildings"),
    ("Control", f"{tables.BASE_CONTROL} + population ÷ {tables.PEOPLE_PER_CONTROL}"),
)
_MOODS = (
    ("happy", "12", "+1 BP a month"),
    ("neutral", "11", ""),
    ("concerned 1 to 5", "10 to 6", "murmurs in the street"),
    ("unhappy 1 to 5", "5 to 1", "-1 BP a month"),
    ("revolt", "0", "no income, edicts or building"),
)


def _effect(row: Kind) -> str:
    effects = [f"{getattr(row, name):+} {name}" for name in EFFECTS if getattr(row, name)]
    return ", ".join(filter(None, (*effects, row.note)))


def reference(view: View[City]) -> dict[str, list[Block]]:
    rows = {kind: stats(view, Asset(kind, kind)) for kind in KINDS}
    buildings = [
        (kind, row.cost, row.blocks, row.workforce, row.upkeep, _effect(row))
        for kind, row in rows.items()
    ]
    limit = view.rule(house.TAX_LIMIT)
    costs = (
        ("tax", "", f"{-limit} to {limit}; each point is +1 Economy, -1 Stability"),
        ("promote", "any", f"{tables.NEWCOMERS} people a BP for each full {tables.PER_FAME} Fame"),
        ("holiday", f"{tables.HOLIDAY_COST}", f"d{tables.HOLIDAY_DIE} Stability and people"),
        ("district", f"{tables.DISTRICT_COST}", f"{view.rule(house.DISTRICT_BLOCKS):,} blocks"),
        (
            "recruit",
            f"{view.rule(house.UNIT_COST)} a level",
            f"workforce {view.rule(house.UNIT_WORKFORCE):,}, upkeep {view.rule(house.UNIT_UPKEEP)}",
        ),
        ("donate", "", f"{view.rule(house.GP_PER_BP):,} gp makes 1 BP"),
        ("borrow", "", f"{view.rule(house.LOAN_INTEREST)}% a month, rounded up"),
    )
    return {
        "month": [
            Line(
                f"Opening: the treasury gains d{tables.INCOME_DIE} + Economy and pays "
                f"d{tables.UPKEEP_DIE} + Upkeep. A shortfall marks things that have upkeep; marked "
                "twice, they are inactive until repaid. Then loans grow and projects go on."
            ),
            Line(
                f"Close: d{view.rule(house.STABILITY_DIE)} + Stability against Control. Meeting "
                f"it lifts the mood a step, missing lowers it a step, and missing by more than "
                f"{tables.BAD_MISS} lowers it d{tables.MOOD_DIE} steps."
            ),
        ],
        "scores": [Table(("Score", "Value"), _SCORES), Line("Divisions round down.", "quiet")],
        "moods": [Table(("Mood", "As a number", "Effect"), _MOODS)],
        "costs": [Table(("Order", "BP", "Rule"), costs)],
        "buildings": [
            Table(("Kind", "BP", "Blocks", "Staff", "Upkeep", "Effect"), buildings),
            Line(
                f"A city builds {tables.WORK} BP a month for each {tables.PER_PEOPLE} people, and "
                f"at least {view.rule(house.LEAST_WORK)}. With under {tables.CREW} idle people a "
                "BP, it takes twice as long.",
                "quiet",
            ),
        ],
        "quantities": [
            Line.of(
                ForDM(
                    'A ruling also moves "1 unit-1 level" or "5 academy remaining".',
                    "The DM can also change a unit's level, or the BP that a project still needs.",
                )
            ),
            Line.of(
                ForDM(
                    (
                        "Its ",
                        Option("add"),
                        ' takes any building, "temple of GOD" or "roads for 10". It also takes '
                        '"mark academy", "mothballed academy" and "stability unit-2".',
                    ),
                    "The DM can grant any building.",
                )
            ),
            Line.of(ForDM('It grants a unit as "unit NAME, level 2".', "The DM can grant a unit.")),
        ],
    }


def price_list(view: View[City], place: str) -> list[Block]:
    city, rows = view.nation(place), []
    left = allowance_left(view, city)
    for kind in KINDS:
        plan = Asset(kind, kind)
        cost = stats(view, plan).cost
        if fault := "it is in revolt" if city.in_revolt else build_fault(view, city, plan):
            verdict: Message = "no: ", fault
        elif cost > city.bp:
            verdict = f"yes, but {cost - city.bp} BP short of finishing"
        else:
            verdict = "yes, over more than this month" if cost > left else "yes"
        unanswered = ["locations"] if kind == "roads" else []
        rows.append(PriceRow((kind, cost, verdict), not fault, "build", {"kind": kind}, unanswered))
    free = max(score(view, city, "blocks") - blocks_used(view, city), 0)
    return [
        Line(
            f"It has {city.bp:,} BP, {free:,} free blocks and {idle(view, city):,} idle people. "
            f"Work left this month: {left:,} of {allowance(view, city):,} BP."
        ),
        Table.of_prices(("Kind", "BP", "Can it build one?"), rows),
        Table.of_prices(("Order", "Price", "Affordable"), _other_orders(view, city)),
    ]


def _other_orders(view: View[City], city: City) -> list[PriceRow]:
    def paid_at_once(verb: str, cost: int, price: str = "", note: str = "") -> PriceRow:
        short = f"{cost - city.bp:,} BP short" if cost > city.bp else ""
        fault = "it is in revolt" if city.in_revolt else short
        verdict = f"no: {fault}" if fault else f"yes{note}"
        return PriceRow((verb, price or f"{cost} BP", verdict), not fault, verb)

    drawn, fault = drawn_by_one_bp(view, city), recruit_fault(view, city)
    no_room = ", but it has no spare housing" if drawn and not room_for(view, city, drawn) else ""
    unit = (
        "recruit",
        f"{view.rule(house.UNIT_COST)} BP a level",
        ("no: ", fault) if fault else "yes",
    )
    return [
        paid_at_once("district", tables.DISTRICT_COST),
        paid_at_once("holiday", tables.HOLIDAY_COST),
        paid_at_once("promote", 1, f"1 BP for {drawn:,} people", no_room),
        PriceRow(unit, not fault, "recruit"),
    ]
