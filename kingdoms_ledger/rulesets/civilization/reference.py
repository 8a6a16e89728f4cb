"""The tables that `rules` prints, with the house rules in force."""

from ...core import (
    Block,
    ForCommandLine,
    ForDM,
    Line,
    Message,
    Option,
    PriceRow,
    Table,
    View,
    listing,
)
from . import house_rules as rules
from .armies import recruit_fault
from .founding import colony_fault
from .rulings import KINDS
from .state import Nation, settlement_at
from .tables import ACTIONS, ARMS, DISCOVERIES, KEYED_LIMIT, TOP_FORTIFICATION


def reference(view: View[Nation]) -> dict[str, list[Block]]:
    actions = [(price.points, action, price.effect) for action, price in ACTIONS.items()]
    income: list[tuple[Message, int]] = [
        ("A nation's first month", view.rule(rules.FIRST_POINTS)),
        ("Each later month", view.rule(rules.MONTHLY_POINTS)),
        ("Each colony", 1),
        (f"Each producing hero or tool (keyed, at most {KEYED_LIMIT})", 1),
        (("Each noble's purse (spent with ", Option("noble"), ")"), view.rule(rules.NOBLE_PURSE)),
    ]
    unspent = "lapse at the close" if view.rule(rules.POINTS_LAPSE) else "are kept"
    return {
        "actions": [Table(("RP", "Order", "Effect"), actions)],
        "income": [
            Table.of(("Source", "RP"), income),
            Line(f"A keyed point is spent first. Unspent points {unspent}.", "quiet"),
        ],
        "battle": _battle(view),
        "discoveries": [
            Line(f"{', '.join(DISCOVERIES)}."),
            Line("Any other is accepted. Only arms have an effect in the rules.", "quiet"),
        ],
        "quantities": [
            Line.of(
                ForDM(
                    'Also "1 keyed nourish", an army\'s "1 bonus Lions", a noble\'s '
                    '"1 purse Shirin".',
                    "The DM can also change keyed points, an army's bonus and a noble's purse.",
                )
            ),
            Line.of(
                ForDM(
                    (
                        Option("add"),
                        " and ",
                        Option("remove"),
                        ' take a kind and a name, as "beast Horses": '
                        f"{', '.join(KINDS.names)}. Add a hero with its action or army: "
                        '"hero Gil, tame". They also take colony, "rumour Writing" and '
                        '"arms Wolves", and you can add "garrison Wolves".',
                    ),
                    f"The DM can give or take a {listing(KINDS.names, 'or')}.",
                )
            ),
        ],
    }


def _battle(view: View[Nation]) -> list[Block]:
    rolled = {True: "after a winning roll", False: "with no roll"}
    rows: list[tuple[Message, Message]] = [
        ("Attack", "d20 + the army's bonuses + arms"),
        ("Army's defence", "10 + its bonuses + arms"),
        ("Settlement's defence", "10 + fortification + garrison, + 1 if the capital"),
        ("reassign", "Free: a hero or tool joins another army on the same ground"),
        ("Tie", f"Won by {view.rule(rules.TIE)}"),
        ("Beaten army", f"Loses its {view.rule(rules.BONUS_LOST)} bonus, or else is destroyed"),
        (
            "Beaten settlement",
            (
                "Loses 1 population, or an army ",
                ForDM(("with ", Option("lose", "army")), "if the DM says so"),
            ),
        ),
        ("Population 1", "Its garrison fights as in the open"),
        (
            ForCommandLine(Option("take"), "Taking a settlement"),
            f"Population 1, no garrison: {rolled[view.rule(rules.TAKE_NEEDS_ROLL)]}",
        ),
        (
            ForCommandLine(Option("siege"), "A siege"),
            f"Fortification -1, {rolled[view.rule(rules.SIEGE_NEEDS_ROLL)]}",
        ),
    ]
    return [
        Table.of(("Case", "Rule"), rows),
        Line(
            f"Arms give +{view.rule(rules.ARMS_BONUS)} for each step by which an army's nation "
            f"leads the other along: none, {', '.join(ARMS)}."
        ),
    ]


def price_list(view: View[Nation], place: str) -> list[Block]:
    nation, town = settlement_at(view, place)
    untold = view.rule(rules.TEACH_NEEDS_TELLING) and not nation.told_of
    faults = {
        "fortify": "it is fully fortified" if town.fortification >= TOP_FORTIFICATION else "",
        "teach": "it has been told of nothing new" if untold else "",
        "recruit": recruit_fault(nation),
        "colony": colony_fault(nation),
        **dict.fromkeys(
            ("march", "equip", "siege-engine", "battle"),
            "it has no army" if not nation.armies else "",
        ),
    }
    rows = [_price(nation, action, faults.get(action, "")) for action in ACTIONS]
    return [
        Line(f"{view.name(nation.id)} has {nation.free:,} RP. A march off the roads costs 2."),
        Table.of_prices(("Order", "RP", "Affordable"), rows),
    ]


def _price(nation: Nation, action: str, fault: str) -> PriceRow:
    cost = ACTIONS[action].points
    noble = next((noble for noble, purse in nation.purses.items() if purse >= cost), None)
    if fault:
        affordable, verdict = False, f"no: {fault}"
    elif nation.keyed.get(action):
        affordable, verdict = True, "yes, with a keyed point"
    elif nation.free >= cost:
        affordable, verdict = True, "yes"
    elif noble:
        affordable, verdict = True, f"yes, from {noble}'s purse"
    else:
        affordable, verdict = False, f"no: short of {cost - nation.free} RP"
    return PriceRow((action, cost, verdict), affordable, action)
