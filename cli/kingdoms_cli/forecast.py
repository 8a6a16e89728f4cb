"""The odds for the coming months."""

from typing import Any

import click

from kingdoms_ledger import Readable

from . import shared
from .shared import whole_number

options = shared.together(
    click.option(
        "--months", type=whole_number, default="6", metavar="N", help="How far ahead. Default: 6."
    ),
    click.option(
        "--runs", type=whole_number, default="500", metavar="N", help="How often. Default: 500."
    ),
    click.option(
        "--if",
        "orders",
        multiple=True,
        metavar="ORDER",
        help="Compare the odds with this order, on the same dice. Repeatable.",
    ),
    shared.formats(but="csv"),
    shared.prints,
    shared.output,
)


@click.command()
@click.argument("nation", required=False, shell_complete=shared.nations)
@options
@shared.dm
def forecast(nation: str | None, **given: Any) -> Readable:
    """The odds for a nation's coming months. It records nothing.

    For example: kingdoms forecast Karrak --if "build Karrak crop-farm"

    Without a nation it gives each nation's main risk, from every secret, which is for the DM.
    """
    return shared.campaign().forecast(nation, **given)
