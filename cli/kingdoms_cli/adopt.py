"""Bringing a running game in."""

import sys
from pathlib import Path
from typing import Any

import click

from . import shared
from .output import show


@click.command(epilog=shared.DM_ONLY)
@click.argument("file", required=False, type=click.Path(readable=False, allow_dash=True))
@click.option("--month", type=shared.whole_number, metavar="M", help="The month that it is in.")
@click.option("--template", is_flag=True, help="Print this game's columns, with a sample row.")
@shared.output
@shared.json_option
@shared.why
@shared.by
@shared.dry_run
def adopt(
    file: str | None,
    month: int | None,
    template: bool,
    output: str | None,
    json: bool,
    **given: Any,
) -> None:
    """Move a running game in from a spreadsheet.

    For example: kingdoms adopt old.csv --month 20 --dry-run

    FILE is CSV, with a row for each settlement, or for each nation in a game without them. Its
    numbers are those of month M after its opening. The ledger must have no nations yet.
    """
    if template and (file or month is not None):
        raise click.UsageError("--template takes no FILE or --month. To save it, add -o FILE.")
    if template:
        format = "json" if shared.wants_json(json) else "csv"
        show(shared.campaign().adoption_template(), format, output)
        return
    if file is None or month is None:
        raise click.UsageError("Give a FILE and --month M, the month that the game is in.")
    if output:
        raise click.UsageError("-o goes with --template.")
    sheet = sys.stdin.buffer if file == "-" else Path(file)
    adopted = shared.campaign().adopt(sheet, month, **given)
    show(adopted, "json" if shared.wants_json(json) else "text")
