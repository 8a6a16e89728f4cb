"""The slash commands, the box and the buttons by which a player sends something."""

from discord import Interaction
from discord.app_commands import CommandTree, Range, describe

from ..campaign.gate import Player
from ..core.errors import Refused
from .answering import Answerer, Message, Text, shown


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
    @describe(entry="Its number in your history", claim="What you say is wrong")
    async def dispute(interaction: Interaction, entry: Range[int, 1, 10**9], claim: Text) -> None:
        """Ask the DM to look again at an entry"""

        def work(player: Player) -> list[Message]:
            with player.sending(claim) as seat:
                return shown(seat.open_dispute(entry, claim))

        await answerer.as_player(interaction, work, typed=claim)
