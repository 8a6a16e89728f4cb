"""The DM's inbox."""

from typing import Any

import click

from kingdoms_ledger import Malformed, Readable

from . import shared
from .shared import DM_ONLY, campaign, whole_number


@click.command(epilog=DM_ONLY)
@shared.together(shared.prints, shared.output)
def inbox() -> Readable:
    """What players have sent, and what accepting each would do.

    For example: kingdoms inbox
    """
    return campaign().inbox()


class _WithReading(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would swallow the -- that parts the requests from the order."""
        if "--" in args:
            cut = args.index("--")
            args, ctx.meta["reading"] = args[:cut], args[cut + 1 :]
        return super().parse_args(ctx, args)


@click.command(cls=_WithReading, epilog=DM_ONLY)
@click.argument("requests", nargs=-1, type=whole_number, metavar="[R]... [-- ORDER]")
@click.option("--all", "every", is_flag=True, help="All that need no judgement of yours.")
@click.option("--guesses", is_flag=True, help="First confirm the guesses that inbox shows.")
@shared.together(shared.notifies, shared.records, shared.ask_dice)
def accept(requests: tuple[int, ...], every: bool, **given: Any) -> Readable:
    """Record the requests that work, and tell the players of those that do not.

    \b
    kingdoms accept --all
    kingdoms accept --all --guesses
    kingdoms accept 4 7
    kingdoms accept 5 -- note "The scout finds a ford" --for Avalon
    """
    if every == bool(requests):
        raise Malformed("accept needs either the requests' numbers or --all.", suggestion="inbox")
    words = click.get_current_context().meta.get("reading")
    order = words[0] if words and len(words) == 1 else words
    return campaign().accept(requests or None, order, **given)


@click.command(epilog=DM_ONLY)
@click.argument("requests", nargs=-1, required=True, type=whole_number, metavar="R...")
@click.option("--why", required=True, metavar="TEXT", help="The answer that the player reads.")
@shared.together(shared.notifies, shared.prints, shared.by, shared.dry_run)
def decline(requests: tuple[int, ...], **given: Any) -> Readable:
    """Say no to one request, or to several.

    For example: kingdoms decline 5 --why "The river is in flood"
    """
    return campaign().decline(requests, **given)


@click.command(epilog=DM_ONLY)
@click.argument("requests", nargs=-1, required=True, type=whole_number, metavar="R...")
@click.option("--text", default="", metavar="TEXT", help="The words that the player reads.")
@shared.together(shared.notifies, shared.prints, shared.by, shared.dry_run)
def reply(requests: tuple[int, ...], **given: Any) -> Readable:
    """Settle requests that need only words, or nothing.

    For example: kingdoms reply 5 --text "The pass is open until winter"
    """
    return campaign().reply(requests, **given)
