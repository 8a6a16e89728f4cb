"""The numbers on a sheet, and how the DM's `rule` moves each."""

from typing import Any

from ...core import (
    COPPER,
    NAME,
    SETTLEMENT,
    Facts,
    NumberChange,
    Numbers,
    Option,
    Quantity,
    Refused,
    Turn,
    View,
    call_for,
    money_text,
    normalise,
    unknown,
)
from .dragons import be_rid_of, put_to_sleep
from .events.creatures import ItemGained, ItemLost, TrophyLost
from .events.land import Realigned, Ruled, Staffed
from .events.money import TaxSet, TreasuryRuled
from .events.properties import PropertyGained, PropertyLost, PropertyRuled
from .house_rules import DEBT
from .land import move_border
from .properties import MOST_DAYS, property_of
from .state import Domain, DomainFigures, Property
from .tables import ALIGNMENT, ATTACK_DIE, KIND, MOST_SOLDIERS
from .treasury import Tax


def _derived(view: View[Domain], domain: Domain, _: Domain) -> dict[str, int]:
    figures = DomainFigures(view, domain)
    return figures.unfloored | {
        "population": figures.population,
        "daily-cost-cp": figures.daily_cost,
    }


def _rule_domain(turn: Turn[Domain], domain: Domain, _: Domain, change: NumberChange) -> None:
    figures, name, value = DomainFigures(turn, domain), change.owner, change.value
    match change.quantity:
        case "cp" if change.amount < 0 and value < 0 and not turn.rule(DEBT):
            raise Refused(
                f"{name} has {money_text(domain.treasury)} and cannot lose "
                f"{money_text(-change.amount)}, since the house rule debt is off. Take less.",
                kind="limit",
                facts={"allowed": -max(domain.treasury, 0)},
            )
        case "cp":
            turn.emit(domain, TreasuryRuled(change.amount))
        case "hexes":
            move_border(turn, domain, change.amount)
        case "soldiers-per-hex":
            turn.emit(domain, Staffed(value))
        case "tax-cp" if domain.tax_at_cost:
            raise Refused(
                f"{name}'s landowners pay the cost of protection, so there is no tax a head to "
                "move. To levy one instead: ",
                call_for(Tax(domain.id, 1), turn.name),
            )
        case "tax-cp":
            turn.emit(domain, TaxSet(value))
        case "keeps" if value < figures.built_keeps:
            raise Refused(
                f"{figures.built_keeps} of {name}'s {figures.keeps} keeps stand as named property. "
                "Take one of those with ",
                Option("remove"),
                " and its name.",
                kind="limit",
                facts={"allowed": figures.built_keeps - change.was},
            )
        case quantity:
            turn.emit(domain, Ruled(quantity, value - figures.unfloored[quantity], value))


def _property(view: View[Domain], place: str) -> Property:
    if place == view.holder(place):
        raise Refused(f"That number belongs to a property. Name it in place of {view.name(place)}.")
    return property_of(view, view.nation(place), place)


def _rule_property(
    turn: Turn[Domain], domain: Domain, held: Property, change: NumberChange
) -> None:
    days = {"days-left": held.days_left, "days-traded": held.days_traded}
    days[change.quantity] = change.value
    turn.emit(domain, PropertyRuled(held.id, days["days-left"], days["days-traded"]))


NUMBERS: list[Numbers[Any]] = [
    Numbers(
        Quantity(COPPER, ("treasury", "treasury-cp"), "stock", field="treasury", least=None),
        Quantity("hexes", ("hex",), "size", least=None),
        Quantity("soldiers-per-hex", ("soldiers",), field="soldiers", most=MOST_SOLDIERS),
        Quantity("keeps"),
        Quantity("landowners", least=1),
        Quantity("population", ("people",)),
        Quantity("daily-cost-cp", ("daily-cost",), words=lambda n: f"{money_text(n)} a day"),
        Quantity("tax-cp", ("tax",), words=lambda n: f"{money_text(n)} a head", field="head_tax"),
        Quantity("attack-dc", ("dc",), least=1, most=ATTACK_DIE + 1),
        derive=_derived,
        record=_rule_domain,
    ),
    Numbers(
        Quantity("days-left", most=MOST_DAYS),
        Quantity("days-traded"),
        things=lambda domain: domain.properties,
        find=_property,
        record=_rule_property,
    ),
]


def describe(view: View[Domain], domain: Domain) -> Facts:
    if not domain.alignment:
        return {}
    own: dict[str, int | str] = {}
    if domain.tax_at_cost:
        own["landowners' tax"] = "at cost"
    if domain.attacks:
        own["attacks"] = f"{len(domain.attacks):,} waiting"
    own |= {f"trophy {t.name}": money_text(t.worth) for t in domain.trophies.values()}
    own |= {f"item {item}": f"{domain.items.count(item)} held" for item in domain.items}
    for lair in domain.dragons.values():
        if lair.awake or view.dm:
            until = f" until month {lair.until}" if view.dm and lair.until else ""
            own[f"dragon {lair.name}"] = ("awake" if lair.awake else "asleep") + until
    return {domain.id: own, **{p.id: {"property": p.kind} for p in domain.properties.values()}}


def add(turn: Turn[Domain], place: str, what: str) -> None:
    """Grant a property, an item or a new alignment, or put a dragon to sleep.

    A property is written "inn: The Green Man". A bare "inn" gets a name such as inn-1.
    """
    domain, (typed, _, name) = turn.nation(place), what.partition(":")
    if normalise(typed) == "alignment":
        turn.emit(domain, Realigned(ALIGNMENT.read(name, turn)))
        return
    if normalise(typed) == "sleep" and not KIND.find(typed, turn):
        put_to_sleep(turn, domain, NAME.read(name, turn).strip())
        return
    if normalise(typed) == "item":
        turn.emit(domain, ItemGained(NAME.read(name, turn).strip()))
        return
    if normalise(what).startswith(("trophy", "dragon")) and not KIND.find(typed, turn):
        raise Refused("The orders trophy and dragon give those, and cost nothing.")
    try:
        kind = KIND.read(typed, turn)
    except Refused as refusal:
        example = Option("add", "inn: The Green Man")
        raise Refused(refusal.message, " Write the kind first: ", example, wraps=refusal) from None
    name = NAME.read(name, turn) if name else f"{kind}-{turn.serial('', kind)}"
    turn.emit(domain, PropertyGained(turn.christen(SETTLEMENT, name, domain.id), kind))


def remove(turn: Turn[Domain], place: str, what: str) -> None:
    """Take away a property, a dragon, a trophy or a crafted item."""
    domain, key = turn.nation(place), normalise(what)
    if held := next((thing for thing in turn.name.find(what) if thing in domain.properties), None):
        turn.emit(domain, PropertyLost(held))
    elif lair := domain.dragons.get(key):
        if not (lair.awake or turn.secret):
            raise Refused(
                f"{lair.name} is asleep, and this order would name it. Add ", Option("secret"), "."
            )
        be_rid_of(turn, domain, lair)
    elif trophy := domain.trophies.get(key):
        turn.emit(domain, TrophyLost(trophy.name))
    elif item := next((item for item in domain.items if normalise(item) == key), None):
        turn.emit(domain, ItemLost(item))
    else:
        known = [*map(turn.name, domain.properties), *domain.items]
        known += [lair.name for lair in domain.dragons.values()]
        known += [trophy.name for trophy in domain.trophies.values()]
        raise unknown(f"property, dragon, trophy or item in {turn.name(domain.id)}", what, known)
