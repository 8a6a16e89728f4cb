"""The one way that the bot answers: acknowledge, work in a thread, and reply in private."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from typing import Any

import aiohttp
import discord
from msgspec import Struct

from ..campaign.gate import Gate, Player
from ..core.errors import KingdomsError, LedgerError, Refused
from ..core.page import Block, Line, Readable
from ..reports.formats import render
from ..reports.formats.discord import messages

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
NOT_JOINED = "You have no nation here. Ask the DM for a code, and type /join with it."
_MOST_MESSAGES = 6
_FILE_BYTES = 10 * 2**20
_SUGGESTING_SECONDS = 2  # Discord allows 3, and a suggestion cannot be deferred
_MOST_CHOICES = 25
_LONGEST_CHOICE = 100
_SLASH_COMMANDS = {"show": "sheet", "submit": "order", "dispute": "disputes"}


class Button(Struct, frozen=True):
    label: str
    custom_id: str


class Message(Struct, frozen=True):
    text: str
    rows: list[list[Button]] = []
    file: tuple[str, bytes] | None = None


def said(page: Iterable[Block]) -> list[Message]:
    return [Message(text) for text in messages(page)]


def shown(result: Readable) -> list[Message]:
    """As messages, or as a file if they would flood the screen."""
    parts = said(result.page())
    if len(parts) <= _MOST_MESSAGES:
        return parts
    return attached("That is long, so here it is as a file.", "answer.txt", render(result))


def attached(words: str, name: str, content: str) -> list[Message]:
    if len(data := content.encode()) > _FILE_BYTES:
        raise Refused("That is too large for Discord. Ask for fewer months, or ask the DM for it.")
    return [Message(words, file=(name, data))]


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
        try:
            # Discord takes one acknowledgement only, so a repeated interaction ends here.
            await interaction.response.defer(ephemeral=True, thinking=True)
            for message in await asyncio.to_thread(self._attempt, work, typed):
                await interaction.followup.send(message.text, ephemeral=True, **_extras(message))
        except UNREACHABLE as fault:
            self._warn(f"An answer did not reach a player: {cause_of(fault)}.")

    async def suggest(
        self, interaction: discord.Interaction, names: Callable[[Player], Iterable[str]]
    ) -> list[discord.app_commands.Choice[str]]:
        def find() -> list[str]:
            player = self.gate.by_discord_user(interaction.user.id)
            return list(dict.fromkeys(names(player))) if player else []

        with suppress(KingdomsError, TimeoutError):
            found = await asyncio.wait_for(asyncio.to_thread(find), _SUGGESTING_SECONDS)
            fitting = [name for name in found if 0 < len(name) <= _LONGEST_CHOICE][:_MOST_CHOICES]
            return [discord.app_commands.Choice(name=name, value=name) for name in fitting]
        return []

    def _attempt(self, work: Callable[[], list[Message]], typed: str) -> list[Message]:
        try:
            return work()
        except KingdomsError as refusal:
            if isinstance(refusal, LedgerError):
                self._warn(str(refusal.__cause__ or refusal))
            verb = refusal.suggestion.partition(" ")[0]
            hint = f" Try /{_SLASH_COMMANDS.get(verb, verb)}." if verb else ""
            page = [Line(f"{refusal}{hint}")]
        except Exception as fault:  # a fault in a game must not leave the player waiting
            self._warn(f"A player's command failed unexpectedly: {fault!r}")
            page = [Line("That could not be done. Tell the DM.")]
        if typed:
            page += Line("You typed:"), Line(typed)
        return said(page)


def cause_of(fault: BaseException) -> str:
    """Never the fault's own text, which may hold an address with a token in it."""
    if isinstance(fault, discord.HTTPException):
        return f"Discord answered {fault.status}, with error {fault.code}"
    return "Discord cannot be reached"


def _extras(message: Message) -> dict[str, Any]:
    extras: dict[str, Any] = {"allowed_mentions": discord.AllowedMentions.none()}
    if message.file:
        extras["file"] = discord.File(BytesIO(message.file[1]), message.file[0])
    if message.rows:
        view = extras["view"] = discord.ui.View()
        for row, buttons in enumerate(message.rows):
            for each in buttons:
                view.add_item(
                    discord.ui.Button(label=each.label, custom_id=each.custom_id, row=row)
                )
        view.stop()  # a press is answered from its id alone, so nothing need be remembered
    return extras
