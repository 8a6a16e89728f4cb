"""What the players and the DM are told about deals that a guess cannot carry out."""

import sqlite3
from contextlib import closing

import pytest

from kingdoms_ledger import Campaign, Refused

EXPIRED = "request 1, an offer from Zembla, which expired when month 0 closed"


@pytest.fixture
def dm(realm):
    return realm.campaign


def send(dm, text, nation="A"):
    return dm.seat(nation).submit(text).requests[0]


@pytest.mark.parametrize("waits", ["", " --when-able"])
def test_a_deal_that_comes_a_month_late_is_explained_to_both(dm, waits):
    send(dm, f'trade A --give "2 food" --get "1 water"{waits}', "Zembla")
    dm.run("advance")
    late = send(dm, "deal sam!!")
    assert late.guess == []
    assert EXPIRED in late.reason
    assert EXPIRED in dm.inbox().requests[0].outcome
    assert "expired" not in send(dm, "what a month").reason
    dm.run("advance")
    assert "expired" not in send(dm, "deal").reason


def test_a_late_deal_is_still_explained_once_the_rest_is_confirmed(dm):
    send(dm, 'trade A --give "2 food"', "Zembla")
    dm.run("advance")
    message = send(dm, "deal! also build a mine please")
    assert message.guess == ["build A mine"]
    assert EXPIRED in message.reason
    assert EXPIRED in dm.inbox().requests[0].outcome
    dm.seat("A").confirm(message.number)
    assert EXPIRED in dm.seat("A").requests().requests[-1].reason
    assert EXPIRED in dm.inbox().requests[-1].outcome


def test_an_expired_offer_between_others_is_never_mentioned(realm, dm):
    realm.given("found Cor --biome forest --government monarchy")
    send(dm, 'trade Cor --give "2 food"', "Zembla")
    dm.run("advance")
    assert "expired" not in send(dm, "deal").reason


def test_a_player_is_told_that_an_offer_cannot_stay_open(dm):
    message = send(dm, "Zembla: 2 food for 1 water. Good until tomorrow.")
    assert message.guess == ['trade A Zembla --give "2 food" --get "1 water"']
    assert "An offer cannot be kept open" in message.reason
    assert "kept open" not in send(dm, "Zembla: 3 food for 1 water").reason


def test_only_the_dm_is_told_that_players_names_would_give_a_guess(realm, dm):
    realm.given("player Zembla @bjornagain")
    message = send(dm, "bjorn, 2 food for 1 water?")
    send(dm, "bjorn is a menace")
    assert "player-names" not in message.reason
    assert ["player-names" in each.outcome for each in dm.inbox().requests] == [True, False]
    realm.given("house-rule player-names on")
    assert dm.inbox().requests[0].guess == ['trade A Zembla --give "2 food" --get "1 water"']


@pytest.mark.parametrize("cut", [str, str.split])
def test_the_dms_reading_can_name_what_its_first_order_makes(realm, dm, cut):
    line = cut("settle Fernhollow --biome forest plus build Fernhollow crop farm --free")
    send(dm, "Twelve families go forth")
    with pytest.raises(Refused) as refused:
        dm.accept(1, line)
    assert "no kind" not in str(refused.value)
    realm.given('rule A --gain "99 lumber, 99 stone, 99 metal, 3 category" --why rich')
    assert [entry.order for entry in dm.accept(1, line).entries] == [
        "settle A Fernhollow --biome forest",
        "build Fernhollow crop-farm --free",
    ]


def test_the_house_rule_needs_a_release_that_knows_it(tmp_path):
    with Campaign.create(tmp_path / "t.ledger", "T") as campaign:
        campaign.record("house-rule player-names on")
    with closing(sqlite3.connect(tmp_path / "t.ledger")) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (3,)
