"""Sending a channel the parts of its report that it lacks.

Each part is sent and noted under the private file's lock, so two runs at once send it only once.
It can arrive twice only if Discord saved it and we never got to note that.
"""

import time
from collections.abc import Iterator, Mapping
from hashlib import sha256

from msgspec.structs import replace

from ..core.basics.errors import KingdomsError
from ..core.basics.page import Block, Line
from ..reports.dm.online import Outcome
from ..reports.formats.discord import messages
from ..reports.maps.world_map import WorldMap
from ..reports.players.post import Post
from . import webhook
from .private_file import Channel, Delivery, Founding, PrivateFile
from .webhook import LONGEST_WAIT, THROTTLINGS

_CHANGED = "This report has changed since it was posted. It replaces the earlier one."
_AGAIN = "The DM has sent this report again."


class Courier:
    """Delivers reports during one run of `post`, waiting whenever Discord asks it to."""

    def __init__(
        self,
        file: PrivateFile,
        again: bool,
        dry_run: bool,
        maps: Mapping[Founding | None, WorldMap],
    ) -> None:
        """A reader who has one of the `maps` gets it as the last part of their report."""
        self._file, self._again, self._dry_run, self._maps = file, again, dry_run, maps
        self._shut_out: webhook.Throttled | None = None

    def deliver(self, reader: Founding | None, report: Post) -> Outcome:
        outcome = Outcome(report.nation, report.month)
        try:
            for not_before in self._attempts(reader, report, outcome):
                webhook.wait_until(not_before)
        except webhook.NotSent as fault:
            outcome.status, outcome.cause = "failed", str(fault)
        return outcome

    def _attempts(self, reader: Founding | None, report: Post, outcome: Outcome) -> Iterator[float]:
        """Send the parts one at a time. After each try, yield the time to wait for.

        The caller does the waiting, so that the private file is not locked meanwhile.
        """
        digest, throttlings = _digest(report), 0
        while True:
            try:
                not_before = self._next_part(reader, report, digest, outcome)
            except webhook.Throttled as throttled:
                throttlings += 1
                if throttled.seconds > LONGEST_WAIT or throttlings > THROTTLINGS:
                    self._shut_out = throttled if throttled.everywhere else self._shut_out
                    raise
                yield time.monotonic() + throttled.seconds
                continue
            if not_before is None:
                return
            throttlings = 0
            yield not_before

    def _next_part(
        self, reader: Founding | None, report: Post, digest: str, outcome: Outcome
    ) -> float | None:
        """Send one part. Return the time from which the next may go, or None if that was all."""
        with self._file.changing(self._dry_run) as private:
            channel = private.channel_of(reader)
            if channel is None:
                raise webhook.NotSent("its channel was removed meanwhile")
            if outcome.sent and channel.delivery.digest != digest:
                raise webhook.NotSent("its channel or its report changed meanwhile")
            plan = _plan(channel.delivery, report, digest, self._again and not outcome.sent)
            parts = _parts(report, plan.seal, plan.preface)
            if known := self._maps.get(reader):
                parts.append(f"The map of month {known.month}.")
            missing = parts[plan.parts_sent :]
            outcome.parts, outcome.changed = len(parts), plan.preface == _CHANGED
            if not missing:
                return None
            if self._dry_run and not channel.gone:
                outcome.status, outcome.messages = "due", missing
                return None
            not_before = self._send(channel, missing[0], None if missing[1:] else known)
            if not channel.gone:
                channel.delivery = replace(plan, parts_sent=plan.parts_sent + 1)
        if channel.gone:  # raised only now, so that the mark is kept
            raise webhook.Gone
        outcome.status, outcome.sent = "sent", outcome.sent + 1
        return not_before if missing[1:] else None

    def _send(self, channel: Channel, part: str, known: WorldMap | None) -> float | None:
        if self._shut_out and not channel.gone:
            raise webhook.NotSent(str(self._shut_out))
        try:
            png = known.png() if known else b""
        except KingdomsError as fault:
            raise webhook.NotSent(f"its map was not drawn. {str(fault).rstrip('.')}") from None
        receipt = webhook.send_through(channel, part, png)
        return receipt.not_before if receipt else None


def _plan(last: Delivery, report: Post, digest: str, again: bool) -> Delivery:
    if digest == last.digest and not again:
        return last
    if digest == last.digest:
        preface = _AGAIN
    else:
        preface = _CHANGED if report.month <= last.latest_month else ""
    return Delivery(digest, report.seal, preface, 0, max(report.month, last.latest_month))


def _parts(report: Post, seal: str, preface: str) -> list[str]:
    page: list[Block] = replace(report, seal=seal).page()
    if preface:
        page.insert(1, Line(preface, "warning"))
    return messages(page)


def _digest(report: Post) -> str:
    """A hash that shows whether a report has changed.

    It leaves out the seal, which changes with every entry, even another nation's secret one.
    """
    return sha256("\0".join(_parts(report, "", "")).encode()).hexdigest()
