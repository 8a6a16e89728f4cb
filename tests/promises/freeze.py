"""Freezes a campaign of each game in a new folder: `python -m tests.promises.freeze FOLDER`.

What is already frozen is never touched. It stands for the ledgers that users hold.
"""

import io
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image

from kingdoms_ledger import installed_rulesets
from kingdoms_ledger.core import quote
from tests.support.game import Game
from tests.support.random_play import ADDONS, NATIONS, RandomPlay

FIXTURES = Path(__file__).parents[2] / "fixtures"


def correspond(table):
    """Requests of every status, with a treaty and a definition that are still at work."""
    campaign = table.game.campaign
    first, second = map(campaign.seat, table.nations()[:2])
    name = quote(first.about().nation)
    campaign.record(f'rule {name} --gain "9 amber" --why gift')
    table.attempt("record", f"rule {name} --add kiln --why gift")  # a tribe may have one already
    treaty = f'treaty {quote(second.about().nation)} --give "1 amber" --ally'
    lines = [treaty, treaty, treaty, "may we dig?", "is it cold?", "advance"]
    agreed, declined, withdrawn, _, answered, _ = first.submit("\n".join(lines), key="k").requests
    second.agree(agreed.number)
    second.decline(declined.number)
    first.withdraw(withdrawn.number)
    campaign.decline(answered.number, why="Very")
    for step in (campaign.accept, campaign.undo, campaign.accept):
        step()


def tell_a_story(table):
    """Use each standard part and each kind of request that came with format 3."""
    campaign = table.game.campaign
    first, second, third = map(campaign.seat, table.nations()[:3])
    one, other, horde = (quote(seat.about().nation) for seat in (first, second, third))
    campaign.run(f"""
        rule everyone --gain "20 amber" --why "a rich tide"
        rule {one} --lose "25% amber" --why tithe
        track {one} "Amber room" --months 6 --upkeep "1 amber" --then-gain "d4 amber"
        track {other} "The spy reports" --months 9 --secret
        define table tides --die 2d6 --row "2-6 Ebb" --row "7-12 Flood"
        draw tides {one}
        deadline 20:00 --zone Europe/Lisbon
        locate {one} 25 40.5
        house-rule player-names on
        house-rule offer-months 2
    """)
    for line in (f"npc {horde}", f"pause {horde}"):
        table.attempt("record", line)  # the random play may have done so already
    picture = io.BytesIO()
    Image.new("RGB", (64, 48), "tan").save(picture, "PNG")
    campaign.map_image(io.BytesIO(picture.getvalue()))
    bundle = f'treaty {other} --give "1 amber" plus treaty {other} --terms peace'
    second.agree(first.submit(bundle).requests[0].number)
    (message,) = second.submit(f"I would like an alliance with {first.about().nation}").requests
    (offer,) = (r for r in second.confirm(message.number).requests if r.status == "offered")
    first.agree(offer.number)
    campaign.reply(first.submit("when is the thaw?").requests[0].number, text="Soon")
    first.ready()
    campaign.accept()


def requests_of(campaign):
    found = (
        r for name in campaign.overview().nations for r in campaign.seat(name).requests().requests
    )
    return [[r.number, r.nation, r.text, r.status, r.entry] for r in found]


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
    correspond(table)
    tell_a_story(table)
    campaign.record("advance --anyway")
    for step in (campaign.undo, campaign.undo, campaign.redo):
        step()
    times = [{"month": 0}, {"month": month // 2}, {"as_of": uncorrected}, {}]
    expected = {
        "seal": campaign.export(folder / f"{rules}.jsonl").seal,
        "entries": campaign.verify().entries,
        "requests": requests_of(campaign),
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
