"""Collecting what players wrote in Discord, and sending notices there."""

import os
from typing import Any

import click

from kingdoms_ledger import Malformed

from . import shared
from .output import show
from .shared import DM_ONLY, campaign


@click.command(epilog=DM_ONLY)
@click.option("--allow", multiple=True, metavar="NAME", help="Take that author for a player.")
@click.option("--ignore", multiple=True, metavar="NAME", help="Pass over that author's messages.")
@click.option(
    "--for",
    "nation",
    metavar="NATION",
    shell_complete=shared.nations,
    help="Allow or ignore them in that nation's channel only.",
)
@click.option("--save-token", is_flag=True, help="Keep the bot's token in the private file.")
@click.option("--forget-token", is_flag=True, help="Remove the saved token, and collect nothing.")
@shared.together(shared.dry_run_online, shared.json_option)
def collect(forget_token: bool, dry_run: bool, json: bool, **given: Any) -> None:
    """Turn what players wrote in their nations' Discord channels into requests.

    \b
    kingdoms collect
    kingdoms collect --allow ann --for Avalon

    The first time, it only marks where to start. It takes the bot's token from
    KINGDOMS_DISCORD_TOKEN or the private file, or else asks for it.
    """
    format = shared.format_for(json)
    if forget_token:
        if any(given.values()):
            raise Malformed("Give --forget-token by itself.")
        show(campaign().forget_token(dry_run=dry_run), format, done=not dry_run)
        return
    if given["nation"] and not (given["allow"] or given["ignore"]):
        raise Malformed("--for goes with --allow or --ignore.")
    # Whoever saves a token has a new one, so the one that is saved now will not do.
    is_new = given["save_token"] and not os.environ.get("KINGDOMS_DISCORD_TOKEN")
    setup = campaign().discord_setup()
    asks = setup.channels and (is_new or not setup.has_token)
    collected = campaign().collect(shared.ask_token() if asks else None, dry_run=dry_run, **given)
    show(collected, format, done=not dry_run)
    shared.exit_if_any(collected.troubles)


@click.command(epilog=DM_ONLY)
@click.argument("turn", required=False, type=click.Choice(["on", "off"], case_sensitive=False))
@shared.together(shared.dry_run_online, shared.json_option)
def notices(turn: str | None, dry_run: bool, json: bool) -> None:
    """Turn notices in Discord on or off, and send those that are due.

    For example: kingdoms notices on

    A player hears of an offer, a reply, and a deadline that is near. For notices of your own, set
    a webhook with channel --dm.
    """
    if turn:
        result = campaign().notices(turn == "on", dry_run=dry_run)
    else:
        result = campaign().send_notices(dry_run=dry_run)
    show(result, shared.format_for(json), done=not dry_run)
    shared.exit_if_any(result.troubles)
