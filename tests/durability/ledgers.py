"""A ledger with every kind of row in it, and ways to look at one or to damage it."""

import json
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from kingdoms_ledger import Campaign
from tests.support.game import as_json

LEDGER = Path("campaign.ledger")
FOUNDING = """
found Avalon --biome forest --government monarchy --stock "900 food, 900 water"
found Bánh --biome coastal --government democracy --stock "900 food, 900 water"
"""


def play(path, months=2):
    """With 2 months: entries 1 to 16, in journal rows 1 to 22. Rows 14 to 19 are a replay."""
    with Campaign.create(path, "Trial", seed="s", by="DM") as campaign:
        campaign.run("house-rule events off" + FOUNDING, by="DM")
        campaign.record('rule Avalon --gain "10 coal" --why "a seam"', by="DM")
        campaign.record(f"advance --months {months}", by="DM")
        campaign.record(
            'roll 2d6+1 --for Bánh --why "it\'s -- \\"日本\\"..." --dice roll=3', by="DM"
        )
        campaign.record('note "soon undone"', by="DM")
        campaign.undo(by="DM")
        campaign.overturn(5, 'rule Avalon --gain "12 coal"', why="twelve", by="DM")
        campaign.open_dispute(5, "Avalon", "it was twenty", by="DM")
        campaign.record('rule Avalon --gain "1 metal" --why salvage', by="DM")
        campaign.record('note "the last word"', by="DM")


def contents(path=LEDGER):
    """All that a ledger says, but for the clock, once it has passed `verify`. None if absent."""
    if not Path(path).exists():
        return None
    with Campaign.open(path) as campaign:
        campaign.verify()
        entries = as_json(campaign.log(everything=True))["entries"]
        nations = campaign.overview().nations
        sheets = [as_json(campaign.sheet(nation)) for nation in nations]
        sent = [r for nation in nations for r in campaign.seat(nation).requests().requests]
    requests = [(request.number, request.text, request.status, request.entry) for request in sent]
    return [entry | {"recorded_at": None} for entry in entries], sheets, requests


def folder(path="."):
    return {file.name: file.read_bytes() for file in Path(path).iterdir() if file.is_file()}


def sql(script, path=LEDGER):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def query(statement, path=LEDGER):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


def rehashed(export):
    """An edited export with every hash made good again, as a careful forger would leave it."""
    header, *lines, end = map(json.loads, export.splitlines())
    digest = ""
    for line in lines:
        streams = [part for stream in sorted(line["events"].items()) for part in stream]
        digest = sha256("\n".join([digest, line["entry"], *streams]).encode()).hexdigest()
        line["hash"] = digest
    end["seal"] = f"{end['seal'].partition('-')[0]}-{digest[:32]}"
    return "".join(json.dumps(line) + "\n" for line in (header, *lines, end))
