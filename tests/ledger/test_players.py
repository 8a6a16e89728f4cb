"""player: who plays a nation from now on."""

import pytest

from kingdoms_ledger import installed_rulesets
from tests.support.random_play import NATIONS, RandomPlay

NATION = NATIONS[0]


@pytest.mark.parametrize("rules", installed_rulesets())
def test_earlier_months_keep_their_player(start, rules):
    game = start(rules)
    game.given(*RandomPlay(game, 1).founding(), f"player {NATION} Lu", "advance")
    recorded = game.campaign.record(f"player {NATION} Kai Ito")
    assert recorded.suggestions[0].order == f"invite {NATION} --revoke"
    assert [game.sheet(NATION, month=month)["player"] for month in (0, 1)] == ["Lu", "Kai Ito"]
    assert "by Kai Ito" in game.text("sheet", NATION)
    assert "Kai" not in game.text("report", NATIONS[1])
    assert NATION in game.campaign.todo().no_orders


def test_a_secret_or_voided_change_is_not_on_the_sheet(realm):
    realm.given("player A Lu", "player A Kai --secret")
    assert [realm.sheet("A", dm=dm)["player"] for dm in (False, True)] == ["Lu", "Kai"]
    realm.campaign.overturn(5, why="a slip")
    assert realm.sheet("A")["player"] is None
