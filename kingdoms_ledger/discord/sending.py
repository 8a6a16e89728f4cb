"""The slash commands, the box and the buttons by which a player sends something."""

from typing import Any

from discord import Interaction, InteractionType, TextStyle, ui
from discord.app_commands import CommandTree, Range, autocomplete, describe

from ..campaign.gate import Player
from ..core.basics.errors import Refused
from ..core.basics.page import Line
from ..reports.players.requests import Requests
from .answering import MOST_MESSAGES, Answerer, Message, Text, said, shown
from .buttons import press, with_buttons

_A_PAGE = MOST_MESSAGES - 1  # the last says how to get the next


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
                return shown(seat.about())

        await answerer.answer(interaction, work)

    @tree.command()
    @describe(text="An order, such as: build mine. Or plain words for the DM")
    @autocomplete(text=answerer.suggest_order)
    async def order(interaction: Interaction, text: Text) -> None:
        """Send the DM one order"""
        await _submit(interaction, answerer, text, key=str(interaction.id))

    @tree.command()
    async def orders(interaction: Interaction) -> None:
        """Open a box for several orders"""
        box = ui.Modal(title="Your orders", custom_id=f"orders:{interaction.id}")
        field: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id="text", style=TextStyle.paragraph, max_length=Player.CHARACTERS
        )
        box.add_item(ui.Label(text="One on each line", component=field))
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
        text = data["components"][0]["component"]["value"]
        # If Discord says that sending failed, the player sends the same box again.
        await _submit(interaction, answerer, text, key=data["custom_id"])
    elif interaction.type is InteractionType.component:

        def work(player: Player) -> list[Message]:
            with player.sending() as seat:
                return _answered(press(seat, interaction.user.id, data["custom_id"]), interaction)

        await answerer.as_player(interaction, work)


async def _submit(interaction: Interaction, answerer: Answerer, text: str, key: str) -> None:
    def work(player: Player) -> list[Message]:
        with player.sending(text) as seat:
            return _answered(seat.submit(text, key=key), interaction)

    await answerer.as_player(interaction, work, typed=text)


def _answered(result: Requests, interaction: Interaction) -> list[Message]:
    answer = with_buttons(result.requests, interaction.user.id)
    return answer if len(answer) <= MOST_MESSAGES else shown(result)


def _page(every: list[Message], page: int) -> list[Message]:
    pages = [every[first : first + _A_PAGE] for first in range(0, len(every), _A_PAGE)]
    if page >= len(pages):
        return pages[-1]
    return pages[page - 1] + said([Line(f"There are more. Try /requests with page {page + 1}.")])
