"""Putting a missed order, or a whole missed day, into the past."""

from collections.abc import Sequence

from msgspec import Struct

from ...core.basics.errors import Malformed, Refused
from ...core.basics.messages import Option
from ...core.contract.every_place import spread
from ...core.contract.fields import references
from ...core.contract.orders import Order
from ...core.dice.given_faces import GivenFaces
from ...core.language.syntax import ParsedOrder
from ...core.parts.calendar import Open
from ..journal.docket import Corrected
from ..recording.line import Given, give_line
from ..recording.orders_file import give_lines, require_none
from ..recording.transaction import Transaction
from ..replay.point_in_time import PointInTime
from .correction import (
    CorrectionOptions,
    Replayed,
    begin,
    finish,
    read_order,
    stamp_for,
    standing_position,
    typed_text,
)
from .rerun import Rerun


class Day(Struct, frozen=True):
    """The text of an orders file whose orders are all to be inserted at the same point."""

    text: str


def insert(
    point: PointInTime,
    asked: Given | Day,
    month: int | None,
    before: int | None,
    options: CorrectionOptions,
) -> Replayed:
    """Insert at the end of `month` or before the entry `before`, and replay what follows."""
    to = _place(point, month, before)
    later = list(point.journal.entries(point.standing.after(to)))
    transaction, options = begin(point, to, options)
    rerun = Rerun(transaction, later)
    lines = []

    def give(parsed: ParsedOrder) -> None:
        order, dice = read_order(transaction, parsed), [*parsed.dice, *options.dice]
        by, why = parsed.by or options.stamp.by, parsed.why or options.stamp.why
        stamp = stamp_for(transaction, order, parsed, by, why, options)
        orders = spread(order, transaction.view)
        typed = [
            typed_text(
                transaction, each, parsed, _own(transaction, each, dice) if orders[1:] else dice
            )
            for each in orders
        ]
        rerun.insert(orders, stamp, GivenFaces(dice, options.ask))
        lines.extend(typed)

    if not isinstance(asked, Day):
        give_line(transaction, asked, give)
    elif options.dice:
        raise Malformed(
            "With a file, ", Option("dice"), " goes on the line of the order that rolls them."
        )
    else:
        require_none(give_lines(transaction, asked.text, give))
    if not lines:
        raise Refused("The file has no orders, so there is nothing to insert.")
    command, typed = transaction.command, "\n".join(lines)
    event = Corrected(
        command, to, command + 1, transaction.world.month, "insert", typed, (), count=len(lines)
    )
    return finish(rerun, event, later, later, options, [])


def _own(transaction: Transaction, order: Order, dice: Sequence[str]) -> list[str]:
    """Of the faces that were given with an order for everyone, those for one place's order."""
    place = next(references(order))
    return [faces for faces in dice if transaction.view.place(faces.partition(".")[0]) == place]


def _place(point: PointInTime, month: int | None, before: int | None) -> int:
    """The position after which an inserted order goes."""
    if before is None:
        if month is None:
            raise Malformed(
                "insert needs ",
                Option("month", "M"),
                " or ",
                Option("before", "N"),
                ", to say where the order goes.",
            )
        end = point.end_of_month(point.check_month(month))
        return end if month == point.world.month else end - 1
    position = standing_position(point, before, "preceded by an order")
    record = point.journal.record(position)
    if record.verb == Open.verb:
        raise Refused(
            f"Entry {before} opens month {record.month}, and nothing goes between a close and an "
            "opening. Use ",
            Option("month", record.month - 1),
            " instead.",
        )
    if month not in (None, record.month):
        raise Refused(
            f"Entry {before} is in month {record.month}, not {month}. Leave out ",
            Option("month"),
            ".",
        )
    return position - 1
