"""Recorders that show only the rows that stand, so that what was undone is never replayed."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder

from ..files import Unusable
from ..positions import Positions
from . import Row, Store

_PAGE = 200
_SHORT_PAGE = 8
"""Among corrections, most of a long page would be thrown away."""


class _Standing(AggregateRecorder):
    def __init__(self, store: Store, standing: Positions) -> None:
        self._store, self._standing = store, standing

    def insert_events(self, stored_events: Sequence[Row], **kwargs: Any) -> None:
        raise NotImplementedError("Rows are appended at the head of the journal, not in its past.")


class StandingEvents(_Standing):
    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[Row]:
        upto = self._standing.last if lte is None else lte
        rows = list(self._rows(str(originator_id), gt or 0, upto))
        return list(islice(reversed(rows) if desc else rows, limit))

    def _rows(self, stream: str, after: int, upto: int) -> Iterator[Row]:
        """Each page starts at a standing position, which skips what corrections left behind."""
        standing = self._standing
        size = _PAGE if standing.is_unbroken else _SHORT_PAGE
        while (index := bisect_right(standing, after)) < len(standing):
            page = self._store.rows(stream, standing[index] - 1, upto, size)
            if standing.is_unbroken and upto <= standing.last:
                yield from page
            else:
                yield from (row for row in page if row.originator_version in standing)
            if len(page) < size:
                return
            after = page[-1].originator_version
            size = min(size * 5, _PAGE) if after in standing else _SHORT_PAGE


class StandingSnapshots(_Standing):
    """It gives the latest alone, which is all that a Repository asks for."""

    def select_events(
        self, originator_id: UUID | str, *, lte: int | None = None, **_: Any
    ) -> list[Row]:
        standing = self._standing
        upto = standing.last if lte is None else lte
        with suppress(Unusable):  # only a cache: a real fault shows when the events are read
            while row := self._store.last_snapshot(str(originator_id), upto):
                if row.originator_version in standing:
                    return [row]
                if not (earlier := bisect_right(standing, row.originator_version)):
                    break
                upto = standing[earlier - 1]
        return []
