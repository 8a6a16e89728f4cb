"""The results of setting up and sending notices."""

from msgspec import Struct

from ...core.basics.page import Block, Line, Readable
from .online import ChannelSet


class DMChannelSet(ChannelSet):
    """The webhook for notices to the DM was set or removed."""

    def page(self) -> list[Block]:
        will = "would" if self.dry_run else "will"
        does = "no more notices" if self.removed else "your own notices through that webhook"
        return [Line(f"The ledger {will} send you {does}.", "good"), *super().page()[1:]]


class SentNotice(Struct):
    """One message. It is for the DM if `nation` is None."""

    nation: str | None
    text: str


class ChannelFailure(Struct):
    """Why a nation's channel could not be used. It is the DM's own if `nation` is None."""

    nation: str | None
    cause: str

    @property
    def channel(self) -> str:
        return f"The channel of {self.nation}" if self.nation else "Your own channel"

    def __str__(self) -> str:
        return f"{self.channel}: {self.cause}."


class Notices(Readable):
    on: bool
    """Whether players get notices."""
    sent: list[SentNotice] = []
    """What was sent just now. In a dry run, it is what would be sent."""
    failures: list[ChannelFailure] = []
    dry_run: bool = False

    @property
    def troubles(self) -> list[str]:
        """A sentence for each of `failures`."""
        return [f"A notice to {f.nation or 'you'} was not sent: {f.cause}." for f in self.failures]

    def page(self) -> list[Block]:
        state = f"Notices to players are {'on' if self.on else 'off'}."
        blocks: list[Block] = [Line(state, "good")]
        got = "would get" if self.dry_run else "got"
        for notice in self.sent:
            blocks.append(Line(f"{notice.nation or 'You'} {got} this notice:"))
            blocks += (Line(line, "quiet", 1) for line in notice.text.splitlines())
        if self.dry_run:
            blocks.append(Line("A dry run: nothing was changed or sent.", "warning"))
        return blocks
