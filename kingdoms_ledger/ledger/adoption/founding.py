"""Founding each nation of a spreadsheet, with its settlements, by giving ordinary orders."""

from typing import Any, cast

from msgspec.structs import replace

from ...core.basics.errors import Refused
from ...core.basics.text import excerpt
from ...core.contract.fields import Field
from ...core.contract.orders import Order
from ...core.contract.values import Choice
from ...core.parts.ruling import Rule
from ..recording.transaction import Stamp, Transaction
from .columns import BARE, CAPITAL, NATION, SETTLEMENT, Layout
from .rows import SheetFaults, SheetRow

_TICK = Choice("answer", ("yes", "no"), {"x": "yes", "true": "yes", "false": "no"})
_REASON = "from the DM's own records"


class SheetRecorder:
    """Adds an adoption's orders to its transaction, and collects what is wrong with the sheet."""

    def __init__(self, transaction: Transaction, stamp: Stamp) -> None:
        self.transaction, self.view = transaction, transaction.view
        self.layout, self.faults = Layout(self.view), SheetFaults()
        self._stamp = stamp

    def give(self, order: Order) -> None:
        """Add one order. If the rules refuse it, the transaction is left unchanged."""
        transaction, stamp = self.transaction, self._stamp
        if order.needs_reason and not stamp.why:
            stamp = replace(stamp, why=_REASON)
        number = transaction.command + len(transaction.entries)
        played = transaction.engine.play(order, number, why=stamp.why, secret=order.is_secret())
        transaction.add(transaction.record_of(played, number, stamp), played.rows)
        if played.dice:
            self.warn(f"This game's {order.verb} rolls dice. They stand where no cell overrules.")

    def warn(self, text: str) -> None:
        """Warn the DM about the entry that was added last."""
        number = self.transaction.entries[-1].record.number
        self.transaction.warn(number, text)


def found_nation(recorder: SheetRecorder, rows: list[SheetRow]) -> None:
    """Found a nation from its rows, of which the first is its capital.

    This sets `place` on each row that was founded without a fault.
    """
    first, *others = rows
    view, shared = recorder.view, _shared_options(recorder, rows)
    with recorder.faults.noting(first.number):
        recorder.give(_founding(recorder, first, shared))
        nation = view.world.nations[-1]
        first.place = view.ruleset.capital(view, view.nation(nation)) or nation
    for row in others:
        founding = _founding(recorder, row, shared)
        if first.place:
            with recorder.faults.noting(row.number, SETTLEMENT if row.settlement else NATION):
                _add_place(recorder, first, row, founding)


def _add_place(recorder: SheetRecorder, first: SheetRow, row: SheetRow, founding: Order) -> None:
    settlement = recorder.layout.adoption.settlement
    if not (settlement and row.settlement):
        way = "Name this row's settlement." if settlement else "This game takes one row for each."
        raise Refused(f"{row.nation} is in row {first.number} already. {way}")
    order = settlement(first.place, row.settlement, founding)
    recorder.give(Rule(first.place, add=(order,)) if isinstance(order, str) else order)
    row.place = recorder.view.place(row.settlement)


def _shared_options(recorder: SheetRecorder, rows: list[SheetRow]) -> dict[str, Any]:
    """Collect the founding options that apply to the whole nation, such as its government.

    Any of the nation's rows may give one. If several do, they must agree.
    """
    shared: dict[str, Any] = {}
    for field in recorder.layout.options.values():
        if field.name in recorder.layout.adoption.per_place:
            continue
        given = [(row, value) for row in rows if (value := _read(recorder, row, field)) is not None]
        for row, value in given:
            if shared.setdefault(field.name, value) != value:
                first = given[0][0]
                fault = (
                    f"{row.nation} has only one, and row {first.number} gives "
                    f"{excerpt(first.options[field.name])}. Make them agree, or empty this cell."
                )
                recorder.faults.add(row.number, field.name, fault)
        if field.required and not given:
            shared[field.name] = _stand_in(recorder, rows, field)
    return shared


def _founding(recorder: SheetRecorder, row: SheetRow, shared: dict[str, Any]) -> Order:
    layout = recorder.layout
    values = {layout.name_field.name: row.nation, **shared}
    for field in layout.options.values():
        if field.name in layout.adoption.per_place:
            if (value := _read(recorder, row, field)) is not None:
                values[field.name] = value
            elif field.required:
                values[field.name] = _stand_in(recorder, [row], field)
    if row.settlement:
        values[CAPITAL] = row.settlement
    if BARE in layout.fields:
        values[BARE] = True
    return cast(Order, layout.found(**values))


def _read(recorder: SheetRecorder, row: SheetRow, field: Field) -> Any:
    """The value of a row's cell for one option, or None if the cell is empty or unreadable."""
    if cell := row.options.get(field.name):
        with recorder.faults.noting(row.number, field.name):
            return _value(recorder, field, cell)
    return None


def _value(recorder: SheetRecorder, field: Field, cell: str) -> Any:
    kind = field.spec.value
    if kind is None:
        return _TICK.read(cell, recorder.view) == "yes"
    if field.spec.many:
        return tuple(kind.read(word.strip(), recorder.view) for word in cell.split(","))
    return kind.read(cell, recorder.view)


def _stand_in(recorder: SheetRecorder, rows: list[SheetRow], field: Field) -> Any:
    """Borrow the example's value for a missing or bad cell, so that checking can go on."""
    sample = ", ".join(recorder.layout.example[field.name])
    if not any(field.name in row.options or field.name in row.unread for row in rows):
        recorder.faults.add(rows[0].number, field.name, f"This needs a value, such as {sample}.")
    return _value(recorder, field, sample)
