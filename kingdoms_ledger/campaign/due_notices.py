"""Which notices the game calls for now. A player's holds only what their own pages show."""

import time
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..access.private_file import Founding, Private
from ..core.basics.page import Block, Line
from ..ledger.replay.point_in_time import PointInTime
from ..ledger.requests.inbox import InboxDraft, TrackedRequest
from ..ledger.requests.lookup import concerning, since_month
from ..ledger.safety.losses import LOST
from ..reports.dm.todo import todo
from ..reports.players.deadlines import deadline_of
from ..reports.players.seen_requests import listed
from ..reports.telling.reader import Reader
from .discord_setup import played_nations

REMINDER_HOURS = 3
_IN_THE_CHANNEL = 'To answer, write "deal" or "no deal" here.'
_ELSEWHERE = "You can agree or decline wherever you send your orders."


class DueNotice(NamedTuple):
    reader: Founding | None
    """The nation that it is for, or None for the DM."""
    kind: Literal["offer", "reply", "reminder", "dm"]
    key: str
    """What it is about. A notice is not sent if one with the same key has been."""
    page: list[Block]


def for_players(point: PointInTime, private: Private) -> Iterator[DueNotice]:
    recent = since_month(point, max(point.world.month - 1, 0))
    for founding in filter(private.channel_of, played_nations(point)):
        reader, mailbox = Reader(point, founding.nation), private.mailbox_of(founding)
        for tracked in concerning(point, founding.nation, recent):
            if not (news := _news_of(tracked, founding.nation)):
                continue
            # After a backup is restored, a request's number may be used again.
            key = f"{news} {founding.nation} {tracked.sent.number} {tracked.sent.at}"
            page: list[Block] = [Line(news), *listed(reader, [tracked]).page()]
            if tracked.sent.nation == founding.nation:
                yield DueNotice(founding, "reply", key, page)
            else:
                how = Line(_IN_THE_CHANNEL if mailbox else _ELSEWHERE)
                yield DueNotice(founding, "offer", key, [*page, how])
        if not (mailbox and mailbox.pending):
            yield from _reminder(point, founding, reader)


def _news_of(tracked: TrackedRequest, nation: str) -> str:
    """A headline, if the request is an offer to the nation or has had a reply."""
    if tracked.sent.nation != nation:
        is_asked = not tracked.settled and nation in tracked.awaits
        return "You have an offer." if is_asked else ""
    if (settled := tracked.settled) is None:
        return "Your offer was agreed to." if tracked.agreed and not tracked.awaits else ""
    if settled.status == "declined" and not tracked.expired:
        return "Your request was lost." if settled.reason == LOST else "Your request was declined."
    from_dm = settled.status == "answered" and not (settled.at_once or settled.confirmed)
    return "The DM has replied." if from_dm and settled.reason else ""


def _reminder(point: PointInTime, founding: Founding, reader: Reader) -> Iterator[DueNotice]:
    due = deadline_of(point, reader.view(point.aggregates))
    if due is None or not 0 < due.local.timestamp() - time.time() <= REMINDER_HOURS * 3600:
        return
    silent = point.once(("silent nations",), lambda: todo(point, None).no_orders)
    if point.view().name(founding.nation) in silent:
        words = 'The ledger has no orders from you yet. If you have none to give, send "ready".'
        key = f"reminder {founding.nation} {due.month} {due}"
        yield DueNotice(founding, "reminder", key, [*due.page(), Line(words)])


def for_dm(point: PointInTime) -> Iterator[DueNotice]:
    view, ready = point.view(), InboxDraft(point).inbox.ready
    playing = [
        each.nation
        for each in played_nations(point)
        if not (view.is_paused(each.nation) or view.ruleset.has_fallen(view.nation(each.nation)))
    ]
    if playing and all(ready.get(nation) == view.month for nation in playing):
        words = f"Every player is ready for month {view.month} to close."
        yield DueNotice(None, "dm", f"ready {view.month}", [Line(words)])
