"""The promises that only a running campaign shows: a sheet's added parts, and the site's routes."""

import tempfile
from pathlib import Path

from tests.support.game import Game
from tests.support.random_play import ADDONS
from tests.web.visitor import Site

# It gives A a row in each list that a standard part adds to a sheet.
CROWNS = """
    house-rule events off
    house-rule sightings on
    house-rule march-months 0
    define good amber
    define building kiln --cost "1 amber" --upkeep "5 amber"
    found A --biome forest --government monarchy --stock "90 food, 90 water"
    found B --biome coastal --government monarchy --stock "90 food, 90 water"
    rule A --add kiln --why gift
    build B barracks --free
    treaty A B --give "1 food" --terms peace
    advance
    march B A
"""


def keys(path, value):
    yield path
    if isinstance(value, list):
        for item in value:
            yield from keys(f"{path}[]", item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from keys(f"{path}.{key}", item)


def sheets_and_site():
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "campaign.ledger"), "crowns", ADDONS)
        with game.given(CROWNS).campaign as campaign:
            sheet = game.sheet("A", dm=True)
            for part in campaign.sheet("A", dm=True).extra:
                yield from keys(f"sheet {part}", sheet[part])
            for route in Site(campaign).app.url_map.iter_rules():
                yield from routes(route)


def routes(route):
    """A route such as /<any(agree, decline):action> is one promise for each word."""
    words = route.rule.partition("<any(")[2].partition(")")[0]
    paths = [f"/{word.strip()}" for word in words.split(",")] if words else [route.rule]
    for method in route.methods & {"GET", "POST"}:
        yield from (f"route {method} {path}" for path in paths)
