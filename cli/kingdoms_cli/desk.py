"""The DM's desk: the whole campaign in a browser."""

import subprocess
from collections.abc import Callable
from functools import partial
from json import dumps
from pathlib import Path

import click

from kingdoms_fixtures import games
from kingdoms_ledger import LedgerError, run_desk

from . import shared
from .launcher import PROGRAM, how_to_use, write_launcher
from .output import show, tell, write

_PORT, _SITE_PORT = 8001, 8000


@click.command(epilog="For the DM: whoever has the desk's link can read every secret.")
@click.option("--port", type=int, default=_PORT, show_default=True, help="The desk's port.")
@click.option(
    "--site-port", type=int, default=_SITE_PORT, show_default=True, help="The players' port."
)
@click.option("--no-browser", is_flag=True, help="Print the link, and do not open it.")
@click.option("--launcher", is_flag=True, help="Only write a file to double-click next time.")
@click.option("--dry-run", is_flag=True, help="Only check the ledger and the two ports.")
@shared.json_option
def desk(
    port: int, site_port: int, no_browser: bool, launcher: bool, dry_run: bool, json: bool
) -> None:
    """Open the campaign in your browser, and run everything until Ctrl-C.

    For example: kingdoms desk

    It also runs the players' site, and the bot, collecting and the clock where you have set them
    up. If there is no ledger yet, its first page starts one. Port 0 takes any free port.
    """
    # A launcher keeps the ports, since a tunnel is aimed at one of them.
    ports = ["--port", str(port)] if port != _PORT else []
    ports += ["--site-port", str(site_port)] if site_port != _SITE_PORT else []
    if launcher:
        shared.campaign()  # this refuses if there is no ledger to open
        file = write_launcher(Path(shared.ledger_path()), ports, dry_run)
        said = f"A dry run: {file.name} was not written." if dry_run else how_to_use(file)
        as_json = dumps({"file": str(file), "dry_run": dry_run})
        write(f"{as_json if shared.wants_json(json) else said}\n", done=not dry_run)
        return
    run_desk(
        shared.ledger_path(),
        port=port,
        site_port=site_port,
        browser=not no_browser,
        samples=samples(),
        write_launcher=lambda ledger: how_to_use(write_launcher(ledger, ports)),
        ready=partial(show, format=shared.format_for(json)),
        warn=tell,
        dry_run=dry_run,
    )
    if not dry_run:
        tell("The desk has stopped.")


def samples() -> dict[str, Callable[[Path], None]]:
    return {game: partial(_play_sample, game) for game in games()}


def _play_sample(game: str, path: Path) -> None:
    """The demo takes over standard output while it plays, so it gets a process of its own."""
    command = [*PROGRAM, "-l", str(path.absolute()), "demo", "--rules", game]
    played = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if played.returncode:
        raise LedgerError(f"The sample could not be made. {played.stderr.strip()}")
