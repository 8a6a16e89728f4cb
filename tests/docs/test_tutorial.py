"""A DM who follows the tutorial at the desk finds each button that it names."""

import re

from tests.desk.browsing import DeskVisitor
from tests.docs.test_manual import ROOT

TUTORIAL = " ".join((ROOT / "docs/tutorial.md").read_text("utf-8").split())


def test_the_tutorial_can_be_followed(tmp_path):
    dm, seen = DeskVisitor(path=tmp_path / "campaign.ledger"), []

    def press(page, label, answers=None):
        assert f"**{label.partition(':')[0]}**" in TUTORIAL
        assert all(typed in TUTORIAL for typed in (answers or {}).values())
        seen.extend([page, after := dm.press(page, label, answers)])
        return after

    page = press(dm.read("./"), "Start the campaign", {"name": "The Shattered Coast"})
    with dm.holder.campaign as campaign:
        for nation in ("Avalon", "forest", "monarchy"), ("Karrak", "mountains", "dictatorship"):
            answers = dict(zip(("q-nation", "q-biome", "q-government"), nation, strict=True))
            page = press(press(page, "Preview", answers), "Found it")
        for nation, post in {
            "Avalon": "We'd like a mine as a free building",
            "Karrak": "Can we send scouts into the hills?",
        }.items():
            page = press(dm.read("./"), "Add it", {"nation": nation, "post": post})
        page = press(page, "Send the reply: request 2")
        page = press(press(page, "Preview the month's close"), "Close month 0")
        assert "Avalon gets its mine" in dm.read("journal").text

        food = campaign.sheet("Karrak").stock["food"]
        ruling = {"line": 'rule Karrak --gain "4 food" --why "A good hunt"'}
        press(press(dm.read("order"), "Preview", ruling), "Record it")
        assert campaign.sheet("Karrak").stock["food"] == food + 4

        dm.holder.write_launcher = str
        shown = " ".join(
            page.text for page in [*seen, dm.read("setup"), dm.read("sheet?nation=Avalon")]
        )
    assert [name for name in re.findall(r"\*\*(.+?)\*\*", TUTORIAL) if name not in shown] == []
