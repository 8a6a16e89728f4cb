"""The result of `collect`, and how collecting is set up. Neither holds a token or a webhook."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ...core.basics.command_line import spell
from ...core.basics.messages import Call, Option
from ...core.basics.page import Block, Heading, Line, Readable
from ...core.basics.text import listing, plural
from ..players.requests import Request
from .notices import ChannelFailure


class ChannelMessage(Struct):
    """A message in a nation's channel. `cause` says why it has not become a request."""

    nation: str
    author: str
    author_id: str
    text: str
    cause: str = ""

    def lines(self) -> Iterator[Line]:
        yield Line(f"{self.nation}, from {self.author}: {self.text or '(no words)'}")
        if self.cause:
            yield Line(self.cause, "warning", 1)


def _strangers(messages: Sequence[ChannelMessage]) -> Iterator[Block]:
    if messages:
        yield Heading("From people who are not yet known as players")
    for nation, author in dict.fromkeys((each.nation, each.author) for each in messages):
        for message in messages:
            if (message.nation, message.author) == (nation, author):
                yield from message.lines()
        yield Line(f"Does {author} play {nation}? These wait until you type one of:", "warning", 1)
        for decision in ("allow", "ignore"):
            call = Call("collect", options=[Option(decision, author), Option("for", nation)])
            yield Line(spell(call), "command", 1)


class Collected(Readable):
    messages: list[ChannelMessage] = []
    """The messages that were taken. In a dry run, they are those that would be taken."""
    requests: list[Request] = []
    """What those messages became, as each sender sees it. A dry run has none."""
    started: list[str] = []
    """The nations whose channels were read for the first time, only to mark where to start."""
    strangers: list[ChannelMessage] = []
    """The messages that wait until the DM allows or ignores their author."""
    problems: list[ChannelMessage] = []
    """The players' messages that are past a limit, or that hold something other than words."""
    passed_over: list[ChannelMessage] = []
    """The new messages from the bot's owner, and from people whom the DM ignores."""
    failures: list[ChannelFailure] = []
    """The channels that could not be read. Their messages stay in Discord for the next time."""
    unanswered: list[ChannelFailure] = []
    """The channels that were read, but could not yet be told what was understood."""
    without_channel: list[str] = []
    token_saved: bool = False
    dry_run: bool = False

    @property
    def troubles(self) -> list[str]:
        """A sentence for each of `failures`, and then for each of `unanswered`."""
        return [
            *(f"{f.channel} could not be read: {f.cause}." for f in self.failures),
            *(f"{f.channel} was not told everything: {f.cause}." for f in self.unanswered),
        ]

    def page(self) -> list[Block]:
        blocks: list[Block] = []
        if self.token_saved:
            blocks.append(Line("The bot's token is saved in the private file.", "good"))
        if self.started:
            marks = "would mark" if self.dry_run else "marked"
            said = f"This {marks} where to start for {listing(self.started)}."
            blocks.append(Line(f"{said} Only later messages are collected.", "good"))
        blocks += (line for message in self.messages for line in message.lines())
        if self.messages or not (self.started or self.failures):
            verb = "This would collect" if self.dry_run else "Collected"
            blocks.append(Line(f"{verb} {plural(len(self.messages), 'message')}.", "good"))
        if self.requests:
            blocks.append(Line(spell(Call("inbox")), "command", 1))
        if self.problems:
            blocks.append(Heading("Messages that could not be taken whole"))
            blocks += (line for message in self.problems for line in message.lines())
        blocks += _strangers(self.strangers)
        if self.passed_over:
            authors = listing(dict.fromkeys(each.author for each in self.passed_over))
            count = plural(len(self.passed_over), "message")
            blocks.append(Line(f"Passed over {count} from {authors}.", "quiet"))
        if self.without_channel:
            blocks.append(Line(f"No channel is set for {listing(self.without_channel)}.", "quiet"))
        if self.dry_run:
            blocks.append(Line("A dry run: nothing was changed or sent.", "warning"))
        return blocks


class DiscordSetup(Readable):
    """What is set up for Discord. Reading it asks nothing of Discord itself."""

    has_token: bool
    """Whether the bot's token is saved, or is in KINGDOMS_DISCORD_TOKEN."""
    token_saved: bool
    channels: list[str]
    """The nations that have a channel."""
    collecting: list[str]
    """Those of them whose channel `collect` has read before."""
    strangers: list[ChannelMessage]
    notices: bool
    dm_channel: bool
    dry_run: bool = False

    def page(self) -> list[Block]:
        saved = "is saved in the private file" if self.token_saved else "is not saved"
        return [
            Line(f"The bot's token {saved}."),
            Line(f"Nations with a channel: {listing(self.channels) or 'none'}."),
            Line(f"Messages are collected for: {listing(self.collecting) or 'none'}."),
            *_strangers(self.strangers),
            *[Line("A dry run: nothing was changed.", "warning")] * self.dry_run,
        ]
