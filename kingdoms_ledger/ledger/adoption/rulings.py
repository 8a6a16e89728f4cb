"""The rulings that give each adopted place the buildings and numbers in its row."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...core.basics.errors import Refused
from ...core.basics.text import excerpt
from ...core.parts.ruling import Number, Rule, hidden_among
from ...core.stock.protocol import stock_of
from .columns import BUILDINGS
from .founding import SheetRecorder
from .rows import SheetRow


def furnish(recorder: SheetRecorder, row: SheetRow) -> None:
    """Add a place's buildings, and set those of its numbers that the rules do not derive."""
    adoption, buildings = recorder.layout.adoption, row.buildings
    if buildings is None and adoption.essentials:
        buildings = list(adoption.essentials(recorder.view, row.place))
    later = (*adoption.derived, *adoption.monthly)
    numbers = {
        number: value
        for number, value in row.numbers.items()
        if number[1] not in later and value != _amount(recorder, row, number)
    }
    _rule(recorder, row, numbers, buildings or ())


def reconcile(recorder: SheetRecorder, row: SheetRow) -> None:
    """After the month has opened, set each number that still differs from its cell.

    The rules may have derived another value, or a later row may have changed it. Each number gets
    its own entry, so that the DM can overturn it alone.
    """
    derived = recorder.layout.adoption.derived
    for number in [n for n in row.numbers if n[1] not in derived] + [
        n for name in derived for n in row.numbers if n[1] == name
    ]:
        was, value = _amount(recorder, row, number), row.numbers[number]
        if was != value:
            _rule(recorder, row, {number: value})
            if number[1] in derived and number in row.numbers:
                recorder.warn(
                    f"By the rules, {recorder.view.name(row.place)}'s {number[1]} is {was:,}, and "
                    f"row {row.number} says {value:,}. This entry keeps the difference for good. "
                    "To follow the rules, empty that cell, or overturn the entry."
                )


def check(recorder: SheetRecorder, rows: list[SheetRow]) -> None:
    """Note a fault where a nation's rows disagree about a number that all its places share."""
    view, nation = recorder.view, recorder.view.holder(rows[0].place)
    for row in rows:
        for number, value in row.numbers.items():
            if (now := _amount(recorder, row, number)) != value:
                fault = (
                    f"Another row makes it {now:,}, not {value:,}. If {row.nation} has one for "
                    "all its places, give the whole in one row, and leave the others empty."
                )
                recorder.faults.add(row.number, number[1], fault)
    own = view.facts(nation).get(nation, {})
    given = Counter((n[1], value) for row in rows for n, value in row.numbers.items() if value)
    for (quantity, value), count in given.items():
        if count > 1 and quantity in own:
            recorder.warn(
                f"{view.name(nation)} has one {quantity} for all its places. {count} rows say "
                f"{value:,}, which is taken as the whole, not added up."
            )


def _amount(recorder: SheetRecorder, row: SheetRow, number: Number) -> int | None:
    try:
        return stock_of(number[0]).amount(recorder.view, row.place, number[1])
    except Refused:
        return None  # the ruling that tries to set it will report the fault


def _rule(
    recorder: SheetRecorder,
    row: SheetRow,
    numbers: Mapping[Number, int],
    buildings: Sequence[str] = (),
) -> None:
    # Setting a DM-only number makes a ruling secret, so those get a ruling of their own.
    hidden = hidden_among(recorder.view, row.place, numbers)
    shown = {n: value for n, value in numbers.items() if n not in hidden}
    for add, values in ((buildings, shown), ((), {n: numbers[n] for n in hidden})):
        if add or values:
            try:
                recorder.give(_ruling(row, add, values))
            except Refused as refusal:
                _blame(recorder, row, add, values, refusal)


def _ruling(row: SheetRow, add: Sequence[str], numbers: Mapping[Number, int]) -> Rule:
    return Rule(row.place, add=tuple(add), set={n[1]: value for n, value in numbers.items()})


def _blame(
    recorder: SheetRecorder,
    row: SheetRow,
    add: Sequence[str],
    numbers: Mapping[Number, int],
    whole: Refused,
) -> None:
    """Try a refused ruling one building and one number at a time, to find the cells at fault."""
    faults: list[tuple[str, str | Refused]] = []
    for building in add:
        try:
            recorder.give(_ruling(row, [building], {}))
        except Refused as refusal:
            way = " For several, put the count first." if building[-1].isdigit() else ""
            faults.append((BUILDINGS, f"{excerpt(building)}: {refusal}{way}"))
    refusals: dict[Number, Refused] = {}
    left = list(numbers)
    while left:  # a refused number may be allowed once another is set
        refusals = {}
        for number in left:
            try:
                recorder.give(_ruling(row, [], {number: numbers[number]}))
            except Refused as refusal:
                refusals[number] = refusal
        left = list(refusals) if len(refusals) < len(left) else []
    faults += ((number[1], refusal) for number, refusal in refusals.items())
    for column, fault in faults or [("", whole)]:
        recorder.faults.add(row.number, column, fault)
    for number in refusals:
        del row.numbers[number]
