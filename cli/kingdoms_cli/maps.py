"""The map's commands. `locate` is an order, so it comes with the game's verbs."""

from pathlib import Path
from typing import Any

import click

from kingdoms_ledger import Malformed, Readable, save

from . import shared
from .output import show
from .shared import campaign

map_options = shared.together(
    shared.json_option,
    shared.month,
    shared.as_of,
    click.option(
        "-o", "--output", type=click.Path(), metavar="FILE", help="Draw it: FILE.png or FILE.html."
    ),
)


def deliver(known: Any, json: bool, output: str | None) -> None:
    """List the map, or draw it in the file `output`."""
    if output is None:
        show(known, shared.format_for(json))
        return
    ending = Path(output).suffix.lower()
    if ending not in (".png", ".html"):
        raise Malformed("A map's file must end in .png or .html, as in: -o map.png")
    save(output, known.png() if ending == ".png" else known.html())
    shared.wrote([output], shared.wants_json(json))


@click.command()
@click.argument("nation", required=False, shell_complete=shared.nations)
@map_options
@shared.dm
def map(nation: str | None, json: bool, output: str | None, **given: Any) -> None:
    """The map as a nation knows it, or as everyone does.

    For example: kingdoms map Avalon --month 3 -o avalon.png
    """
    deliver(campaign().map(nation, **given), json, output)


@click.command("map-image", epilog="Whatever is drawn on the picture is public.")
@click.argument("file", type=click.Path(readable=False))
@shared.records
def map_image(file: str, **given: Any) -> Readable:
    """Put your own picture of the world behind the map.

    For example: kingdoms map-image world.png

    It takes a PNG, JPEG or WebP of up to 15 MB and 50 million pixels, and keeps it in the ledger.
    """
    return campaign().map_image(file, **given)
