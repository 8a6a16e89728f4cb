"""What defined buildings do: upkeep and yields at each opening, and lasting bonuses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ...contract.ruleset import Concern, Risk
from ...contract.turn import Turn
from ...contract.view import View
from ...dice.keyed import SOURCED_DICE
from ...model.events import Event, split_stream, stream_of
from ...stock.moving import lacks, silently
from .effects import bonus_store, cannot_pay, move_bonus, pay_and_yield
from .events import BonusGiven, BuildingRan
from .state import PART, Definition, Holdings, Inventions, definitions
from .support import BuildingInPlay, defined_buildings, support_of


def _working(view: View[Any], holdings: Holdings) -> list[tuple[BuildingInPlay, Definition]]:
    """The defined buildings that the game lets work, whether or not their upkeep is paid."""
    if not (kinds := definitions(view, "building")):
        return []
    return [
        (b, kinds[b.kind]) for b in defined_buildings(view, holdings) if b.works and b.kind in kinds
    ]


def run_buildings(turn: Turn[Any], holdings: Holdings) -> None:
    """Run a nation's buildings oldest first, so one may pay with what an older one just made."""
    for building, kind in _working(turn, holdings):
        if kind.upkeep or kind.yields or building.key in holdings.unpaid:
            _run(turn, holdings, building, kind)


def _run(turn: Turn[Any], holdings: Holdings, building: BuildingInPlay, kind: Definition) -> None:
    place, name = building.place, building.name
    lacked = cannot_pay(turn, place, kind.upkeep)
    turn.emit(holdings, BuildingRan(kind.source, kind.name, place, name, building.key, lacked))
    if lacked:
        if idle := support_of(turn.ruleset).idle:
            with silently(turn, place):
                idle(turn, building)
        return
    pay_and_yield(turn, place, name, kind, kind.name, SOURCED_DICE + (building.id or name))


def update_bonuses(turn: Turn[Any]) -> None:
    """Bring the buildings' lasting bonuses up to date. Any order may change what works."""
    inventions = turn.shared(Inventions)
    if not any(each.gives for versions in inventions.versions.values() for each in versions):
        return
    touched, redefined = {split_stream(s)[1] for s in turn.emitted}, PART in turn.emitted
    for nation in turn.world.nations:
        if redefined or nation in touched:
            _settle(turn, turn.state(Holdings, nation), inventions)


def _settle(turn: Turn[Any], holdings: Holdings, inventions: Inventions) -> None:
    nation = turn.nation(holdings.id)
    working = [(b, k) for b, k in _working(turn, holdings) if b.key not in holdings.unpaid]
    given = {
        (store, kind, quantity): amount
        for store, kinds in inventions.given.items()
        if turn.holder(store) == nation.id
        for kind, amounts in kinds.items()
        for quantity, amount in amounts.items()
        if amount
    }
    if turn.ruleset.has_fallen(nation) or not (given or any(kind.gives for _, kind in working)):
        return
    facts, due = turn.facts(nation.id), Counter[tuple[str, str, str]]()
    for building, kind in working:
        for quantity, amount in kind.gives.items():
            store = bonus_store(facts, nation.id, building.place, quantity)
            due[store, kind.name, quantity] += amount
    kinds = definitions(turn, "building")
    for key in {**given, **due}:
        (store, name, quantity), was = key, given.get(key, 0)
        if name in kinds and due[key] != was:
            source = kinds[name].source
            moved = move_bonus(turn, store, quantity, was, due[key], f"its {name}", source)
            if moved:
                turn.emit("", BonusGiven(store, name, quantity, was + moved))


def unpaid(view: View[Any], holdings: Holdings) -> Iterator[tuple[BuildingInPlay, str]]:
    """Each building that stands idle for its upkeep, and what it lacked if the reader may know."""
    if holdings.unpaid:
        versions = view.shared(Inventions).versions
        for building in defined_buildings(view, holdings):
            if lacked := holdings.unpaid.get(building.key):
                known = all(view.may_know(each.source) for each in versions[building.kind])
                yield building, lacked if known or _ran_openly(view, holdings, building) else ""


def _ran_openly(view: View[Any], holdings: Holdings, building: BuildingInPlay) -> bool:
    """Whether the reader knows the definition under which a building last ran."""
    runs = reversed(view.past(stream_of(PART, holdings.id), BuildingRan))
    return next((known for run, known in runs if run.key == building.key), False)


def concerns(view: View[Any], holdings: Holdings) -> Iterator[Concern]:
    kinds = definitions(view, "building")
    for building, _ in unpaid(view, holdings):
        upkeep = kinds[building.kind].upkeep if building.kind in kinds else {}
        if short := lacks(view, building.place, upkeep):
            name = f"{view.name(building.place)}'s {building.name}"
            yield Concern(f"{name} stands idle. To work at the next opening it {short}.")


def risks(holdings: Holdings, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        if isinstance(event, BuildingRan) and event.lacked:
            yield Risk(f"an idle {event.kind}")
