"""Freezes a campaign of each game in a new folder: `python -m tests.promises.freeze FOLDER`.

What is already frozen is never touched. It stands for the ledgers that users hold.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from kingdoms_ledger import installed_rulesets
from tests.support.game import Game
from tests.support.random_play import ADDONS, NATIONS, RandomPlay

FIXTURES = Path(__file__).parents[2] / "fixtures"


def freeze(folder, rules):
    table = RandomPlay(Game(folder / f"{rules}.ledger", rules, ADDONS), rules)
    campaign = table.game.campaign
    orders = [done.entries[0] for done in table.play(110) if len(done.entries) == 1]
    uncorrected, month = orders[-1].number, campaign.overview().month
    campaign.open_dispute(orders[-9].number, NATIONS[0], "That was never agreed")
    campaign.overturn(orders[-9].number, why="never agreed", dispute=1, force=True)
    campaign.overturn(orders[-5].number, "roll 2d6 --dice roll=3", why="a slip", force=True)
    late = campaign.insert('note "Bánh, 日本"', month=month - 1, why="a missed post").entries[1]
    campaign.hide(late.number)
    campaign.open_dispute(late.number, NATIONS[1], "Too late")
    campaign.dismiss_dispute(2, why="It was posted in time")
    campaign.record("advance")
    for step in (campaign.undo, campaign.undo, campaign.redo):
        step()
    times = [{"month": 0}, {"month": month // 2}, {"as_of": uncorrected}, {}]
    expected = {
        "seal": campaign.export(folder / f"{rules}.jsonl").seal,
        "entries": campaign.verify().entries,
        "sheets": [{"when": when, "sheet": s} for when in times for s in table.sheets(**when)],
    }
    text = json.dumps(expected).replace(' {"when"', '\n{"when"')  # a sheet a line
    (folder / f"{rules}.expected.json").write_text(text + "\n", "utf-8")
    campaign.close()


def freeze_all(folder):
    if folder.exists():
        sys.exit(f"{folder} exists, and what is frozen never changes. Name a new folder.")
    with tempfile.TemporaryDirectory() as scratch:  # a failure leaves no half-made folder
        for rules in installed_rulesets():
            freeze(Path(scratch), rules)
        shutil.copytree(scratch, folder)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    os.environ["KINGDOMS_USER"] = "DM"
    freeze_all(FIXTURES / sys.argv[1])
