"""Playing the coming months many times over, to see what may happen.

Each playing is a run. A die's face depends only on its key and the run's number, never on the
campaign's secret. So a forecast cannot reveal the real dice, the same state always gives the same
forecast, and the runs with and without an order can be compared on the same dice.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import blake2s
from typing import Any

from msgspec import Struct, json

from ..basics.errors import Refused
from ..contract.orders import Order
from ..contract.ruleset import Quantity, Risk
from ..contract.view import View
from ..dice.keyed import Die, Faces
from ..model.events import stream_of, unwrapped
from ..parts.calendar import Close, Open
from .engine import Engine, Played
from .states import MemoryStates

Totals = dict[str, int]
Values = dict[str, list[int]]
"""Each quantity's value at every place that has it."""

REASON = "a forecast"


class Future(Struct):
    """What happened to one nation in one run."""

    totals: list[Totals] = []
    """Its charted quantities at each month's end."""
    befell: dict[str, tuple[int, str]] = {}
    """For each risk that came true: the first month in which it did, and its cause."""
    fell: bool = False
    """Whether the nation had fallen by the end of the run."""


def charted(view: View[Any]) -> dict[str, Quantity]:
    """The quantities that are drawn on charts."""
    return {name: q for name, q in view.quantities().items() if q.chart}


def futures(
    engine: Engine, nations: Sequence[str], months: int, runs: int, orders: Sequence[Order] = ()
) -> Iterator[dict[str, Future]]:
    """Yield each run's result, by nation. `engine` is left as it was.

    A run plays the `orders`, closes this month, and then plays `months` more months.
    """
    for run in range(runs):
        twin = engine.clone(dice_of(run))
        for order in orders:
            with suppress(Refused):  # on this run's dice, an earlier order left it impossible
                twin.play(order, why=REASON)
        yield _play(twin, nations, months)


def dice_of(run: int) -> Faces:
    """The dice of one run. They hide no secret, so a quick hash will do."""

    def face(die: Die) -> int:
        key = json.encode((run, die.series(), die.index))
        return (int.from_bytes(blake2s(key, digest_size=8).digest()) * die.sides >> 64) + 1

    return face


def engine_on(view: View[Any], states: MemoryStates) -> Engine:
    return Engine(view.game, states, dice_of(0))


def _play(engine: Engine, nations: Sequence[str], months: int) -> dict[str, Future]:
    view, charts = engine.view, charted(engine.view)
    found = {nation: Future() for nation in nations}
    plain = view.ruleset.risks is None
    last = {nation: _values(view, nation, charts) for nation in nations if plain}
    for order in (Close(), *(Open(), Close()) * months):
        played = engine.play(order)
        for nation, future in found.items():
            risks = list(_named_risks(view, nation, played))
            if isinstance(order, Close):
                values = _values(view, nation, charts)
                future.totals.append({name: q.total(values[name]) for name, q in charts.items()})
                if plain:
                    risks += _plain_risks(charts, last[nation], values)
                    last[nation] = values
            for risk in risks:
                future.befell.setdefault(risk.what, (played.month, risk.cause))
    for nation, future in found.items():
        future.fell = view.ruleset.has_fallen(view.nation(nation))
    return found


def _values(view: View[Any], nation: str, charts: Mapping[str, Quantity]) -> Values:
    values: Values = {name: [] for name in charts}
    if not view.ruleset.has_fallen(view.nation(nation)):
        for facts in view.facts(nation).values():
            for name in values:
                if isinstance(value := facts.get(name), int):
                    values[name].append(value)
    return values


def _named_risks(view: View[Any], nation: str, played: Played) -> Iterator[Risk]:
    for part in view.parts():
        stream = stream_of(part.name, nation)
        if part.risks and stream in played.rows:
            events = view.game.events(stream, played.rows[stream])
            yield from part.risks(view.states.get(stream), list(map(unwrapped, events)))


def _plain_risks(charts: Mapping[str, Quantity], before: Values, after: Values) -> Iterator[Risk]:
    """The risks of a game that declares none: a size that shrinks, or a stock that runs out."""
    for name, quantity in charts.items():
        old, new = sum(before[name]), sum(after[name])
        if quantity.chart == "size" and new < old:
            yield Risk(f"losing {name}")
        elif quantity.chart == "stock" and new <= 0 < old:
            yield Risk(f"running out of {name}")
