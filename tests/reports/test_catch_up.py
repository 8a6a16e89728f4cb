"""A catch-up picks what matters, and always fits one Discord message."""

import pytest

from kingdoms_ledger import Refused, installed_rulesets, render
from kingdoms_ledger.reports.formats.discord import messages
from tests.support.cli import kingdoms
from tests.support.random_play import RandomPlay


def test_it_tells_old_headlines_and_how_the_stocks_moved(realm):
    realm.given("advance", "treaty A Zembla --ally", "advance --months 2")
    found = realm.campaign.seat("A").catch_up(1)
    assert "A and Zembla make treaty 1. They are allies." in [h.text for h in found.headlines]
    (food,) = (stock for stock in found.stocks if stock.quantity == "food")
    sheets = (realm.sheet("A", month=month)["settlements"][0] for month in (0, 3))
    assert [food.before, food.after] == [sheet["stock"]["food"] for sheet in sheets]
    assert "treaty" not in render(realm.campaign.catch_up("A", 2))
    assert kingdoms("report A --since 1").out == kingdoms("as A report --since 1").out


def test_one_rare_headline_outlasts_many_alike_and_long_notes(realm):
    realm.given("advance", 'rule A --lose "1 category" --why fire')
    long = "*_" * 200
    realm.campaign.run("\n".join([f"treaty A Zembla --terms {long}\nnote {long} --for A"] * 15))
    realm.given("advance")
    found = realm.campaign.seat("A").catch_up(1)
    assert len(messages(found.page())) == 1
    assert found.left_out > 20
    assert "A shrinks to a Hamlet." in [headline.text for headline in found.headlines]
    assert found.stocks[0].text == "Village → Hamlet"


@pytest.mark.parametrize("rules", installed_rulesets())
def test_it_fits_one_message_in_every_game(start, rules):
    play = RandomPlay(start(rules), rules)
    play.play(12)
    found = play.game.campaign.catch_up(play.nations()[0], 0)
    assert found.stocks
    assert len(messages(found.page())) == 1


def test_it_refuses_months_that_it_cannot_tell(realm):
    realm.given("advance --months 2")
    with pytest.raises(Refused, match="Month 9 has not been played"):
        realm.campaign.catch_up("A", 9)
    with pytest.raises(Refused, match="ends with month 1 cannot start in month 2"):
        realm.campaign.catch_up("A", 2, month=1)
