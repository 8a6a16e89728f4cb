"""Whose reports go to which webhook, and what `channel` and `post` tell the DM."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from ..core.errors import Refused
from ..core.page import Block, Line, Readable
from ..core.text import plural
from . import webhook
from .invitations import DRY_RUN
from .private_file import Channel, Delivery, Founding, Private


def channel_of(private: Private, reader: Founding | None) -> Channel | None:
    return next((channel for channel in private.channels if channel.reader == reader), None)


def assign(
    private: Private, reader: Founding | None, url: str, names: Mapping[Founding | None, str | None]
) -> None:
    """`names` has every present reader. A nation that was undone gives up its webhook."""
    identity = webhook.identity(url)
    same = next((c for c in private.channels if webhook.identity(c.url) == identity), None)
    if same and same.reader != reader and same.reader in names:
        raise Refused(
            f"That webhook already gets {_report_of(names[same.reader])}, and one cannot serve two "
            "readers. Make another, in a channel of its own."
        )
    delivery = same.delivery if same and same.reader == reader else Delivery()
    private.channels = [c for c in private.channels if c is not same and c.reader != reader]
    private.channels.append(Channel(reader, url, delivery=delivery))


def _report_of(nation: str | None) -> str:
    return "the public report" if nation is None else f"the private report of {nation}"


def _reader(nation: str | None) -> str:
    return "The public channel" if nation is None else nation


class ChannelSet(Readable):
    """With no `nation` it is the public one."""

    nation: str | None
    removed: bool = False
    foreign_host: str | None = None
    dry_run: bool = False

    def page(self) -> list[Block]:
        will = "would" if self.dry_run else "will"
        does = "post no more of" if self.removed else "use that webhook for"
        blocks: list[Block] = [Line(f"The ledger {will} {does} {_report_of(self.nation)}.", "good")]
        if self.foreign_host:
            blocks.append(Line(f"It is at {self.foreign_host}, which is not Discord.", "warning"))
        return [*blocks, DRY_RUN] if self.dry_run else blocks


class Outcome(Struct):
    """What became of one reader's report. Only a dry run has "due", and its `messages`."""

    nation: str | None
    month: int
    status: Literal["sent", "unchanged", "due", "failed"] = "unchanged"
    parts: int = 0
    sent: int = 0
    changed: bool = False
    cause: str | None = None
    messages: list[str] = []

    def line(self) -> Line:
        reader = _reader(self.nation)
        report = f"{_report_of(self.nation)} for month {self.month}"
        if self.status == "unchanged":
            return Line(f"{reader} already has its report for month {self.month}.", "quiet")
        if self.status == "failed":
            got = f"got {plural(self.sent, 'message')} and then " if self.sent else ""
            return Line(f"{reader} {got}failed. The next post tries what is missing.", "warning")
        count = self.sent or len(self.messages)
        if count < self.parts:
            report = f"the rest of {report}"
        gets = "got" if self.status == "sent" else "would get"
        marked = ", marked as changed" if self.changed else ""
        return Line(f"{reader} {gets} {report}, in {plural(count, 'message')}{marked}.", "good")


class Posted(Readable):
    channels: list[Outcome]
    without_channel: list[str]
    dry_run: bool = False

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.channels if outcome.status == "failed"]

    def page(self) -> list[Block]:
        blocks: list[Block] = [outcome.line() for outcome in self.channels]
        if self.without_channel:
            blocks.append(
                Line(f"No channel is set for {', '.join(self.without_channel)}.", "quiet")
            )
        if self.dry_run:
            blocks.append(Line("A dry run: nothing was sent.", "warning"))
        return blocks
