import re

from kingdoms_ledger.rulesets.tribes import RULESET
from tests.support.cli import kingdoms


def test_the_command_that_the_page_points_to_explains_every_house_rule():
    kingdoms("init Plains --rules tribes")
    told = re.sub(r"\s+", " ", kingdoms("rules house-rules").out)
    assert not [r.name for r in RULESET.house_rules if f"{r.name} {r.default} {r.help}" not in told]


def test_the_demo_tells_the_story_that_it_narrates():
    told = kingdoms("demo --rules tribes").out
    assert "Highgrass is overrun" in told
    assert kingdoms("-l demo.ledger dispute list --json").json["disputes"][0]["status"] == "granted"
    before, after = (
        kingdoms(f"-l demo.ledger show Otterfolk --month {month} --json").json for month in (4, 5)
    )
    assert [sheet["settlements"][0]["level"] for sheet in (before, after)] == [0, 1]
