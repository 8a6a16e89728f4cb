"""Importing is most of what a command costs, so a plain reading loads only what it uses."""

import subprocess
import sys
from importlib.util import find_spec

from kingdoms_ledger import Campaign

SHOW = """
import sys
from kingdoms_cli.main import run
assert run(["show", "Avalon", "--json"]) == 0
print(*sys.modules)
"""
OURS = [
    "access", "discord", "web",
    "campaign.commands", "campaign.forecasts",
    "core.engine.engine", "core.language.loose_lines",
    "ledger.adoption", "ledger.corrections", "ledger.recording", "ledger.requests", "ledger.safety",
    "reports.chronicle", "reports.html",
    "rulesets.tribes", "addons",
]  # fmt: skip
OTHERS = ["asyncio", "discord", "flask", "jinja2", "rich"]


def test_show_loads_nothing_that_records_corrects_guesses_or_serves():
    with Campaign.create("campaign.ledger", "Coast") as campaign:
        campaign.record("found Avalon --biome forest --government monarchy")
    shown = subprocess.run([sys.executable, "-c", SHOW], capture_output=True, text=True, check=True)
    loaded = set(shown.stdout.splitlines()[-1].split())
    unwanted = {*(f"kingdoms_ledger.{name}" for name in OURS), *OTHERS}
    assert all(map(find_spec, unwanted)), "a name in the lists above is out of date"
    assert "kingdoms_ledger.rulesets.crowns" in loaded
    assert loaded & unwanted == set()
