"""The `todo` page, which lists what the DM should look at before closing the month."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...core.basics.command_line import spell
from ...core.basics.messages import Call
from ...core.basics.page import Block, Heading, Line, Readable
from ...core.basics.text import listing, plural
from ...core.contract.view import View
from ...ledger.journal.records import Record
from ...ledger.replay.point_in_time import PointInTime
from ...ledger.requests.inbox import InboxDraft, InboxState
from ...ledger.requests.lookup import is_namesakes, since_month
from ...ledger.requests.offers import outlasts
from ..players.alerts import Alert, alerts
from ..players.disputes import Dispute, disputes


class Todo(Readable):
    month: int
    no_orders: list[str]
    warnings: list[Alert]
    disputes: list[Dispute]
    requests: int = 0
    """The number of requests that wait in the inbox."""
    ready: list[str] = []
    """The nations whose players have said that they have sent everything this month."""
    npc_offers: int = 0
    """The number of offers that wait for the DM to answer them as an NPC."""

    def page(self) -> list[Block]:
        blocks: list[Block] = [Heading(f"Before month {self.month} closes", 1)]
        if self.requests:
            waits = plural(self.requests, "request waits", "requests wait")
            blocks += Line(f"{waits} for you."), Line(spell(Call("inbox")), "command", 1)
        if self.npc_offers:
            waits = plural(self.npc_offers, "offer waits", "offers wait")
            blocks.append(Line(f"{waits} for a nation that you play. The inbox says how long."))
            blocks.append(Line(spell(Call("inbox")), "command", 1))
        if self.ready:
            blocks.append(Line(f"Ready for the month to close: {listing(self.ready)}.", "good"))
        if self.no_orders:
            blocks.append(Line(f"No orders yet from {listing(self.no_orders)}."))
        for nation in dict.fromkeys(alert.nation for alert in self.warnings):
            blocks.append(Heading(nation or ""))
            blocks += (line for a in self.warnings if a.nation == nation for line in a.lines())
        if self.disputes:
            blocks.append(Heading("Open disputes"))
        for dispute in self.disputes:
            show = Call("dispute", ["show", dispute.number])
            blocks += *dispute.lines(), Line(spell(show), "command", 1)
        return blocks if blocks[1:] else [*blocks, Line("Nothing is waiting.", "good")]


def _givers(view: View[Any], record: Record) -> Sequence[str]:
    """The nations that count as having given an order. Both sides of an agreed trade do."""
    if record.status != "standing" or not record.actor:
        return ()
    permission = view.game.order(record.part, record.verb, record.order).permission
    return record.nations if permission and permission.consent else [record.actor]


def _heard_from(point: PointInTime, view: View[Any]) -> Iterator[str]:
    """The nations that sent or agreed to a request in that month, whatever the DM made of it."""
    month = view.month
    for tracked in since_month(point, month):
        sent, settled = tracked.sent, tracked.settled
        taken_back = settled and (settled.status == "withdrawn" or settled.at_once)
        # The month of an answer is not stored, so it counts in any month that its offer is open.
        carried_over = sent.month < month and outlasts(tracked, view, month - 1)
        if (sent.month == month or carried_over) and not taken_back:
            nations = tracked.agreed if carried_over else (sent.nation, *tracked.agreed)
            yield from (each for each in nations if not is_namesakes(point, each, sent.number))


def todo(point: PointInTime, month: int | None) -> Todo:
    view = point.view(month)
    records = point.journal.records(point.months(view.month, view.month))
    acted = {nation for _, record in records for nation in _givers(view, record)}
    inbox = InboxDraft(point).inbox if view.month == point.world.month else InboxState()
    ready = [nation for nation in view.world.nations if inbox.ready.get(nation) == view.month]
    acted.update(ready, _heard_from(point, view))
    acted.update(n for n in view.world.nations if view.is_npc(n) or view.is_paused(n))
    active = [nation.id for nation in view.nations() if not view.ruleset.has_fallen(nation)]
    return Todo(
        view.month,
        [view.name(nation) for nation in active if nation not in acted],
        [alert for nation in active for alert in alerts(view, nation)],
        [dispute for dispute in disputes(point, month).disputes if dispute.status == "open"],
        len(inbox.for_dm()),
        list(map(view.name, ready)),
        sum(any(map(view.is_npc, offer.awaits)) for offer in inbox.having("offered")),
    )
