"""Sending the notices that are due, each once. `due_notices` says which those are.

Each is sent and noted under the private file's lock, so two runs at once send it only once. It can
arrive twice only if Discord saved it and we never got to note that.
"""

from collections.abc import Iterator
from functools import partial

from ..access import webhook
from ..access.private_file import Private, PrivateFile
from ..core.basics.page import Line
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.notices import ChannelFailure, Notices, SentNotice
from ..reports.formats.discord import messages
from .discord_setup import played_nations
from .due_notices import DueNotice, for_dm, for_players


def pass_over_replies(private: Private, point: PointInTime) -> None:
    """Note the replies so far as sent. When notices are turned on, those are no longer news."""
    for notice in for_players(point, private):
        if notice.kind == "reply":
            for part, _ in _unsent_parts(notice, private):
                private.note_notice(notice.key, part)


def send_due(file: PrivateFile, private: Private, point: PointInTime, dry_run: bool) -> Notices:
    result, names = Notices(bool(private.notices), dry_run=dry_run), played_nations(point)
    not_before: dict[str | None, float] = {}
    for notice in _due(private, point):
        name = names[notice.reader] if notice.reader else None
        if any(failure.nation == name for failure in result.failures):
            continue
        try:
            for part, text in _unsent_parts(notice, private):
                webhook.wait_until(not_before.get(name, 0))
                send_part = partial(_send_part, file, notice, part, text)
                receipt = None if dry_run else webhook.patiently(send_part)
                not_before[name] = receipt.not_before if receipt else 0
                if receipt or dry_run:
                    result.sent.append(SentNotice(name, text))
        except webhook.NotSent as fault:
            result.failures.append(ChannelFailure(name, str(fault)))
        else:
            if notice.key in private.for_dm and not dry_run:
                with file.changing() as current:
                    current.for_dm.pop(notice.key, None)
    return result


def _due(private: Private, point: PointInTime) -> Iterator[DueNotice]:
    if private.notices:
        yield from for_players(point, private)
    if private.notifies_dm:
        yield from (DueNotice(None, "dm", key, [Line(t)]) for key, t in private.for_dm.items())
        yield from for_dm(point)


def _unsent_parts(notice: DueNotice, private: Private) -> list[tuple[int, str]]:
    """The index and the text of each of a notice's messages that has not been sent."""
    parts = enumerate(messages(notice.page))
    return [(part, text) for part, text in parts if private.lacks_notice(notice.key, part)]


def _send_part(
    file: PrivateFile, notice: DueNotice, part: int, text: str
) -> webhook.Receipt | None:
    """Send one message of a notice.

    This returns None if another run has sent it, or if its channel was removed meanwhile.
    """
    with file.changing() as private:
        channel = private.channel_of(notice.reader) if notice.reader else private.dm_channel
        if channel is None or not private.lacks_notice(notice.key, part):
            return None
        if receipt := webhook.send_through(channel, text):
            private.note_notice(notice.key, part)
            if notice.kind == "offer" and (mailbox := private.mailbox_of(notice.reader)):
                mailbox.offered = receipt.message
            return receipt
    raise webhook.Gone  # raised only now, so that the channel's mark is kept
