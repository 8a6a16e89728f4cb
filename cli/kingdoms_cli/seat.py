"""`kingdoms as NATION …`: exactly what that player may get. It reaches only their seat."""

import re
import sys
from typing import Any

import click

from kingdoms_ledger import KingdomsError, Malformed, Readable, Seat, save

from . import shared
from .maps import deliver, map_options
from .output import shell_word, write
from .players import forecast_options
from .shared import whole_number

_request = shared.together(click.argument("r", type=whole_number), shared.sends)


def seat() -> Seat:
    return shared.campaign().seat(click.get_current_context().meta["seat"])


class _AsNation(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        ctx.meta["seat"] = nation = ctx.params["nation"]
        try:
            return super().invoke(ctx)
        except KingdomsError as refusal:
            if refusal.suggestion and "campaign" in ctx.meta:
                refusal.suggestion = f"as {shell_word(nation)} {refusal.suggestion}"
            raise


def _places(context: click.Context, parameter: click.Parameter, incomplete: str) -> list[str]:
    nation = context.parent.params.get("nation") if context.parent else None
    return shared.completing(
        context, incomplete, lambda opened: opened.seat(nation or "").completions()
    )


@click.group("as", cls=_AsNation)
@click.argument("nation", shell_complete=shared.nations)
def as_(nation: str) -> None:
    """Read or send as one nation's player.

    For example: kingdoms as Avalon why Camelot food

    Whatever it prints, errors too, is safe to pass on to that player.
    """


@as_.command()
@shared.reads
def show(**when: Any) -> Readable:
    """The nation's sheet."""
    sheet: Readable = seat().sheet(**when)
    return sheet


@as_.command()
@shared.together(shared.from_month, shared.to_month, shared.everything, shared.times)
@click.option("--monthly", is_flag=True, help="A table with one row a month, for charting.")
@shared.formats()
@shared.reads
def history(
    month: int | None, to_month: int | None, monthly: bool, times: bool, **given: Any
) -> Readable:
    """The nation's story, month by month."""
    story = seat().history(to_month=shared.earliest(month, to_month), **given)
    if monthly:
        return story.monthly()
    return story.with_times() if times else story


@as_.command()
@click.argument("place", shell_complete=_places)
@click.argument("quantity")
@shared.reads
def why(place: str, quantity: str, **when: Any) -> Readable:
    """How a number came about in a month, with the working."""
    return seat().why(place, quantity, **when)


@as_.command()
@click.argument("m1", type=whole_number)
@click.argument("m2", type=whole_number)
@shared.together(shared.prints, shared.as_of, shared.output)
def diff(m1: int, m2: int, as_of: int | None) -> Readable:
    """What changed between the ends of two months."""
    return seat().diff(m1, m2, as_of=as_of)


@as_.command()
@click.option(
    "--since", type=whole_number, metavar="M", help="One short catch-up, from month M to now."
)
@shared.formats()
@shared.reads
def report(since: int | None, **when: Any) -> Readable:
    """The day's post, or a catch-up on several months."""
    return seat().report(**when) if since is None else seat().catch_up(since, **when)


@as_.command()
@shared.together(shared.json_option, shared.month, shared.as_of, shared.output)
def chronicle(json: bool, output: str | None, **when: Any) -> None:
    """One self-contained web page of the nation's history."""
    if not output:
        raise Malformed("chronicle needs a file to write: add -o chronicle.html")
    page = seat().chronicle(**when)
    if output == "-":
        write(page, for_console=False)
    else:
        save(output, page)
        shared.wrote([output], shared.wants_json(json))


@as_.command("map")
@map_options
def map_(json: bool, output: str | None, **when: Any) -> None:
    """The map as the nation knows it."""
    deliver(seat().map(**when), json, output)


@as_.command()
@click.argument("topic", required=False, shell_complete=_places)
@click.option("--place", metavar="PLACE", shell_complete=_places, help="Add today's prices there.")
@shared.reads
def rules(topic: str | None, **given: Any) -> Readable:
    """The rules, and prices at the nation's own places.

    With a place as the topic: what things cost there, and which it can afford.
    """
    return seat().rules(topic, **given)


@as_.command()
@forecast_options
def forecast(**given: Any) -> Readable:
    """The odds for the coming months, from what the player knows."""
    return seat().forecast(**given)


class _TakesText(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would take text that starts with a dash, as "- build mine" does, for an option."""
        texts = [] if "--" in args else [arg for arg in args if re.match(r"-[^=]*\s", arg)]
        if texts:
            args = [*(arg for arg in args if arg not in texts), "--", *texts]
        return super().parse_args(ctx, args)


@as_.command(cls=_TakesText)
@click.argument("text")
@shared.sends
def submit(text: str) -> Readable:
    """Send orders, typed exactly or in your own words. TEXT may be - for standard input.

    For example: kingdoms as Avalon submit "build mine else build farm"
    """
    return seat().submit(sys.stdin.buffer if text == "-" else text)


@as_.command()
@click.option(
    "--from",
    "from_month",
    type=whole_number,
    default="0",
    metavar="M",
    help="Leave out those settled before month M.",
)
@shared.together(shared.prints, shared.output)
def requests(from_month: int) -> Readable:
    """The nation's requests, and offers made to it."""
    return seat().requests(from_month=from_month)


@as_.command()
@_request
def confirm(r: int) -> Readable:
    """Say yes to the guess at what request R means.

    For example: kingdoms as Avalon confirm 4
    """
    return seat().confirm(r)


@as_.command()
@_request
def withdraw(r: int) -> Readable:
    """Take back request R."""
    return seat().withdraw(r)


@as_.command()
@_request
def agree(r: int) -> Readable:
    """Say yes to offer R."""
    return seat().agree(r)


@as_.command()
@_request
def decline(r: int) -> Readable:
    """Say no to offer R."""
    return seat().decline(r)


@as_.command()
@click.option("--off", is_flag=True, help="Take it back: more is coming.")
@shared.sends
def ready(off: bool) -> Readable:
    """Tell the DM that this is all from the nation this month.

    For example: kingdoms as Avalon ready
    """
    return seat().ready(off=off)


@as_.group()
def dispute() -> None:
    """Open, show or list the nation's disputes."""


@dispute.command("open")
@click.argument("n", type=whole_number)
@click.option("--claim", required=True, metavar="TEXT", help="What the player says.")
@shared.sends
def open_(n: int, claim: str) -> Readable:
    """Contest entry N."""
    return seat().open_dispute(n, claim)


@dispute.command("show")
@click.argument("d", type=whole_number)
@shared.formats(but="csv")
@shared.together(shared.prints, shared.as_of, shared.output)
def evidence(d: int, as_of: int | None) -> Readable:
    """The evidence, replayed."""
    return seat().evidence(d, as_of=as_of)


@dispute.command("list")
@shared.together(shared.prints, shared.as_of, shared.output)
def list_(as_of: int | None) -> Readable:
    """The nation's disputes, and how they stand."""
    return seat().disputes(as_of=as_of)
