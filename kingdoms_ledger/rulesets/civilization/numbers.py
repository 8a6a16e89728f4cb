"""The numbers on a sheet: what `why` and `diff` read, and how the DM's `rule` moves each."""

import re
from typing import Any

from ...core import (
    Facts,
    NamedNumbers,
    NumberChange,
    Numbers,
    Quantity,
    Refused,
    Turn,
    View,
    slug,
    unknown,
)
from .armies import strengthen
from .combat import give_up
from .events.points import NumberRuled
from .points import income, income_working
from .roads import known_roads
from .state import Army, Bonus, Nation, Settlement, settlement_at, whereabouts
from .tables import KEYABLE, PEOPLE_PER_ARMY, TOP_FORTIFICATION

_TOP_BONUS = 100


def _handle(name: str) -> str:
    """Turn a name into part of a quantity's name, dropping the marks that separate goods."""
    return slug(re.sub(r"[,;&+.]", " ", name))


def named_quantity(word: str) -> str | None:
    """The standard name of a keyed point, an army's bonus or a noble's purse, or None.

    They are written keyed-nourish, bonus-lions and purse-shirin, with the words in either order.
    """
    for pattern in (r"(?P<kind>{})-(?P<of>.+)", r"(?P<of>.+)-(?P<kind>{})"):
        if found := re.fullmatch(pattern.format("keyed|bonus|purse"), word):
            return f"{found['kind']}-{_handle(found['of'])}"
    return None


def _rule_nation(turn: Turn[Nation], nation: Nation, _: Nation, change: NumberChange) -> None:
    unclamped = {
        "income": sum(income_working(turn, nation).values()),
        "army-limit": nation.population() // PEOPLE_PER_ARMY + nation.ruled_army_limit,
    }
    deficit = change.was - unclamped.get(change.quantity, change.was)
    turn.emit(nation, NumberRuled(change.quantity, change.amount, change.value, deficit=deficit))


def _rule_town(turn: Turn[Nation], nation: Nation, town: Settlement, change: NumberChange) -> None:
    turn.emit(nation, NumberRuled(change.quantity, change.amount, change.value, town.id))


NUMBERS: list[Numbers[Any]] = [
    Numbers(
        Quantity("rp", ("resource points", "points", "free rp"), field="free", spent=True),
        Quantity("income", chart="stock", label="next month's RP"),
        Quantity("army-limit"),
        find=lambda view, place: settlement_at(view, place)[0],
        derive=lambda view, n, _: {"income": income(view, n), "army-limit": n.army_limit()},
        record=_rule_nation,
    ),
    Numbers(
        Quantity("population", ("pop", "people"), "size", least=1),
        Quantity("fortification", ("walls",), most=TOP_FORTIFICATION),
        Quantity("defence", ("defense",)),
        things=lambda nation: nation.settlements,
        find=lambda view, place: settlement_at(view, place)[1],
        derive=lambda _, nation, town: {"defence": sum(nation.defence(town).values())},
        record=_rule_town,
    ),
]


def describe(view: View[Nation], nation: Nation) -> Facts:
    if not nation.founded:
        return {}
    own: dict[str, int | str] = {
        f"keyed-{action}": points for action, points in nation.keyed.items()
    }
    for noble, purse in nation.purses.items():
        own |= {f"noble {noble}": "titled", f"purse-{_handle(noble)}": purse}
    own |= {f"discovery {name}": "told of" for name in nation.told_of}
    own |= {f"discovery {name}": "in use" for name in nation.discoveries}
    own |= {f"beast {name}": "tamed" for name in nation.beasts}
    own |= {f"land {name}": "tamed" for name in nation.lands}
    own |= {f"{one.kind} {one.name}": f"makes {one.action}" for one in nation.producers}
    own |= {f"road {one} to {other}": "built" for one, other in known_roads(view, nation)}
    for army in nation.armies.values():
        name = view.name(army.id)
        own[f"army {name}"] = whereabouts(view, army)
        if army.bonuses:
            own[f"kit of {name}"] = " + ".join(map(str, army.bonuses))
        if army.arms_lost:
            own[f"arms of {name}"] = f"{army.arms_lost} behind its nation's"
        own[f"bonus-{_handle(name)}"] = len(army.bonuses)
    if nation.capital:
        own["capital"] = view.name(nation.capital)
    return {nation.id: own}


def adjust_named(turn: Turn[Nation], place: str, quantity: str, amount: int) -> None:
    nation, (kind, _, of) = settlement_at(turn, place)[0], quantity.partition("-")

    def move(now: int, most: int | None = None) -> int:
        return NumberChange(turn.name(nation.id), quantity, now, amount).within(0, most)

    if kind == "keyed":
        action = KEYABLE.read(of, turn)
        value = move(nation.keyed.get(action, 0))
        turn.emit(nation, NumberRuled(kind, amount, value, action))
    elif kind == "purse":
        noble = next((name for name in nation.purses if _handle(name) == of), None)
        if noble is None:
            raise unknown(f"noble of {turn.name(nation.id)}", of, nation.purses)
        turn.emit(nation, NumberRuled(kind, amount, move(nation.purses[noble]), noble))
    else:
        army = army_called(turn, nation, of)
        bonus = move(len(army.bonuses), _TOP_BONUS)
        while len(army.bonuses) < bonus:
            strengthen(turn, nation, army, Bonus("DM's bonus"))
        while len(army.bonuses) > bonus:
            give_up(turn, nation, army, len(army.bonuses) - 1)


def _label(quantity: str) -> str:
    kind, _, of = quantity.partition("-")
    return f"RP keyed to {of}" if kind == "keyed" else f"{of.replace('-', ' ').title()}'s {kind}"


NAMED = NamedNumbers(named_quantity, adjust_named, label=_label)


def army_called(view: View[Nation], nation: Nation, typed: str) -> Army:
    """Find an army by any name that it has ever had, since a ruling stores the name as typed."""
    found = [
        army
        for army in nation.armies.values()
        if _handle(typed) in (_handle(n.name) for n in view.world.things[army.id].namings)
    ]
    if len(found) > 1:
        raise Refused(
            f'"{typed}" could mean {len(found)} armies. Rename one, and use that name.',
        )
    if not found:
        raise unknown(f"army of {view.name(nation.id)}", typed, map(view.name, nation.armies))
    return found[0]
