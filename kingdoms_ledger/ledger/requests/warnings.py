"""What a player is warned of about their open requests. It is worked out whenever it is read."""

from collections.abc import Sequence
from functools import cached_property

from ...core.basics.errors import Refused
from ...core.basics.messages import Message
from ...core.contract.game import encode
from ..replay.point_in_time import PointInTime
from .inbox import InboxDraft, InboxState, TrackedRequest
from .lookup import sent_by
from .rehearsal import Rehearsal, rehearse


class Warnings:
    """The warnings for one reading. Each nation's queue is rehearsed once, when it is first needed.

    `changed` holds any requests that a command has just changed, and has not yet committed.
    """

    def __init__(self, point: PointInTime, changed: Sequence[TrackedRequest] = ()) -> None:
        self._point, self._changed = point, changed
        self._rehearsals: dict[str, Rehearsal] = {}
        self._firsts: dict[str, dict[bytes, TrackedRequest]] = {}

    @cached_property
    def inbox(self) -> InboxState:
        """The open requests, with the command's changes."""
        stored = InboxDraft(self._point).inbox.open
        every = stored | {tracked.sent.number: tracked for tracked in self._changed}
        return InboxState(open={n: tracked for n, tracked in every.items() if not tracked.settled})

    def fault(self, tracked: TrackedRequest, nation: str) -> Refused | None:
        """Why an open request would be refused, as far as that nation's player can work out."""
        rehearsal = self._rehearsal_of(tracked, nation)
        return rehearsal.warnings.get(tracked.sent.number) if rehearsal else None

    def cautions(self, tracked: TrackedRequest, nation: str) -> list[Message]:
        """What that nation's player should know of an open request that may well be recorded."""
        rehearsal = self._rehearsal_of(tracked, nation)
        return rehearsal.cautions.get(tracked.sent.number, []) if rehearsal else []

    def _rehearsal_of(self, tracked: TrackedRequest, nation: str) -> Rehearsal | None:
        if not tracked.sent.choices or nation not in self._point.world.things:
            return None
        if nation not in self._rehearsals:
            self._rehearsals[nation] = rehearse(self._point, nation, self.inbox)
        return self._rehearsals[nation]

    def repeats(self, tracked: TrackedRequest) -> int | None:
        """The number of an open request from an earlier message that asks for the same."""
        sent = tracked.sent
        if sent.nation not in self._firsts:
            queue = sent_by(self._point, self.inbox, sent.nation)
            self._firsts[sent.nation] = {_orders(each): each for each in reversed(queue)}
        first = self._firsts[sent.nation].get(_orders(tracked)) if sent.choices else None
        return first.sent.number if first and first.sent.at < sent.at else None


def _orders(tracked: TrackedRequest) -> bytes:
    return encode([[(p.verb, p.order) for p in choice.parts] for choice in tracked.sent.choices])
