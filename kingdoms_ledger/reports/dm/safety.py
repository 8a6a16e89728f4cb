"""The results of `seal`, `verify`, `backup` and `export`."""

from ...core.basics.page import Block, Line, Readable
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
