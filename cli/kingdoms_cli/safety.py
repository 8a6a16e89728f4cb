"""Seals, checks and copies."""

import click

from kingdoms_ledger import Campaign, Readable

from . import shared
from .output import show, tell
from .shared import DM_ONLY, campaign

_file = click.argument("file", type=click.Path(readable=False))
_HOLDS_SECRETS = "For the DM: the file holds every secret and all future dice."


@click.command()
@shared.together(shared.prints, shared.as_of, shared.output)
def seal(as_of: int | None) -> Readable:
    """A token for the whole history so far, safe to give to players."""
    return campaign().seal(as_of=as_of)


@click.command(epilog=DM_ONLY)
@click.option(
    "--seal", metavar="TOKEN", help="Also check that history up to this seal is unchanged."
)
@click.option("--rebuild", is_flag=True, help="Make the snapshots afresh instead of checking them.")
@shared.together(shared.prints, shared.output)
def verify(seal: str | None, rebuild: bool) -> Readable:
    """Check the hash chain, every die the ledger rolled, and every snapshot."""
    return campaign().verify(seal, rebuild=rebuild)


@click.command(epilog=_HOLDS_SECRETS)
@_file
@shared.json_option
def backup(file: str, json: bool) -> None:
    """Copy the ledger to a new file, safely, even while others write.

    The copy is a ledger too: try a what-if on it with -l FILE.
    """
    _done(copied := campaign().backup(file), json)
    if copied.damage:
        click.get_current_context().exit(1)


@click.command(epilog=DM_ONLY)
@click.argument("backup", type=click.Path(readable=False))
@shared.together(shared.json_option, shared.by, shared.dry_run)
def restore(backup: str, json: bool, by: str, dry_run: bool) -> None:
    """Go back to a backup, and keep the present file aside.

    For example: kingdoms restore march.ledger

    It works after a crash, while the site runs, and when the ledger is damaged or missing. Players
    are told which of their requests were lost.
    """
    path, progress = shared.ledger_path(), shared.progress()
    restored = Campaign.restore_from(backup, path, by=by, dry_run=dry_run, progress=progress)
    show(restored, shared.format_for(json), done=not dry_run)


@click.command(epilog=_HOLDS_SECRETS)
@_file
@shared.json_option
def export(file: str, json: bool) -> None:
    """Write the whole ledger to a new file, as JSON Lines."""
    _done(campaign().export(file), json)


@click.command("import", epilog=_HOLDS_SECRETS)
@_file
@shared.json_option
def import_(file: str, json: bool) -> None:
    """Make a new ledger from an export."""
    path = shared.ledger_path()
    with Campaign.import_from(file, path, progress=shared.progress()) as imported:
        tell(f"Imported into {path}. Both files hold every secret and all future dice. Its seal:")
        _done(imported.seal(), json)


def _done(result: Readable, json: bool) -> None:
    show(result, shared.format_for(json), done=True)
