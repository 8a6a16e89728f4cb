"""Who wrote in a nation's channel, and which of their messages may become requests."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from ..core.basics.errors import Refused
from ..core.basics.messages import Option
from ..core.basics.text import excerpt, listing
from ..reports.dm.collected import ChannelMessage
from .discord_api import DiscordMessage
from .invitations import with_code
from .private_file import Founding, Mailbox, Private

AuthorRole = Literal["player", "stranger", "passed over"]
_CODE = re.compile(r"\b[a-z2-7]{32}\b", re.IGNORECASE)
_PASTED_COMMAND = re.compile(r"\A/order\s+(text:\s*)?")


def role_of(author: int, mailbox: Mailbox, private: Private, owner: int = 0) -> AuthorRole:
    """Whether an author is a player, a stranger, or someone to pass over.

    The DM's decision about them comes first. `owner` is the bot's owner, who is usually the DM.
    """
    if author in mailbox.allowed:
        return "player" if mailbox.allowed[author] else "passed over"
    if author == owner:
        return "passed over"
    seats = (each for each in private.invitations if each.to == mailbox.reader)
    return "player" if any(author in each.discord_users for each in seats) else "stranger"


def words_of(message: DiscordMessage, private: Private) -> str:
    """What a message says. An invitation's code is a password, so it is left out.

    Discord may post a pasted slash command as ordinary text, which is how a code gets there.
    """
    text = _PASTED_COMMAND.sub("", message.text.strip())
    return _CODE.sub(lambda at: "(code)" if with_code(private, at[0].lower()) else at[0], text)


def described(mailbox: Mailbox, message: int, nation: str, cause: str = "") -> ChannelMessage:
    pending = mailbox.pending[message]
    author = mailbox.authors[pending.author]
    return ChannelMessage(nation, author, str(pending.author), pending.text, cause)


def from_strangers(private: Private, names: Mapping[Founding, str]) -> Iterator[ChannelMessage]:
    for mailbox in (each for each in private.mailboxes if each.reader in names):
        for number, pending in mailbox.pending.items():
            if role_of(pending.author, mailbox, private) == "stranger":
                yield described(mailbox, number, names[mailbox.reader])


def decide(
    mailboxes: Iterable[Mailbox], names: Mapping[Founding, str], author: str, allowed: bool
) -> None:
    """Allow or ignore someone who has written in these channels, by their username or their id."""
    wanted, mailboxes = author.strip().removeprefix("@").casefold(), list(mailboxes)
    found = [
        (mailbox, person)
        for mailbox in mailboxes
        for person, name in mailbox.authors.items()
        if wanted in (name.casefold(), str(person))
    ]
    if not found:
        seen = sorted({name for mailbox in mailboxes for name in mailbox.authors.values()})
        others = f"These people have: {listing(seen)}." if seen else "Collect once they have."
        raise Refused(
            f"Nobody called {excerpt(author)} has been seen to write there. {others}",
            kind="unknown",
        )
    if len(people := {person for _, person in found}) > 1:
        ids = listing(map(str, sorted(people)), "or")
        raise Refused(f"Several people have had that name. Give an id: {ids}.", kind="ambiguous")
    if allowed and found[1:]:
        nations = listing(names[mailbox.reader] for mailbox, _ in found)
        raise Refused(
            f"{excerpt(author)} has written in the channels of {nations}. Add ",
            Option("for"),
            " and the nation that they play.",
            kind="ambiguous",
        )
    for mailbox, person in found:
        mailbox.allowed[person] = allowed
