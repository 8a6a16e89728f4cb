"""The slash commands that only read. Each one's docstring is its description in Discord."""

from collections.abc import Callable

from discord import Interaction, app_commands
from discord.app_commands import Choice, CommandTree, Range, describe

from ..campaign.gate import Player
from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..core.basics.page import Readable
from .answering import Answerer, Message, Text, attached, shown
from .suggesting import matching

Month = Range[int, 0, 1_000_000]
Name = Range[str, 1, 100]
_MONTH = "As it was at the end of that month"


def add_commands(tree: CommandTree, answerer: Answerer) -> None:
    async def read(interaction: Interaction, reading: Callable[[Seat], Readable]) -> None:
        def work(player: Player) -> list[Message]:
            with player.reading() as seat:
                return shown(reading(seat))

        await answerer.as_player(interaction, work)

    async def places(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await answerer.suggest(
            interaction, typed, lambda seat: matching(typed, seat.completions())
        )

    async def quantities(interaction: Interaction, typed: str) -> list[Choice[str]]:
        place = interaction.namespace.place
        return await answerer.suggest(
            interaction, typed, lambda seat: matching(typed, seat.quantities(_own(seat, place)))
        )

    @tree.command()
    @describe(month=_MONTH)
    async def sheet(interaction: Interaction, month: Month | None = None) -> None:
        """Your nation's sheet"""
        await read(interaction, lambda seat: seat.sheet(month=month))

    @tree.command()
    @describe(
        month="That month's report, instead of the latest",
        since="Been away? Catch up from that month, in one message",
    )
    async def report(
        interaction: Interaction, month: Month | None = None, since: Month | None = None
    ) -> None:
        """Your nation's report for the day"""
        if since is None:
            await read(interaction, lambda seat: seat.report(month=month).with_earlier_headlines())
        else:
            await read(interaction, lambda seat: seat.catch_up(since, month=month))

    @tree.command()
    @app_commands.rename(first="from", last="to")
    @describe(first="The first month to tell", last="The last month to tell")
    async def history(
        interaction: Interaction, first: Month | None = None, last: Month | None = None
    ) -> None:
        """Your nation's story, month by month"""
        await read(interaction, lambda seat: seat.history(from_month=first, to_month=last))

    @tree.command()
    @describe(quantity="Such as food", place="One of your places", month="In that month")
    @app_commands.autocomplete(quantity=quantities, place=places)
    async def why(
        interaction: Interaction,
        quantity: Name,
        place: Name | None = None,
        month: Month | None = None,
    ) -> None:
        """How a number came about, with the working"""
        await read(interaction, lambda seat: seat.why(_own(seat, place), quantity, month=month))

    @tree.command()
    @describe(place="One of your places")
    @app_commands.autocomplete(place=places)
    async def prices(interaction: Interaction, place: Name | None = None) -> None:
        """What things cost today, and which you can afford"""
        await read(interaction, lambda seat: seat.rules(place=_own(seat, place)))

    @tree.command()
    @describe(topic="One part of the rules")
    async def rules(interaction: Interaction, topic: Name | None = None) -> None:
        """The game's tables and house rules"""
        await read(interaction, lambda seat: seat.rules(topic))

    @tree.command()
    @describe(number="Show the evidence in that dispute")
    async def disputes(
        interaction: Interaction, number: Range[int, 1, 1_000_000] | None = None
    ) -> None:
        """Your disputes, and how they stand"""
        await read(interaction, lambda seat: seat.evidence(number) if number else seat.disputes())

    @tree.command()
    @app_commands.rename(order="if")
    @describe(months="How far ahead to look", order="An order to try, such as: build mine")
    @app_commands.autocomplete(order=answerer.suggest_order)
    async def forecast(
        interaction: Interaction,
        months: Range[int, 1, Player.FORECAST_MONTHS] = 6,
        order: Text | None = None,
    ) -> None:
        """Your nation's odds in the coming months. It sends no order"""
        orders = [order] if order else []

        def work(player: Player) -> list[Message]:
            with player.forecasting(months, orders) as seat:
                return shown(seat.forecast(months=months, orders=orders))

        await answerer.as_player(interaction, work)

    @tree.command(name="map")
    @describe(month=_MONTH)
    async def map_(interaction: Interaction, month: Month | None = None) -> None:
        """The map, as your nation knows it"""

        def work(player: Player) -> list[Message]:
            with player.reading() as seat:
                known = seat.map(month=month)
                if known.is_blank:
                    raise Refused("The DM has put nothing on the map yet.")
                first, *rest = shown(known)
                return [Message(first.text, files={"map.png": known.png(), **first.files}), *rest]

        await answerer.as_player(interaction, work)

    @tree.command()
    async def chronicle(interaction: Interaction) -> None:
        """Your nation's whole history, as a web page to keep"""

        def work(player: Player) -> list[Message]:
            with player.chronicling() as seat:
                page = seat.chronicle()
            return attached("Save this, and open it in a browser.", "chronicle.html", page)

        await answerer.as_player(interaction, work)


def _own(seat: Seat, place: str | None) -> str:
    """The place that was given, or else the nation's name, which means its capital."""
    return place or seat.about().nation
