"""Forecasts, for the DM and for a seat. They record nothing.

A forecast plays the coming months many times on a copy of the game, and counts what happens.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from ..core.basics import limits
from ..core.basics.errors import Refused
from ..core.basics.messages import ForDM, Option
from ..core.basics.text import listing, over_limit
from ..core.contract.every_place import spread
from ..core.contract.fields import bind, references
from ..core.contract.orders import Order
from ..core.contract.view import View
from ..core.engine.copies import known_states, whole_states
from ..core.engine.engine import Engine
from ..core.engine.forecast import REASON, Future, engine_on, futures
from ..core.language.loose_lines import own_nation, understand
from ..core.language.rights import why_not
from ..core.language.sentences import order_sentence
from ..core.language.syntax import order_text
from ..core.parts.calendar import Advance
from ..ledger.journal.storage import Progress
from ..ledger.open_ledger import OpenLedger
from ..ledger.recording.line import Given
from ..ledger.replay.point_in_time import PointInTime
from ..reports.players.forecast import Forecast, MainRisk, MainRisks, assumptions, outlook
from ..reports.telling.reader import Reader


def for_dm(
    ledger: OpenLedger,
    nation: str | None,
    months: int,
    runs: int,
    orders: Iterable[Given],
    dm: bool,
) -> Forecast | MainRisks:
    _check_size(months, runs, limits.FORECAST_MONTHS)
    with ledger.read() as point:
        if nation is not None:
            reader = Reader.named(point, nation, dm)
            return _one_nation(reader, months, runs, orders, by_player=False)
        if orders:
            raise Refused(
                Option("if"), " needs the nation whose odds you want. Name it.", kind="incomplete"
            )
        return _main_risks(point, months, runs)


def for_player(reader: Reader, months: int, runs: int, orders: Iterable[Given]) -> Forecast:
    _check_size(months, runs, limits.SEAT_FORECAST_MONTHS)
    return _one_nation(reader, months, runs, orders, by_player=True)


def _check_size(months: int, runs: int, limit: int) -> None:
    if not (isinstance(months, int) and isinstance(runs, int)) or months < 1 or runs < 1:
        raise Refused("A forecast needs at least 1 month and 1 run.")
    if months * runs > limit or months > limits.MONTHS:
        raise over_limit(
            limit,
            f"Months times runs may be at most {limit:,}, with at most {limits.MONTHS:,} months. "
            "Ask for fewer of either.",
        )


def _one_nation(
    reader: Reader, months: int, runs: int, given: Iterable[Given], by_player: bool
) -> Forecast:
    view, nation = reader.view(reader.point.aggregates), reader.nation
    name, month, progress = view.name(nation), view.month, reader.point.journal.progress
    if view.ruleset.has_fallen(view.nation(nation)):
        raise Refused(f"{name} has fallen, so there is nothing to forecast.")
    engine = _whole(reader.point) if reader.dm else engine_on(view, known_states(view, nation))
    lines = [given] if isinstance(given, str | Order) else list(given)
    if len(lines) > (most := limits.FORECAST_ORDERS):
        raise over_limit(most, f"A forecast tries at most {most} orders.")
    orders, typed, sentences = _read(engine, nation, lines, reader.dm, by_player)
    trials: list[Sequence[Order]] = [orders, ()] if orders else [()]
    found = [
        outlook(_run(engine, [nation], months, runs, each, progress)[nation], month)
        for each in trials
    ]
    declared = engine.view.quantities()
    return Forecast(
        nation=name,
        month=month,
        months=months,
        runs=runs,
        falls=found[0].falls,
        risks=found[0].risks,
        quantities=found[0].quantities,
        orders=typed,
        sentences=sentences,
        without=found[1] if orders else None,
        assumes=_still_paused(view, [nation]) + assumptions(runs, reader.dm),
        ranks={
            name: [words(value) for value in range(max(end.high for end in ends) + 1)]
            for name, ends in found[0].quantities.items()
            if declared[name].is_rank and (words := declared[name].words)
        },
    )


def _still_paused(view: View[Any], nations: Iterable[str]) -> str:
    paused = listing(view.name(nation) for nation in nations if view.is_paused(nation))
    return paused and f"The pause of {paused} is taken to last throughout. "


def _main_risks(point: PointInTime, months: int, runs: int) -> MainRisks:
    engine = _whole(point)
    view = engine.view
    nations = [nation.id for nation in view.nations() if not view.ruleset.has_fallen(nation)]
    rows = []
    for nation, each in _run(engine, nations, months, runs, (), point.journal.progress).items():
        found = outlook(each, view.month)
        rows.append(MainRisk(view.name(nation), found.falls, next(iter(found.risks), None)))
    assumes = _still_paused(view, nations) + assumptions(runs, dm=True)
    return MainRisks(month=view.month, months=months, runs=runs, nations=rows, assumes=assumes)


def _whole(point: PointInTime) -> Engine:
    """An engine on a copy of the whole game, secrets included."""
    view = point.view()
    return engine_on(view, whole_states(view))


def _run(
    engine: Engine,
    nations: Sequence[str],
    months: int,
    runs: int,
    orders: Sequence[Order],
    progress: Progress,
) -> dict[str, list[Future]]:
    found: dict[str, list[Future]] = {nation: [] for nation in nations}
    for done, run in enumerate(futures(engine, nations, months, runs, orders), 1):
        for nation, future in run.items():
            found[nation].append(future)
        progress("Forecasting", done, runs)
    return found


def _read(
    engine: Engine, nation: str, lines: Sequence[Given], dm: bool, by_player: bool
) -> tuple[list[Order], list[str], list[str]]:
    """Read the orders to try, and return them with their lines and their sentences.

    Each is played on trial, so that a later one can depend on it and an illegal one is refused.
    """
    view, orders, typed, sentences = engine.view, list[Order](), [], []
    with engine.trial():
        for line in lines:
            verbs = view.game.verbs(view.world.addons)
            parsed = understand(line, verbs, view, own_nation(view.name(nation)))
            order = bind(parsed.command, parsed.typed, view)
            if not isinstance(order, Order) or isinstance(order, Advance) or parsed.dice:
                without = ForDM((": no advance, and no ", Option("dice")))
                raise Refused("A forecast tries only a plain order", without, ".")
            if by_player and (refusal := why_not(parsed, view, nation)):
                raise refusal
            each = spread(order, view)
            if not dm and any(view.holder(t) != nation for one in each for t in references(one)):
                way = "" if by_player else ForDM((" With ", Option("dm"), " it knows everything."))
                raise Refused(
                    "That involves another nation, and this forecast knows only what "
                    f"{view.name(nation)}'s player does.",
                    way,
                    kind="not-yours",
                )
            typed.append(order_text(order, view.name))
            sentences.append(order_sentence(order, view))
            for one in each:
                engine.play(one, why=REASON)
            orders += each
    return orders, typed, sentences
