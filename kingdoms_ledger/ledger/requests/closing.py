"""What a month's close means for the inbox."""

from ...core.basics.errors import Refused, Suggestion
from ...core.basics.text import excerpt, plural
from ...core.engine.engine import Engine
from ...core.parts.calendar import Init, Open
from ..journal.requests import Settled
from .inbox import Kept
from .judging import clashes, still_allowed
from .pending import Pending

_NAMED = 20


def before_closing(pending: Pending, engine: Engine, anyway: bool, alone: bool) -> list[Suggestion]:
    """Refuses while orders wait, or returns warnings. `alone` says that no order came with it."""
    if not anyway:
        _require_no_orders_waiting(pending, engine)
    point, cautions = pending.point, []
    if alone and point.journal.record(point.standing.last).verb in (Init.verb, Open.verb):
        cautions.append(Suggestion(f"Month {point.world.month} had no orders at all.", "undo"))
    if alone and (count := len(pending.inbox.having("waiting"))):
        still = plural(count, "request still waits", "requests still wait")
        cautions.append(Suggestion(f"{still} in the inbox."))
    return cautions


def _require_no_orders_waiting(pending: Pending, engine: Engine) -> None:
    view, waiting = engine.view, pending.inbox.having("waiting")
    clashing = clashes(waiting, view)
    due = [
        kept.sent
        for kept in waiting
        if kept.sent.number in clashing
        or (kept.sent.choices and (not kept.sent.when_able or _would_work(kept, engine)))
    ]
    if not due:
        return
    lines = [f"    {s.number}, from {view.name(s.nation)}: {excerpt(s.text)}" for s in due[:_NAMED]]
    if len(due) > _NAMED:
        lines.append(f"    and {len(due) - _NAMED:,} more")
    wait = plural(len(due), "order waits", "orders wait")
    lines.insert(0, f"Month {view.month} cannot close while {wait} in the inbox:")
    lines.append("Accept or decline each, or add --anyway to leave them for next month.")
    raise Refused("\n".join(lines), suggestion="inbox")


def _would_work(kept: Kept, engine: Engine) -> bool:
    for choice in kept.sent.choices:
        try:
            with engine.trial():
                engine.play(still_allowed(kept, choice, engine.view), why=choice.why)
        except Refused:
            continue
        return True
    return False


def expire_offers(pending: Pending, month: int, position: int) -> None:
    """`position` is that of the month's close."""
    reason = f"It had no answer by the close of month {month}."
    for kept in pending.inbox.having("offered"):
        pending.emit(Settled(kept.sent.number, "declined", month, reason, position=position))
