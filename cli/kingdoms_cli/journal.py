"""What the DM reads."""

from typing import Any

import click

from kingdoms_ledger import Readable

from . import shared
from .shared import DM_ONLY, campaign, whole_number


@click.command(epilog=DM_ONLY)
@shared.reads
def todo(**when: Any) -> Readable:
    """What needs your eye before the close.

    Who has given no orders, choices unclaimed, open disputes, and who is about to go short,
    each with an order that would mend it, or begin to.
    """
    return campaign().todo(**when)


@click.command(epilog=DM_ONLY)
@shared.everything
@click.option(
    "--for",
    "nation",
    metavar="NATION",
    shell_complete=shared.nations,
    help="Only entries that concern it.",
)
@shared.from_month
@shared.to_month
@click.option("--verb", default="", metavar="VERB", help="Only this kind of order.")
@click.option("--by", default="", metavar="NAME", help="Only what this person recorded.")
@click.option("--search", default="", metavar="TEXT", help="Only entries that hold these words.")
@click.option("--last", type=whole_number, metavar="N", help="Only the latest N.")
@shared.times
@shared.reads
def log(month: int | None, to_month: int | None, times: bool, **filters: Any) -> Readable:
    """The journal: each entry with its number."""
    found = campaign().log(to_month=shared.earliest(month, to_month), **filters)
    return found.with_times() if times else found


@click.command(epilog=DM_ONLY)
@click.argument("n", type=whole_number)
@shared.reads
def audit(n: int, month: int | None, as_of: int | None) -> Readable:
    """One entry: every revision, its dice, and who corrected it and why."""
    found = campaign().audit(n, as_of=as_of)
    shared.within(month, found.revisions[0].month, as_of)
    return found


@click.command(epilog=DM_ONLY)
@click.argument("topic", required=False, shell_complete=shared.places)
@click.option(
    "--place", metavar="PLACE", shell_complete=shared.places, help="Add today's prices there."
)
@click.option("--orders", is_flag=True, help="Print the homebrew as an orders file, to share.")
@shared.reads
def rules(topic: str | None, place: str | None, orders: bool, **given: Any) -> Readable:
    """The tables, costs and house rules in force.

    With a place as the topic: today's prices there, and which it can afford.
    """
    if not orders:
        return campaign().rules(topic, place=place, **given)
    if place or (topic or "homebrew").lower() != "homebrew":
        raise click.UsageError("--orders goes only with the topic homebrew.")
    return campaign().definitions(**given)
