"""The DM's day in one command."""

from typing import Any

import click

from . import shared
from .output import show
from .shared import DM_ONLY, campaign, whole_number


@click.command("next-month", epilog=DM_ONLY)
@click.option("--guesses", is_flag=True, help="Confirm the players' guesses for them first.")
@click.option(
    "--from",
    "from_month",
    type=whole_number,
    metavar="M",
    help="Refuse unless this is the current month.",
)
@click.option("--anyway", is_flag=True, help="Leave the orders that need you for next month.")
@click.option("--no-post", is_flag=True, help="Send nothing to Discord.")
@shared.together(shared.json_option, shared.why, shared.by, shared.dry_run)
def next_month(no_post: bool, json: bool, **given: Any) -> None:
    """Accept the requests, play the month, make a backup and post the reports.

    For example: kingdoms next-month --from 12

    The requests and the month are one command, which one undo takes back. If the backup or a post
    fails, the exit code is 1 and the month stays recorded.
    """
    played = campaign().next_month(post=not no_post, **given)
    show(played, shared.format_for(json))
    if played.failures:
        anyway = f"It is month {played.month} all the same, so do not give this command again."
        shared.exit_if_any([*played.failures, anyway])
