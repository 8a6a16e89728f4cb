"""Founding one nation of a sheet, and each of its places."""

from typing import Any, cast

from ...core.basics.errors import Refused
from ...core.basics.text import excerpt
from ...core.contract.fields import Field
from ...core.contract.orders import Order
from ...core.contract.values import Choice
from ...core.parts.ruling import Rule
from .columns import BARE, CAPITAL, NATION, SETTLEMENT
from .entries import Entries
from .rows import Row

_TICK = Choice("answer", ("yes", "no"), {"x": "yes", "true": "yes", "false": "no"})


def found_nation(entries: Entries, rows: list[Row]) -> None:
    """The first row is the capital's. Each row that works is given its `place`."""
    first, *others = rows
    view, shared = entries.view, _shared_options(entries, rows)
    with entries.faults.noting(first.number):
        entries.give(_founding(entries, first, shared))
        nation = view.world.nations[-1]
        first.place = view.ruleset.capital(view, view.nation(nation)) or nation
    for row in others:
        founding = _founding(entries, row, shared)
        if first.place:
            with entries.faults.noting(row.number, SETTLEMENT if row.settlement else NATION):
                _add_place(entries, first, row, founding)


def _add_place(entries: Entries, first: Row, row: Row, founding: Order) -> None:
    settlement = entries.layout.adoption.settlement
    if not (settlement and row.settlement):
        way = "Name this row's settlement." if settlement else "This game takes one row for each."
        raise Refused(f"{row.nation} is in row {first.number} already. {way}")
    order = settlement(first.place, row.settlement, founding)
    entries.give(Rule(first.place, add=(order,)) if isinstance(order, str) else order)
    row.place = entries.view.place(row.settlement)


def _shared_options(entries: Entries, rows: list[Row]) -> dict[str, Any]:
    """What belongs to the whole nation may be in any of its rows, or the same in several."""
    shared: dict[str, Any] = {}
    for field in entries.layout.options.values():
        if field.name in entries.layout.adoption.per_place:
            continue
        given = [(row, value) for row in rows if (value := _read(entries, row, field)) is not None]
        for row, value in given:
            if shared.setdefault(field.name, value) != value:
                first = given[0][0]
                fault = (
                    f"{row.nation} has only one, and row {first.number} gives "
                    f"{excerpt(first.options[field.name])}. Make them agree, or empty this cell."
                )
                entries.faults.add(row.number, field.name, fault)
        if field.required and not given:
            shared[field.name] = _stand_in(entries, rows, field)
    return shared


def _founding(entries: Entries, row: Row, shared: dict[str, Any]) -> Order:
    layout = entries.layout
    values = {layout.name_field.name: row.nation, **shared}
    for field in layout.options.values():
        if field.name in layout.adoption.per_place:
            if (value := _read(entries, row, field)) is not None:
                values[field.name] = value
            elif field.required:
                values[field.name] = _stand_in(entries, [row], field)
    if row.settlement:
        values[CAPITAL] = row.settlement
    if BARE in layout.fields:
        values[BARE] = True
    return cast(Order, layout.found(**values))


def _read(entries: Entries, row: Row, field: Field) -> Any:
    """None if the cell is empty or bad."""
    if cell := row.options.get(field.name):
        with entries.faults.noting(row.number, field.name):
            return _value(entries, field, cell)
    return None


def _value(entries: Entries, field: Field, cell: str) -> Any:
    kind = field.spec.value
    if kind is None:
        return _TICK.read(cell, entries.view) == "yes"
    if field.spec.many:
        return tuple(kind.read(word.strip(), entries.view) for word in cell.split(","))
    return kind.read(cell, entries.view)


def _stand_in(entries: Entries, rows: list[Row], field: Field) -> Any:
    """The example's value for a cell that is missing or bad, so that the rest can be checked."""
    sample = ", ".join(entries.layout.example[field.name])
    if not any(field.name in row.options or field.name in row.unread for row in rows):
        entries.faults.add(rows[0].number, field.name, f"This needs a value, such as {sample}.")
    return _value(entries, field, sample)
