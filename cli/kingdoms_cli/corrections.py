"""Correcting the ledger, and settling disputes."""

from typing import Any

import click

from kingdoms_ledger import Malformed, Readable

from . import shared
from .shared import DM_ONLY, campaign, whole_number

_entry = click.argument("n", type=whole_number)
_needs_why = click.option(
    "--why", required=True, metavar="TEXT", help="The reason, kept with the entry."
)
_replays = shared.together(
    shared.prints,
    _needs_why,
    click.option(
        "--dice",
        multiple=True,
        metavar="PURPOSE=FACES",
        help="Dice rolled at the table. Repeatable.",
    ),
    click.option("--dispute", type=whole_number, metavar="D", help="The dispute that this grants."),
    click.option("--force", is_flag=True, help="Let later orders lapse if they become impossible."),
    click.option(
        "--new-rules", is_flag=True, help="Accept what a newer version of the rules changes."
    ),
    shared.together(shared.by, shared.secret, shared.known_to, shared.ask_dice, shared.dry_run),
)


def _order(words: tuple[str, ...]) -> str | tuple[str, ...]:
    """One word is a quoted order; several came after --."""
    return words[0] if len(words) == 1 else words


@click.command(epilog=DM_ONLY)
@click.argument("n", type=whole_number, required=False)
@click.option(
    "--to",
    type=whole_number,
    metavar="N",
    help="Take back the command that holds entry N, and all since.",
)
@shared.records
def undo(n: int | None, **given: Any) -> Readable:
    """Take back the last standing command, whole.

    Again goes further back. With N, it refuses unless entry N is part of that command.
    """
    return campaign().undo(n, **given)


@click.command(epilog=DM_ONLY)
@shared.records
def redo(**given: Any) -> Readable:
    """Restore what the last undo took back."""
    return campaign().redo(**given)


@click.command(epilog=DM_ONLY)
@_entry
@click.argument("order", nargs=-1, metavar="[-- ORDER]")
@click.option("--with", "quoted", metavar="ORDER", help="The order that replaces it.")
@_replays
def overturn(n: int, order: tuple[str, ...], quoted: str | None, **given: Any) -> Readable:
    """Void or replace an old entry, and replay what followed on the same dice.

    It prints how the present changes. Try it with --dry-run first.

    \b
    kingdoms overturn 12 --why "never happened"
    kingdoms overturn 12 --why typo -- rule Avalon --gain "12 coal"
    kingdoms overturn 14 --why "it was a 19" --dice Camelot.event=19
    """
    if order and quoted is not None:
        raise Malformed("Give the new order once: after --with, or after --.")
    with campaign().reading_files():
        return campaign().overturn(n, _order(order) or quoted, **given)


@click.command(epilog=DM_ONLY)
@click.argument("order", nargs=-1, metavar="[ORDER]")
@click.option(
    "--file",
    type=shared.orders_file,
    metavar="FILE",
    help="A whole day's orders, as run takes them: all or none.",
)
@click.option(
    "--month", type=whole_number, metavar="M", help="Place it last before month M's close."
)
@click.option("--before", type=whole_number, metavar="N", help="Place it just before entry N.")
@_replays
def insert(order: tuple[str, ...], file: str | None, **given: Any) -> Readable:
    """Put a missed order into the past, and replay what followed on the same dice.

    \b
    kingdoms insert "build Camelot mine" --month 3 --why "a missed post"
    kingdoms insert --before 2 --why agreed -- house-rule events off
    kingdoms insert --month 3 --why "a missed day" --file day3.txt
    """
    orders = None if file is None else shared.orders_in(file, given["ask"])
    with campaign().reading_files():
        return campaign().insert(_order(order) if order else None, file=orders, **given)


@click.command(epilog=DM_ONLY)
@_entry
@shared.records
def hide(n: int, **given: Any) -> Readable:
    """Keep entry N from players, as if it had been --secret."""
    return campaign().hide(n, **given)


@click.command(epilog=DM_ONLY)
@_entry
@click.option(
    "--to",
    multiple=True,
    metavar="NATION",
    shell_complete=shared.nations,
    help="Only this nation finds out. Repeatable.",
)
@shared.records
def reveal(n: int, **given: Any) -> Readable:
    """Let players see a secret or hidden entry, as it is now worded."""
    return campaign().reveal(n, **given)


@click.group()
def dispute() -> None:
    """Open, show, dismiss or list disputes."""


@dispute.command("open", epilog=DM_ONLY)
@_entry
@click.option(
    "--by",
    "nation",
    required=True,
    metavar="NATION",
    shell_complete=shared.nations,
    help="Who contests it.",
)
@click.option("--claim", required=True, metavar="TEXT", help="What they say.")
@shared.prints
@shared.dry_run
def open_(n: int, **given: Any) -> Readable:
    """Record that a nation contests entry N."""
    return campaign().open_dispute(n, **given)


@dispute.command()
@click.argument("d", type=whole_number)
@shared.formats(but="csv")
@shared.reads
@shared.dm
def show(d: int, month: int | None, **given: Any) -> Readable:
    """The evidence, replayed, to paste to the nation that contests it."""
    evidence = campaign().evidence(d, **given)
    shared.within(month, evidence.dispute.month, given["as_of"])
    return evidence


@dispute.command(epilog=DM_ONLY)
@click.argument("d", type=whole_number)
@shared.together(shared.prints, _needs_why, shared.by, shared.dry_run)
def dismiss(d: int, **given: Any) -> Readable:
    """The ruling stands. To grant it instead, use overturn or insert with --dispute."""
    return campaign().dismiss_dispute(d, **given)


@dispute.command("list", epilog=DM_ONLY)
@shared.reads
def list_(**when: Any) -> Readable:
    """Every dispute, and how it stands."""
    return campaign().disputes(**when)
