"""The slash commands, the box and the buttons by which a player sends something."""

import asyncio
from typing import Any

from discord import Interaction, InteractionType, TextStyle, ui
from discord.app_commands import CommandTree, Range, autocomplete, describe

from ..campaign.gate import Player
from ..core.basics.errors import KingdomsError, Refused
from ..core.basics.page import Line
from ..reports.players.requests import Requests
from .answering import MOST_MESSAGES, NOT_JOINED, Answerer, Message, Text, said, shown
from .buttons import behind, opens_a_box, press, with_buttons
from .changing import box_for, send_box

_A_PAGE = MOST_MESSAGES - 1  # the last says how to get the next
_BOX_SECONDS = 2  # Discord allows 3, and opening a box cannot be deferred
_WHAT_NEXT = [
    Line("Type /order and say what you want, in your own words. /orders opens a box for more."),
    Line("You are shown what was understood, and can say yes or change it."),
    Line("Nothing happens in the game until the DM accepts it."),
    Line("/sheet shows your nation, /report the latest news, and /prices what you can afford."),
    Line("/requests shows what you have sent, and any offers to you."),
    Line("Only you see these answers. /help shows this again."),
]


def add_commands(tree: CommandTree, answerer: Answerer) -> None:
    @tree.command()
    @describe(code="The code or the link that the DM gave you. Nobody else sees it")
    async def join(interaction: Interaction, code: Range[str, 1, 500]) -> None:
        """Take your nation's seat"""

        def work() -> list[Message]:
            player = answerer.gate.join(interaction.user.id, interaction.user.name, code)
            if player is None:
                raise Refused("That code opens nothing. Copy all of it, or ask the DM for another.")
            with player.reading() as seat:
                return said([*seat.about().page(), *_WHAT_NEXT])

        await answerer.answer(interaction, work)

    @tree.command(name="help")
    async def help_(interaction: Interaction) -> None:
        """How to play from here"""
        await answerer.as_player(interaction, lambda player: said(_WHAT_NEXT))

    @tree.command()
    @describe(text="What you want to do, in your own words, or a question for the DM")
    @autocomplete(text=answerer.suggest_order)
    async def order(interaction: Interaction, text: Text) -> None:
        """Tell the DM what you want, in your own words"""

        def work(player: Player) -> list[Message]:
            with player.sending(text) as seat:
                return _answered(seat.submit(text, key=str(interaction.id)), interaction)

        await answerer.as_player(interaction, work, typed=text)

    @tree.command()
    async def orders(interaction: Interaction) -> None:
        """Open a box for a longer message, in your own words"""
        box = ui.Modal(title="Your orders", custom_id=f"orders:{interaction.id}")
        field: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id="text", style=TextStyle.paragraph, max_length=Player.CHARACTERS
        )
        box.add_item(ui.Label(text="What do you want to do? Use your own words", component=field))
        await answerer.open_box(interaction, box)

    @tree.command()
    @describe(page="For when there are too many to show at once")
    async def requests(interaction: Interaction, page: Range[int, 1, 1_000] = 1) -> None:
        """What you have sent, and offers made to you"""

        def work(player: Player) -> list[Message]:
            with player.reading() as seat:
                found = seat.requests(from_month=max(seat.about().month - 1, 0), by_urgency=True)
                every = with_buttons(found.requests, interaction.user.id)
                return _page(every, page) if every else shown(found)

        await answerer.as_player(interaction, work)

    @tree.command()
    @describe(entry="Its number in your history", claim="What you say is wrong")
    async def dispute(interaction: Interaction, entry: Range[int, 1, 10**9], claim: Text) -> None:
        """Ask the DM to look again at an entry"""

        def work(player: Player) -> list[Message]:
            with player.sending(claim) as seat:
                return shown(seat.open_dispute(entry, claim))

        await answerer.as_player(interaction, work, typed=claim)


async def take_up(interaction: Interaction, answerer: Answerer) -> None:
    """Answer a filled box or a pressed button, even one that an earlier run of the bot showed."""
    data: Any = interaction.data
    if interaction.type is InteractionType.modal_submit:
        fields = (each["component"] for each in data["components"])
        values = {field["custom_id"]: field.get("value") or "" for field in fields}
        await _send_box(interaction, answerer, data["custom_id"], values)
    elif interaction.type is InteractionType.component and opens_a_box(data["custom_id"]):
        await _open_change(interaction, answerer, data["custom_id"])
    elif interaction.type is InteractionType.component:

        def work(player: Player) -> list[Message]:
            with player.sending() as seat:
                return _answered(press(seat, interaction.user.id, data["custom_id"]), interaction)

        await answerer.as_player(interaction, work)


async def _send_box(
    interaction: Interaction, answerer: Answerer, custom_id: str, values: dict[str, str]
) -> None:
    text = "\n".join(filter(None, values.values()))

    def work(player: Player) -> list[Message]:
        with player.sending(text) as seat:
            return _answered(send_box(seat, custom_id, values), interaction)

    await answerer.as_player(interaction, work, typed=text)


async def _open_change(interaction: Interaction, answerer: Answerer, custom_id: str) -> None:
    user = interaction.user.id

    def fill_in() -> ui.Modal:
        if (player := answerer.gate.by_discord_user(user)) is None:
            raise Refused(NOT_JOINED)
        with player.reading() as seat:
            return box_for(seat, *behind(seat, user, custom_id), key=interaction.id)

    try:
        box = await asyncio.wait_for(asyncio.to_thread(fill_in), _BOX_SECONDS)
    except (KingdomsError, TimeoutError) as fault:
        slow = Refused("That took too long to open. Press the button again.")
        refusal = fault if isinstance(fault, KingdomsError) else slow

        def refuse() -> list[Message]:
            raise refusal

        await answerer.answer(interaction, refuse)
    else:
        await answerer.open_box(interaction, box)


def _answered(result: Requests, interaction: Interaction) -> list[Message]:
    answer = with_buttons(result.requests, interaction.user.id)
    return answer if len(answer) <= MOST_MESSAGES else shown(result)


def _page(every: list[Message], page: int) -> list[Message]:
    pages = [every[first : first + _A_PAGE] for first in range(0, len(every), _A_PAGE)]
    if page >= len(pages):
        return pages[-1]
    return pages[page - 1] + said([Line(f"There are more. Try /requests with page {page + 1}.")])
