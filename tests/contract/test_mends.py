"""Every order that `todo` suggests works as printed."""

import re

import pytest

from kingdoms_ledger import installed_rulesets
from tests.support.random_play import ADDONS, RandomPlay

TROUBLE = {
    "crowns": """
        found Poor --biome tundra --government monarchy --stock "0 stone"
        house-rule food-need 9,9,9,9,9
        rule Poor --remove housing --remove regulation --lose "1 free-buildings" --why test
    """,
    "civilization": """
        found Poor --discovery Music
        rule Poor --gain "1 keyed march, 1 keyed fortify, 3 fortification" --why test
    """,
    "tribes": """
        found Poor --kind nomadic --biome desert
        rule Poor --remove camp --why test
    """,
    "khalharum": """
        found Poor --bare --bp 0 --population 4000
        rule Poor --lose "9 mood" --why test
    """,
    "domain": "found Poor --hexes 1 --alignment CG",
}


@pytest.mark.parametrize("rules", sorted({*installed_rulesets()} - {"blank"}))  # it has no mends
def test_each_mend_passes_a_dry_run(start, rules):
    game = start(rules, ADDONS)
    play, tried = RandomPlay(game, 3), 0
    game.given(*play.founding(), TROUBLE[rules])
    for _ in range(4):
        game.given("advance")
        for _ in range(3):
            play.attempt("record", play.line())
        for mend in filter(None, (alert.mend for alert in game.campaign.todo().warnings)):
            assert not re.search(r"\b[A-Z]{4,}\b", mend), mend
            game.campaign.record(mend, dry_run=True)
            tried += 1
    assert tried
