"""The results of `invite`, `channel` and `post`. None holds a webhook's URL, which is a secret."""

from typing import Literal

from msgspec import Struct

from ...core.basics.command_line import spell
from ...core.basics.messages import Option
from ...core.basics.page import Block, Line, Readable, Table
from ...core.basics.text import plural

LOCAL_SITE = "http://127.0.0.1:8000"
_DRY_RUN = Line("A dry run: nothing was changed.", "warning")


class Invited(Readable):
    """A new invitation. After a dry run, `link` and `code` are None."""

    nation: str
    link: str | None
    code: str | None
    dry_run: bool = False

    def page(self) -> list[Block]:
        if self.link is None:
            return [Line(f"This would make a private link and code for {self.nation}."), _DRY_RUN]
        blocks: list[Block] = [
            Line(f"For the player of {self.nation} alone. It is shown only this once.", "good"),
            Line(f"On the web: {self.link}", "command"),
            Line("In Discord, pick /join from the menu of commands, and then paste this code:"),
            Line(self.code or "", "command"),
            Line("Whoever has either can read that nation's secrets and send its orders.", "quiet"),
        ]
        if self.link.startswith(LOCAL_SITE):
            here = "That link opens on this computer only. For another address, add "
            blocks.append(Line(spell((here, Option("url"), ".")), "quiet"))
        return blocks


class Revoked(Readable):
    nation: str
    revoked: int
    dry_run: bool = False
    open_requests: list[int] = []
    """The numbers of the nation's open requests, which ending its invitations does not withdraw."""

    def page(self) -> list[Block]:
        if not self.open_requests:
            return self._outcome()
        count = plural(len(self.open_requests), "request")
        still = f"{self.nation} still has {count} in the inbox. Decline any that should not count."
        return [*self._outcome(), Line(still, "warning")]

    def _outcome(self) -> list[Block]:
        count = plural(self.revoked, "invitation")
        if self.dry_run:
            return [Line(f"This would end {count} of {self.nation}."), _DRY_RUN]
        if not self.revoked:
            return [Line(f"{self.nation} has no invitation to end.")]
        return [Line(f"Ended {count} of {self.nation}, on the web and in Discord.", "good")]


class DMInvited(Readable):
    """A new link to the desk on the players' address. After a dry run, `link` is None."""

    link: str | None
    dry_run: bool = False

    def page(self) -> list[Block]:
        if self.link is None:
            return [Line("This would make a link to your desk on the players' address."), _DRY_RUN]
        return [
            Line("This link is for you alone. It is shown only this once.", "good"),
            Line(self.link, "command"),
            Line("It works while the desk is running.", "quiet"),
            Line("Whoever has it can read every secret and change the campaign.", "warning"),
        ]


class DMRevoked(Readable):
    revoked: int
    dry_run: bool = False

    def page(self) -> list[Block]:
        count = plural(self.revoked, "link")
        if self.dry_run:
            return [Line(f"This would end {count} to your desk."), _DRY_RUN]
        return [Line(f"Ended {count} to your desk. The players' address has no DM page.", "good")]


class Listed(Struct):
    nation: str
    made_at: str
    discord_users: list[str]


class Invitations(Readable):
    invitations: list[Listed]
    not_invited: list[str]

    def page(self) -> list[Block]:
        rows = [(i.nation, i.made_at[:10], ", ".join(i.discord_users)) for i in self.invitations]
        if not rows:
            return [Line("Nobody has an invitation.")]
        blocks: list[Block] = [Table(("Nation", "Invited", "Joined in Discord"), rows)]
        if self.not_invited:
            blocks.append(Line(f"Not invited: {', '.join(self.not_invited)}.", "quiet"))
        return blocks


def report_of(nation: str | None) -> str:
    return "the public report" if nation is None else f"the private report of {nation}"


def _reader(nation: str | None) -> str:
    return "The public channel" if nation is None else nation


class ChannelSet(Readable):
    """A webhook was set or removed. If `nation` is None, it is the public channel's."""

    nation: str | None
    removed: bool = False
    foreign_host: str | None = None
    dry_run: bool = False

    def page(self) -> list[Block]:
        will = "would" if self.dry_run else "will"
        does = "post no more of" if self.removed else "use that webhook for"
        blocks: list[Block] = [Line(f"The ledger {will} {does} {report_of(self.nation)}.", "good")]
        if self.foreign_host:
            blocks.append(Line(f"It is at {self.foreign_host}, which is not Discord.", "warning"))
        return [*blocks, _DRY_RUN] if self.dry_run else blocks


class Outcome(Struct):
    """What became of posting one report. Only a dry run has the status "due", and `messages`."""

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
        report = f"{report_of(self.nation)} for month {self.month}"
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
