"""What closing a month does about the inbox. Its messages are for the DM only."""

from collections.abc import Iterator
from typing import Any

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused, Suggestion
from ...core.basics.messages import UNDO, Call, Option
from ...core.basics.text import excerpt, listing, plural
from ...core.contract.view import View
from ...core.engine.engine import Engine
from ...core.parts.calendar import Advance, Init, Open
from ...core.parts.offers import OFFER_MONTHS
from ..journal.requests import EXPIRED, RequestSettled
from .checks import first_that_works, works
from .holds import Holds
from .inbox import InboxDraft, TrackedRequest
from .offers import outlasts

_NAMED = 20


def before_closing(
    draft: InboxDraft, engine: Engine, advance: Advance, alone: bool
) -> list[Suggestion]:
    """Refuse to close a month while orders wait, unless told to anyway. Return warnings.

    `alone` says that the advance is the first order of its command.
    """
    last = engine.view.month + advance.months - 1
    if not advance.anyway:
        _require_no_orders_waiting(draft, engine, last)
    point, cautions = draft.point, []
    if alone and point.journal.record(point.standing.last).verb in (Init.verb, Open.verb):
        cautions.append(Suggestion(f"Month {point.world.month} had no orders at all.", spell(UNDO)))
    if alone and (count := len(draft.inbox.having("waiting"))):
        still = plural(count, "request still waits", "requests still wait")
        cautions.append(Suggestion(f"{still} in the inbox."))
    return [*cautions, *_unanswered_by_the_dm(draft, engine, last)]


def _unanswered_by_the_dm(draft: InboxDraft, engine: Engine, last: int) -> Iterator[Suggestion]:
    """A warning for each offer to one of the DM's own nations that the close will end."""
    name = engine.view.name
    for offer in (each for each in draft.inbox.having("offered") if each.is_only_offered):
        if outlasts(offer, engine.view, last):
            continue
        if npcs := [name(nation) for nation in offer.awaits if engine.view.is_npc(nation)]:
            request = f"Request {offer.sent.number}, from {name(offer.sent.nation)},"
            words = f"{request} ends with no answer from {listing(npcs)}, which you play."
            yield Suggestion(words, spell(UNDO))


def _require_no_orders_waiting(draft: InboxDraft, engine: Engine, last: int) -> None:
    view, waiting = engine.view, draft.inbox.for_dm()
    holds = Holds(draft, engine, waiting)
    due = [
        each.sent
        for each in waiting
        if _is_due(draft, each, engine, holds)
        if not (outlasts(each, view, last) and _stops_at_an_offer(draft, each, engine, holds))
    ]
    if not due:
        return
    lines = [f"    {s.number}, from {view.name(s.nation)}: {excerpt(s.text)}" for s in due[:_NAMED]]
    if len(due) > _NAMED:
        lines.append(f"    and {len(due) - _NAMED:,} more")
    wait = plural(len(due), "order waits", "orders wait")
    lines.insert(0, f"Month {view.month} cannot close while {wait} in the inbox:")
    way = "\nAccept or decline each, or add ", Option("anyway"), " to leave them for next month."
    raise Refused(
        "\n".join(lines),
        way,
        facts={"requests": [sent.number for sent in due]},
        suggestion=Call("inbox"),
    )


def _is_due(draft: InboxDraft, tracked: TrackedRequest, engine: Engine, holds: Holds) -> bool:
    """Whether it is an order that waits. One sent to wait until able counts once it could work."""
    if not (tracked.sent.choices and tracked.sent.when_able):
        return bool(tracked.sent.choices)
    with engine.trial():
        if first_that_works(draft, tracked, engine):
            return True
    return any(holds.on_choice(tracked, choice) for choice in tracked.live_choices.values())


def _stops_at_an_offer(
    draft: InboxDraft, tracked: TrackedRequest, engine: Engine, holds: Holds
) -> bool:
    """Whether accepting the request would get no further than a choice that has no answer."""
    with engine.trial():
        for choice in tracked.live_choices.values():
            if tracked.unanswered(choice):
                return True
            if holds.on_choice(tracked, choice) or works(draft, tracked, choice, engine):
                break
    return False


def expire_offers(draft: InboxDraft, view: View[Any], month: int, position: int) -> None:
    """Decline the offers whose time is up. Undoing the close at `position` reopens them."""
    reason = f"{EXPIRED} {month}."
    for tracked in draft.inbox.having("offered"):
        if tracked.is_only_offered and not outlasts(tracked, view, month):
            draft.emit(
                RequestSettled(tracked.sent.number, "declined", month, reason, position=position)
            )


def expiry_hints(draft: InboxDraft, view: View[Any]) -> list[str]:
    """A hint at the house rule, if the command lets offers expire and the DM has never set it."""
    settled = (event for event in draft.events if isinstance(event, RequestSettled))
    if not (count := sum(event.reason.startswith(EXPIRED) for event in settled)):
        return []
    rule = view.game.rule_name(OFFER_MONTHS, view.world.addons)
    ends = plural(count, "offer expires", "offers expire")
    hint = f"{ends} with no answer. With the house rule {rule} at 2, offers wait a month longer."
    return [] if view.settings(rule) else [hint]
