"""The steps of an adoption. It records ordinary entries, so they can be corrected like any other.

Each nation is founded, and rulings bring it to the numbers in its rows. Then one close and one
opening move the calendar to the game's month, without charging or rolling anything.
"""

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.messages import Call, Option
from ...core.basics.text import listing, normalise, over_limit
from ...core.parts.calendar import Close, Open
from ..recording.transaction import Stamp, Transaction
from . import rulings
from .founding import SheetRecorder, found_nation
from .grid import read_grid
from .rows import SheetReading, SheetRow, read_rows


def move_in(
    transaction: Transaction, text: str, month: int, reading: SheetReading, stamp: Stamp
) -> None:
    """Add the entries for a spreadsheet's text, or refuse with a list of all its faults."""
    _require_room(transaction, month)
    recorder = SheetRecorder(transaction, stamp)
    grid = read_grid(text, recorder.layout)
    nations: dict[str, list[SheetRow]] = {}
    for row in read_rows(grid, recorder.layout, reading, recorder.faults):
        nations.setdefault(normalise(row.nation), []).append(row)
    for done, rows in enumerate(nations.values(), 1):
        found_nation(recorder, rows)
        rows[:] = [row for row in rows if row.place]
        for row in rows:
            rulings.furnish(recorder, row)
        transaction.journal.progress("Adopting", done, len(nations))
    if month:
        recorder.give(Close(adopting=True))
        recorder.give(Open(adopted_in=month))
    for rows in filter(None, nations.values()):
        for row in rows:
            rulings.reconcile(recorder, row)
        rulings.check(recorder, rows)
    recorder.faults.refuse_if_any()
    for warning in recorder.faults.warnings:
        recorder.warn(warning)


def _require_room(transaction: Transaction, month: int) -> None:
    """Refuse unless the ledger has no nations yet and has not passed the month."""
    world = transaction.world
    if world.nations:
        some = listing(map(transaction.view.name, world.nations[:3]))
        raise Refused(
            f"adopt needs a ledger with no nations yet, and this one has {some}. Undo them, "
            'start a new ledger, or bring one more in with found and "',
            Call("rule", options=[Option("set")]),
            '".',
        )
    if not 0 <= month <= limits.MONTHS:
        raise over_limit(
            limits.MONTHS, f"The month must be from 0 to {limits.MONTHS:,}, and {month:,} is not."
        )
    if world.month and month <= world.month:
        raise Refused(
            f"This ledger has been advanced to month {world.month} already, and adopt moves the "
            f"calendar on to month {month} itself. Undo the advance, or start a new ledger."
        )
