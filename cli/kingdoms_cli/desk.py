"""The DM's desk: the whole campaign in a browser."""

from functools import partial

import click

from kingdoms_ledger import run_desk

from . import shared
from .output import show, tell


@click.command(epilog="For the DM: whoever has the desk's link can read every secret.")
@click.option("--port", type=int, default=8001, show_default=True, help="The desk's port.")
@click.option("--site-port", type=int, default=8000, show_default=True, help="The players' port.")
@click.option("--no-browser", is_flag=True, help="Print the link, and do not open it.")
@click.option("--dry-run", is_flag=True, help="Only check the ledger and the two ports.")
@shared.json_option
def desk(port: int, site_port: int, no_browser: bool, dry_run: bool, json: bool) -> None:
    """Open the campaign in your browser, and run everything until Ctrl-C.

    For example: kingdoms desk

    It also runs the players' site, and the bot, collecting and the clock where you have set them
    up. If there is no ledger yet, its first page starts one. Port 0 takes any free port.
    """
    run_desk(
        shared.ledger_path(),
        port=port,
        site_port=site_port,
        browser=not no_browser,
        ready=partial(show, format="json" if shared.wants_json(json) else "text"),
        warn=tell,
        dry_run=dry_run,
    )
    if not dry_run:
        tell("The desk has stopped.")
