"""Reading channels with the bot's token, which is sent to ADDRESS and nowhere else."""

import os
import re
from datetime import datetime
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from ..core.basics.errors import Refused
from . import webhook
from .private_file import Private
from .webhook import NotSent

T = TypeVar("T")

ADDRESS = "https://discord.com/api/v10"
BAD_TOKEN = (
    "Discord does not accept that token. In the Developer Portal, open your application's Bot "
    "page, press Reset Token, and use the new one."
)
_PAGE = 100
_MESSAGE_CONTENT = 1 << 18 | 1 << 19  # the intent's two flags, for a large bot and a small one
_READING = 1 << 10 | 1 << 16  # the permissions View Channel and Read Message History
_WRITTEN_BY_HAND = 0, 19  # the types of an ordinary message and of a reply
_FORUMS = 15, 16


class DiscordUser(Struct):
    id: int
    username: str
    bot: bool = False


class _Reference(Struct):
    message_id: int = 0


class DiscordMessage(Struct):
    id: int
    type: int
    author: DiscordUser
    content: str
    timestamp: datetime
    edited_timestamp: datetime | None = None
    webhook_id: int | None = None
    mentions: list[DiscordUser] = []
    message_reference: _Reference | None = None
    attachments: list[object] = []
    message_snapshots: list[object] = []
    """What it forwards from elsewhere."""

    @property
    def is_from_a_person(self) -> bool:
        return self.type in _WRITTEN_BY_HAND and not (self.author.bot or self.webhook_id)

    @property
    def at(self) -> int:
        """When it was written or last edited, in milliseconds."""
        return round((self.edited_timestamp or self.timestamp).timestamp() * 1000)

    @property
    def replies_to(self) -> int:
        return self.message_reference.message_id if self.message_reference else 0

    @property
    def text(self) -> str:
        """Its words as people see them, with a name in place of each mention's id."""
        names = {str(user.id): user.username for user in self.mentions}
        return re.sub(
            r"<@!?(\d+)>", lambda found: f"@{names.get(found[1], found[1])}", self.content
        )


class _Team(Struct):
    owner_user_id: int


class _Application(Struct):
    id: int
    owner: DiscordUser
    flags: int = 0
    team: _Team | None = None


class _ChannelFacts(Struct):
    type: int
    last_message_id: int | None = None


def known_token(private: Private) -> str:
    """The token that the DM has put in the environment or saved, or "" if there is none."""
    return os.environ.get("KINGDOMS_DISCORD_TOKEN") or private.token


class ChannelReader:
    """Reads channels' messages as the bot.

    The constructor refuses if the token is wrong, or if the bot lacks the Message Content intent.
    """

    def __init__(self, token: str) -> None:
        if not re.fullmatch(r"[!-~]+", token):
            raise Refused(BAD_TOKEN)
        self._token, self._not_before = token, 0.0
        self.install_url = ""
        application = self._get("/oauth2/applications/@me", _Application)
        team = application.team
        self.owner = team.owner_user_id if team else application.owner.id
        self.install_url = (
            f"https://discord.com/oauth2/authorize?client_id={application.id}"
            f"&scope=bot+applications.commands&permissions={_READING}"
        )
        if not application.flags & _MESSAGE_CONTENT:
            raise Refused(
                "Discord would give the bot every message without its words, so nothing was "
                "collected. In the Developer Portal, open your application's Bot page, turn on "
                "Message Content Intent, and save."
            )

    def newest(self, channel: int) -> int:
        """The id of a channel's last message, or 0 if it has none."""
        if page := self._page(channel, "limit=1"):
            return page[0].id
        # A bot that may not read the history is given an empty list, and no error.
        facts = self._get(f"/channels/{channel}", _ChannelFacts)
        if facts.type in _FORUMS:
            raise NotSent(webhook.IN_A_FORUM)
        if facts.last_message_id:
            raise NotSent(
                "the bot lacks the permission Read Message History there. Open Edit Channel, "
                "Permissions, and allow it for the bot. If instead every message there was "
                "deleted, write anything in the channel"
            )
        return 0

    def messages_after(self, channel: int, after: int) -> list[DiscordMessage]:
        """Every later message in the channel, oldest first."""
        found: list[DiscordMessage] = []
        while True:
            page = self._page(channel, f"after={after}&limit={_PAGE}")
            later = sorted((each for each in page if each.id > after), key=lambda each: each.id)
            found += later
            if len(later) < _PAGE:
                break
            after = later[-1].id
        if not found:
            self.newest(channel)  # it raises if the channel only seems to be empty
        return found

    def _page(self, channel: int, query: str) -> list[DiscordMessage]:
        return self._get(f"/channels/{channel}/messages?{query}", list[DiscordMessage])

    def _get(self, path: str, shape: type[T]) -> T:
        webhook.wait_until(self._not_before)
        url, authorization = urlsplit(ADDRESS + path), f"Bot {self._token}"
        response = webhook.patiently(lambda: webhook.exchange("GET", url, None, authorization))
        self._not_before = response.not_before
        if response.status == 401:
            raise Refused(BAD_TOKEN)
        if response.status == 403 and self.install_url:
            raise NotSent(
                "the bot lacks the permission View Channel there. Open Edit Channel, Permissions, "
                "and add the bot. If it is not in your server yet, first add it with "
                f"{self.install_url} in a browser"
            )
        if response.status == 404 and self.install_url:
            raise NotSent("Discord no longer knows the channel. Set a webhook in another one")
        if response.status != 200:
            raise response.refusal()
        body = b"[]" if response.body.strip() == b"null" else response.body  # either means none
        try:
            return msgspec.json.decode(body, type=shape, strict=False)  # ids come as strings
        except msgspec.DecodeError:
            raise NotSent("the answer could not be understood") from None
