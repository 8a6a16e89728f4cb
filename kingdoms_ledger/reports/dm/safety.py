"""The results of `seal`, `verify`, `backup`, `export` and `restore`."""

from msgspec import Struct

from ...core.basics.page import Block, Heading, Line, Readable
from ...core.basics.text import plural


class Seal(Readable):
    seal: str

    def page(self) -> list[Block]:
        return [Line(self.seal, "command")]


class Verified(Readable):
    entries: int
    dice: int
    snapshots: int
    seal: str
    seal_matches: bool | None
    """None when no seal was given."""

    def page(self) -> list[Block]:
        counts = (
            f"{plural(self.entries, 'entry', 'entries')}, {plural(self.dice, 'die', 'dice')} and "
            f"{plural(self.snapshots, 'snapshot')}"
        )
        sealed = (
            [Line("History up to that seal is unchanged.", "good")] if self.seal_matches else []
        )
        return [
            Line(f"The ledger is sound: {counts} checked.", "good"),
            *sealed,
            Line(f"Seal: {self.seal}", "command"),
        ]


class Copied(Readable):
    file: str
    seal: str
    damage: str | None = None
    """Why the backup fails `verify`, if it does. It is kept anyway, as it may be the only copy."""
    warning: str = "It holds every secret and all future dice: do not give it to players."

    def page(self) -> list[Block]:
        if self.damage:
            told = [
                Line(
                    f"Wrote {self.file}, but it is not sound. Keep your older backups.", "warning"
                ),
                Line(self.damage),
            ]
        else:
            told = [Line(f"Wrote {self.file}.", "good"), Line(f"Seal: {self.seal}", "command")]
        return [*told, Line(self.warning, "warning")]


class LostRequest(Struct):
    nation: str
    text: str
    month: int
    sent_at: str
    told: bool
    """Whether its player is told. A nation that was founded after the backup has no seat."""

    def line(self) -> Line:
        untold = "" if self.told else " (not in the backup, so tell its player yourself)"
        return Line(f"{self.nation}{untold}, in month {self.month}: {self.text}")


class Restored(Readable, kw_only=True):
    backup: str = ""
    month: int
    entries: int
    kept_as: str | None = None
    """The file that holds the ledger as it was, or only its journal if the ledger was missing."""
    lost_requests: list[LostRequest]
    requests_known: bool = False
    """False if the ledger was missing or damaged, so that more requests may have been lost."""
    dry_run: bool = False

    def page(self) -> list[Block]:
        goes = "would go" if self.dry_run else "has gone"
        where = f"month {self.month}, entry {self.entries}"
        blocks: list[Block] = [Line(f"The game {goes} back to {self.backup}: {where}.", "good")]
        if self.kept_as:
            blocks.append(Line(f"What was there before is kept as {self.kept_as}", "command"))
        if not self.requests_known:
            unread = (
                "The ledger was missing or damaged, so requests may be lost that are not listed "
                "here. Ask your players to send again whatever they sent since the backup."
            )
            blocks.append(Line(unread, "warning"))
        if self.lost_requests:
            blocks.append(Heading("Requests that were sent since the backup"))
            blocks += (request.line() for request in self.lost_requests)
            blocks.append(Line("Each player's next report says that theirs were lost.", "quiet"))
        if self.dry_run:
            blocks.append(Line("A dry run: nothing was changed.", "warning"))
        return blocks
