"""The one way that the bot answers: acknowledge, work in a thread, and reply in private."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from io import BytesIO
from typing import Any

import aiohttp
import discord
from msgspec import Struct

from ..campaign.gate import BAD_CERTIFICATE, Gate, Player
from ..campaign.seat import Seat
from ..core.basics.errors import KingdomsError, LedgerError, Refused
from ..core.basics.page import Block, Line, Readable
from ..reports.formats import render
from ..reports.formats.discord import messages
from .suggesting import order_lines

Text = discord.app_commands.Range[str, 1, Player.CHARACTERS]
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
NOT_JOINED = "You have no nation here. Ask the DM for a code, and type /join with it."
MOST_MESSAGES = 6  # outside its own server, a bot gets one answer and five follow-ups
_FILE_BYTES = 10 * 2**20
_SUGGESTING_SECONDS = 2  # Discord allows 3, and a suggestion cannot be deferred
_MOST_CHOICES = 25
_LONGEST_CHOICE = 100
_ANSWERED_ALREADY = 40060
_SLASH_COMMANDS = {
    "show": "sheet", "diff": "history", "dispute": "disputes", "submit": "order",
    "withdraw": "requests", "agree": "requests", "decline": "requests",
}  # fmt: skip

requests_made = ContextVar("requests_made", default=0)
"""How many HTTP requests this task has made. It shows when discord.py has tried one again."""


class Button(Struct, frozen=True):
    label: str
    custom_id: str


class Message(Struct, frozen=True):
    """One message of an answer. Only an answer's first message may have `files`."""

    text: str
    buttons: list[Button] = []
    files: dict[str, bytes] = {}


def said(page: Iterable[Block]) -> list[Message]:
    return [Message(text) for text in messages(page)]


def shown(result: Readable) -> list[Message]:
    """A result as messages, or as one attached file if it would take too many."""
    parts = said(result.page())
    if len(parts) <= MOST_MESSAGES:
        return parts
    return attached("That is long, so here it is as a file.", "answer.txt", render(result))


def attached(words: str, name: str, content: str) -> list[Message]:
    if len(data := content.encode()) > _FILE_BYTES:
        raise Refused("That is too large for Discord. Ask for fewer months, or ask the DM for it.")
    return [Message(words, files={name: data})]


class Answerer:
    """`warn` tells the DM of trouble. It is never given a code, a token or a player's words."""

    def __init__(self, gate: Gate, warn: Callable[[str], None]) -> None:
        self.gate, self._warn = gate, warn

    async def as_player(
        self,
        interaction: discord.Interaction,
        work: Callable[[Player], list[Message]],
        typed: str = "",
    ) -> None:
        def seated() -> list[Message]:
            if (player := self.gate.by_discord_user(interaction.user.id)) is None:
                raise Refused(NOT_JOINED)
            return work(player)

        await self.answer(interaction, seated, typed)

    async def answer(
        self, interaction: discord.Interaction, work: Callable[[], list[Message]], typed: str = ""
    ) -> None:
        """If the work fails, what was `typed` is given back, since Discord has cleared the box."""
        with self._delivering():
            await _acknowledge(interaction.response.defer(ephemeral=True, thinking=True))
            first, *rest = await asyncio.to_thread(self._attempt, work, typed)
            files = [discord.File(BytesIO(data), name) for name, data in first.files.items()]
            await interaction.edit_original_response(**_fields(first), attachments=files)
            for message in rest:
                await interaction.followup.send(**_fields(message), ephemeral=True)

    async def open_box(self, interaction: discord.Interaction, box: discord.ui.Modal) -> None:
        """Open a box to type in. Discord needs it at once, so the seat is checked on its return."""
        box.stop()  # as with a button, its id is enough
        with self._delivering():
            await _acknowledge(interaction.response.send_modal(box))

    @contextmanager
    def _delivering(self) -> Iterator[None]:
        try:
            yield
        except (*UNREACHABLE, RuntimeError) as fault:  # the last, if we hung up meanwhile
            self._warn(f"An answer did not reach a player: {cause_of(fault)}.")

    async def suggest(
        self, interaction: discord.Interaction, typed: str, names: Callable[[Seat], Iterable[str]]
    ) -> list[discord.app_commands.Choice[str]]:
        """The choices to offer while a player types. After an error there are none."""

        def find() -> list[str]:
            if (player := self.gate.by_discord_user(interaction.user.id)) is None:
                return []
            with player.suggesting(typed) as seat:
                return list(dict.fromkeys(names(seat)))

        with suppress(KingdomsError, TimeoutError):
            found = await asyncio.wait_for(asyncio.to_thread(find), _SUGGESTING_SECONDS)
            fitting = [name for name in found if 0 < len(name) <= _LONGEST_CHOICE][:_MOST_CHOICES]
            return [discord.app_commands.Choice(name=name, value=name) for name in fitting]
        return []

    async def suggest_order(
        self, interaction: discord.Interaction, typed: str
    ) -> list[discord.app_commands.Choice[str]]:
        return await self.suggest(interaction, typed, lambda seat: order_lines(seat, typed))

    def _attempt(self, work: Callable[[], list[Message]], typed: str) -> list[Message]:
        try:
            return work()
        except KingdomsError as refusal:
            if isinstance(refusal, LedgerError):
                self._warn(str(refusal.__cause__ or refusal))
            mend = refusal.best_mend
            hint = f" Try /{_SLASH_COMMANDS.get(mend.verb, mend.verb)}." if mend else ""
            page = [Line(f"{refusal}{hint}")]
        except Exception as fault:  # a fault in a game must not leave the player waiting
            self._warn(f"A player's command failed unexpectedly: {fault!r}")
            page = [Line("That could not be done. Tell the DM.")]
        if typed:
            page += Line("You typed:"), Line(typed)
        return said(page)


async def _acknowledge(response: Awaitable[object]) -> None:
    """Discord takes one acknowledgement only, so a repeated interaction raises an error here.

    Discord may also save ours and then answer with a fault, after which discord.py sends it again.
    Then it was our own first try that Discord took, and the command must go on.
    """
    before = requests_made.get()
    try:
        await response
    except discord.HTTPException as fault:
        if fault.code != _ANSWERED_ALREADY or requests_made.get() == before + 1:
            raise


def cause_of(fault: BaseException) -> str:
    """Why a call to Discord failed. The error's own text is left out, as it may hold a token."""
    if isinstance(fault, discord.HTTPException) and fault.code == _ANSWERED_ALREADY:
        return "the command was repeated, or a second copy of this bot got to it first"
    if isinstance(fault, discord.HTTPException):
        return f"Discord answered {fault.status}, with error {fault.code}"
    if isinstance(fault, aiohttp.ClientConnectorCertificateError):
        return f"Discord cannot be trusted, because {BAD_CERTIFICATE}"
    return "Discord cannot be reached"


def _fields(message: Message) -> dict[str, Any]:
    view = discord.ui.View()
    for each in message.buttons:
        view.add_item(discord.ui.Button(label=each.label, custom_id=each.custom_id))
    view.stop()  # a press is answered from its id alone, so nothing need be remembered
    return {
        "content": message.text,
        "view": view,
        "allowed_mentions": discord.AllowedMentions.none(),
    }
