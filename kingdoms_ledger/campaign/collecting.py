"""`collect`: turning what players wrote in their nations' channels into requests.

Each message is kept once, whenever the computer stops. It is first noted as pending in the private
file, together with how far its channel has been read. The ledger then records it under a key made
from its id, and only after that does it stop being pending. The private file is no part of a
backup, so going back to one collects nothing again.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from ..access import mailboxes, webhook
from ..access.discord_api import ChannelReader, DiscordMessage, known_token
from ..access.private_file import Channel, Founding, Mailbox, PendingMessage, Private, PrivateFile
from ..core.basics import limits
from ..core.basics.errors import Refused
from ..core.basics.messages import Call, Option
from ..core.basics.text import excerpt
from ..ledger.open_ledger import OpenLedger
from ..reports.dm.collected import Collected
from ..reports.dm.notices import ChannelFailure
from . import chat_answers, chat_messages, notices
from .discord_setup import AuthorDecisions, played_nations, require_token, setup
from .seat import Seat

_NOT_WORDS = "Only words are collected, so its file, sticker or forwarded message was left out."
_MOVED = "It was still waiting in the old channel when the webhook was moved."
_NO_ROOM = (
    f"It waits, because a nation may have at most {limits.OPEN_REQUESTS} open requests. It is "
    "collected, with those after it, once the DM has settled some."
)


class _Arrival(NamedTuple):
    reader: Founding
    message: DiscordMessage


def collect(
    ledger: OpenLedger,
    token: str | None,
    decisions: AuthorDecisions,
    save_token: bool,
    dry_run: bool,
) -> Collected:
    with ledger.read() as point:
        file, names = PrivateFile(ledger.file, point), played_nations(point)
        run = _Collection(ledger, file, names, dry_run)
        private = file.read()
        if not any(map(private.channel_of, names)):
            raise Refused(
                "No nation has a channel yet.", suggestion=Call("channel", options=[Option("help")])
            )
        token = require_token(known_token(private) if token is None else token)
        if decisions.allow or decisions.ignore:
            with run.changing() as private:
                decisions.apply(private, point)
    return run.collect(token, save_token)


def for_the_clock(ledger: OpenLedger) -> list[str]:
    """Collect, if this campaign ever has. Return a sentence for each channel that was not read."""
    if not setup(ledger).collecting:
        return []
    collected = collect(ledger, None, AuthorDecisions([], [], None), False, dry_run=False)
    return collected.troubles[: len(collected.failures)]


class _Collection:
    """One run of `collect`."""

    def __init__(
        self, ledger: OpenLedger, file: PrivateFile, names: Mapping[Founding, str], dry_run: bool
    ) -> None:
        self._ledger, self._file, self._names = ledger, file, names
        self._trial = file.read() if dry_run else None
        self._result = Collected(dry_run=dry_run)

    @contextmanager
    def changing(self) -> Iterator[Private]:
        """The private file's contents. A dry run changes only a copy of them."""
        if self._trial:
            yield self._trial
        else:
            with self._file.changing() as private:
                yield private

    def _private(self) -> Private:
        return self._trial or self._file.read()

    def collect(self, token: str, save_token: bool) -> Collected:
        result = self._result
        try:
            discord = ChannelReader(token)
        except webhook.NotSent as fault:
            raise Refused(f"Nothing was collected from Discord: {fault}.") from None
        if save_token and not result.dry_run:
            with self.changing() as private:
                private.token, result.token_saved = token, True
        arrivals = []
        for reader, channel in self._channel_ids().items():
            with self._noting_failure(reader, result.failures):
                arrivals += [_Arrival(reader, m) for m in self._read(discord, reader, channel)]
        # In order of time across all channels, so that a "deal" comes after the offer it answers.
        full: set[Founding] = set()
        for arrival in sorted(arrivals, key=lambda each: (each.message.at, each.message.id)):
            self._take(arrival, full)
        result.strangers = list(mailboxes.from_strangers(self._private(), self._names))
        if not result.dry_run:
            self._answer()
        return result

    @contextmanager
    def _noting_failure(self, reader: Founding, failures: list[ChannelFailure]) -> Iterator[None]:
        try:
            yield
        except webhook.NotSent as fault:
            failures.append(ChannelFailure(self._names[reader], str(fault)))

    def _channel_ids(self) -> dict[Founding, int]:
        """The channel that each nation's webhook is in. The DM may have moved the webhook."""
        private, found = self._private(), {}
        for reader, name in self._names.items():
            if (channel := private.channel_of(reader)) is None:
                self._result.without_channel.append(name)
                continue
            with self._noting_failure(reader, self._result.failures):
                found[reader] = self._channel_id(channel)
        shared = [reader for reader in found if list(found.values()).count(found[reader]) > 1]
        for reader in shared:
            cause = (
                "another nation's webhook is in the same channel. Give each a channel of its own"
            )
            self._result.failures.append(ChannelFailure(self._names[reader], cause))
        return {reader: channel for reader, channel in found.items() if reader not in shared}

    def _channel_id(self, channel: Channel) -> int:
        if channel.gone:
            raise webhook.Gone
        try:
            return webhook.channel_id(channel.url)
        except webhook.Gone:
            with self.changing() as private:
                for each in private.channels:
                    each.gone |= each.url == channel.url
            raise

    def _read(self, discord: ChannelReader, reader: Founding, channel: int) -> list[DiscordMessage]:
        """Note a channel's new messages as pending. Return its players', as they now read."""
        private = self._private()
        if (known := private.mailbox_of(reader)) is None or known.channel != channel:
            self._start(reader, channel, discord.newest(channel))
            return []

        def role(author: int) -> mailboxes.AuthorRole:
            return mailboxes.role_of(author, known, private, discord.owner)

        due = [number for number, each in known.pending.items() if role(each.author) != "stranger"]
        page = discord.messages_after(channel, min(due) - 1 if due else known.after)
        if not (page or due):
            return []
        present = {message.id: message for message in page if message.is_from_a_person}
        with self.changing() as current:
            if (mailbox := current.mailbox_of(reader)) is None or mailbox.channel != channel:
                return []
            for number in set(due) - present.keys():  # its author has deleted it
                mailbox.pending.pop(number, None)
            for number, message in present.items():
                if number > mailbox.after or number in mailbox.pending:
                    self._note(mailbox, message, mailboxes.words_of(message, current))
                    if role(message.author.id) == "passed over":
                        passed = mailboxes.described(mailbox, number, self._names[reader])
                        self._result.passed_over.append(passed)
                        del mailbox.pending[number]
            mailbox.after = max([mailbox.after, *(message.id for message in page)])
            pending = (message for message in present.values() if message.id in mailbox.pending)
            return [message for message in pending if role(message.author.id) == "player"]

    def _note(self, mailbox: Mailbox, message: DiscordMessage, text: str) -> None:
        mailbox.authors[message.author.id] = message.author.username
        mailbox.pending.setdefault(message.id, PendingMessage(message.author.id, text)).text = text

    def _start(self, reader: Founding, channel: int, newest: int) -> None:
        name = self._names[reader]
        with self.changing() as private:
            if (old := private.mailbox_of(reader)) is None:
                private.mailboxes.append(Mailbox(reader, channel, newest))
            elif old.channel != channel:
                left = (mailboxes.described(old, number, name, _MOVED) for number in old.pending)
                self._result.problems += left
                old.channel, old.after, old.pending, old.asked = channel, newest, {}, []
        self._result.started.append(name)

    def _take(self, arrival: _Arrival, full: set[Founding]) -> None:
        """Record one message as requests, or leave it pending if its nation has no room.

        `full` holds the nations that have had no room in this run. Their later messages wait too,
        so that they stay in order.
        """
        (reader, message), result = arrival, self._result
        with self.changing() as private:
            mailbox = private.mailbox_of(reader)
            if mailbox is None or message.id not in mailbox.pending:  # another run has taken it
                return
            pending, name = mailbox.pending[message.id], self._names[reader]
            taken = None if reader in full else self._record(mailbox, message, pending.text)
            if taken is None:
                if not (reader in full or pending.over_limit):
                    chat_answers.say(mailbox, f"About {excerpt(pending.text)}: {_NO_ROOM}")
                full.add(reader)
                pending.over_limit = True
                result.problems.append(mailboxes.described(mailbox, message.id, name, _NO_ROOM))
                return
            if taken.problem:
                result.problems.append(
                    mailboxes.described(mailbox, message.id, name, taken.problem)
                )
            elif pending.text:
                result.messages.append(mailboxes.described(mailbox, message.id, name))
            if message.attachments or message.message_snapshots or not pending.text:
                result.problems.append(mailboxes.described(mailbox, message.id, name, _NOT_WORDS))
                author = message.author.username
                chat_answers.say(mailbox, f"About a message from {author}: {_NOT_WORDS}")
            mailbox.untold += taken.requests
            del mailbox.pending[message.id]

    def _record(
        self, mailbox: Mailbox, message: DiscordMessage, text: str
    ) -> chat_messages.TakenMessage | None:
        """Put a message in the ledger. Return None if its nation has too many open requests."""
        if self._trial:
            return chat_messages.TakenMessage([])
        try:
            return chat_messages.take(self._ledger, mailbox, message, text)
        except Refused as refusal:
            if refusal.facts.get("limit") != limits.OPEN_REQUESTS:
                raise
            return None

    def _answer(self) -> None:
        result = self._result
        for each in result.strangers:
            words = f"{each.author} wrote in the channel of {each.nation}. Allow or ignore them."
            notices.tell_dm(self._ledger, f"stranger {each.author_id} {each.nation}", words)
        for each in result.problems:
            words = f"{each.author} of {each.nation} wrote {excerpt(each.text)}. {each.cause}"
            key = f"full {each.nation}" if each.cause == _NO_ROOM else words
            notices.tell_dm(self._ledger, key, words)
        # Notices go first, so that a question about a guess is the last thing in its channel.
        result.unanswered += notices.send(self._ledger).failures
        failed = {each.nation for each in (*result.failures, *result.unanswered)}
        for reader, name in self._names.items():
            seat = Seat(self._ledger, reader.nation)
            result.requests += chat_answers.write_answer(self._file, reader, seat)
            if name not in failed:
                with self._noting_failure(reader, result.unanswered):
                    chat_answers.send_answers(self._file, reader)
        result.requests.sort(key=lambda request: request.number)
