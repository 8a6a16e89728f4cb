"""The readings that the DM hands to players. They leave out secrets unless --dm is given."""

from pathlib import Path
from typing import Any

import click

from kingdoms_ledger import LedgerError, Malformed, Readable, render, save

from . import shared
from .output import show as print_result
from .output import tell
from .shared import campaign, whole_number


@click.command()
@click.argument("nation", required=False, shell_complete=shared.nations)
@shared.reads
@shared.dm
def show(nation: str | None, dm: bool, **when: Any) -> Readable:
    """A nation's sheet.

    Without a nation it is the campaign's, with every nation's totals, which is for the DM.
    """
    if nation is None:
        return campaign().overview(**when)
    sheet: Readable = campaign().sheet(nation, dm=dm, **when)
    return sheet


@click.command()
@click.argument("nation", shell_complete=shared.nations)
@shared.from_month
@shared.to_month
@shared.everything
@shared.times
@click.option("--monthly", is_flag=True, help="A table with one row a month, for charting.")
@shared.formats()
@shared.reads
@shared.dm
def history(
    nation: str, month: int | None, to_month: int | None, monthly: bool, times: bool, **given: Any
) -> Readable:
    """A nation's story, month by month."""
    story = campaign().history(nation, to_month=shared.earliest(month, to_month), **given)
    if monthly:
        return story.monthly()
    return story.with_times() if times else story


@click.command()
@click.argument("place", shell_complete=shared.places)
@click.argument("quantity")
@click.option(
    "--for",
    "nation",
    metavar="NATION",
    shell_complete=shared.nations,
    help="Whose page it is, if the place has changed hands.",
)
@shared.reads
@shared.dm
def why(place: str, quantity: str, **given: Any) -> Readable:
    """How a number came about in a month, with the working.

    For example: kingdoms why Camelot food --month 3
    """
    return campaign().why(place, quantity, **given)


@click.command()
@click.argument("nation", shell_complete=shared.nations)
@click.argument("m1", type=whole_number)
@click.argument("m2", type=whole_number)
@shared.reads
@shared.dm
def diff(nation: str, m1: int, m2: int, month: int | None, **given: Any) -> Readable:
    """What changed between the ends of two months."""
    shared.within(month, max(m1, m2), given["as_of"])
    return campaign().diff(nation, m1, m2, **given)


@click.command()
@click.argument("nation", required=False, shell_complete=shared.nations)
@click.option(
    "--each", is_flag=True, help="Write the public post and every nation's into the folder -o."
)
@click.option(
    "--since", type=whole_number, metavar="M", help="One short catch-up, from month M to now."
)
@shared.formats()
@shared.together(shared.json_option, shared.month, shared.as_of, shared.output, shared.dm)
def report(
    nation: str | None,
    each: bool,
    since: int | None,
    format: str,
    json: bool,
    output: str | None,
    **given: Any,
) -> None:
    """The day's post, ready to paste: the public one, or one nation's.

    It covers last month's orders and close, this month so far, and new corrections.
    """
    json = shared.wants_json(json)
    if since is not None:
        if each or nation is None:
            raise Malformed(f"--since is for one nation: report NATION --since {since}")
        found = campaign().catch_up(nation, since, **given)
        print_result(found, "json" if json else format, output)
        return
    if not each:
        print_result(campaign().report(nation, **given), "json" if json else format, output)
        return
    if nation or not output:
        raise Malformed("--each takes no nation and needs a folder: report --each -o posts")
    from . import post_files

    posts = campaign().reports(**given)
    try:
        Path(output).mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise LedgerError(
            f"Cannot make the folder {output}: {str(fault.strerror).lower()}."
        ) from None
    format = "json" if json and format == "text" else format
    files = post_files.files_for(Path(output), [post.nation for post in posts], format)
    for file, post in zip(files, posts, strict=True):
        save(file, render(post, format))
    shared.wrote(files, json)
    if given["month"] is None and given["as_of"] is None:
        for file in post_files.remove_stale(campaign(), Path(output), format, files):
            tell(f"Removed {file}, since no player's nation has that name now.")


@click.command()
@click.argument("nation", required=False, shell_complete=shared.nations)
@shared.together(shared.json_option, shared.month, shared.as_of, shared.output, shared.dm)
def chronicle(nation: str | None, json: bool, output: str | None, **given: Any) -> None:
    """One self-contained web page of a nation's history, for its player.

    For example: kingdoms chronicle Avalon -o avalon.html

    With --dm and no nation, it compares all nations.
    """
    if not output:
        raise Malformed("chronicle needs a file to write: add -o chronicle.html")
    save(output, campaign().chronicle(nation, **given))
    shared.wrote([Path(output)], shared.wants_json(json))


forecast_options = shared.together(
    click.option(
        "--months", type=whole_number, default="6", metavar="N", help="How far ahead. Default: 6."
    ),
    click.option(
        "--runs", type=whole_number, default="500", metavar="N", help="How often. Default: 500."
    ),
    click.option(
        "--if",
        "orders",
        multiple=True,
        metavar="ORDER",
        help="Compare the odds with this order, on the same dice. Repeatable.",
    ),
    shared.formats(but="csv"),
    shared.prints,
    shared.output,
)


@click.command()
@click.argument("nation", required=False, shell_complete=shared.nations)
@forecast_options
@shared.dm
def forecast(nation: str | None, **given: Any) -> Readable:
    """The odds for a nation's coming months. It records nothing.

    For example: kingdoms forecast Karrak --if "build Karrak crop-farm"

    Without a nation it gives each nation's main risk, from every secret, which is for the DM.
    """
    return campaign().forecast(nation, **given)
