"""`advance` opens with what fell, grew, starved, ended or went unpaid."""

import pytest

from kingdoms_ledger import installed_rulesets, render
from tests.support.game import as_json
from tests.support.random_play import RandomPlay


def digest(game, order="advance"):
    return [(h["nation"], h["text"]) for h in as_json(game.campaign.record(order))["headlines"]]


def test_a_quiet_month_and_a_plain_order_have_no_digest(realm):
    assert digest(realm) == []
    assert digest(realm, "treaty A Zembla --ally") == []
    assert render(realm.campaign.record("advance")).startswith("#")


def test_the_digest_comes_first_and_tells_a_shared_event_once(realm):
    realm.given("advance", "treaty A Zembla --ally --until 1")
    assert render(realm.campaign.record("advance")).splitlines()[:4] == [
        "Headlines",
        "#8   Treaty 1 between A and Zembla has run its time, and ends.",
        "",
        "In full",
    ]


@pytest.mark.parametrize("rules", installed_rulesets())
def test_the_digest_has_every_change_of_size_and_no_routine(start, rules):
    game = start(rules)
    play = RandomPlay(game, rules)
    play.play(8)
    for _ in range(6):
        before = game.campaign.overview().standings
        done = game.campaign.record("advance --anyway")
        events = [event for entry in done.entries for event in entry.events]
        texts = {headline.text for headline in done.headlines}
        assert texts == {
            e.text for e in events if e.prominence == "headline" and e.text and e.nation
        }
        for old, new in zip(before, game.campaign.overview().standings, strict=True):
            if (old.sizes, old.status) != (new.sizes, new.status):
                assert new.name in {headline.nation for headline in done.headlines}, events


def test_a_project_that_stalls_or_ends_is_a_headline(realm):
    realm.given('track A Temple --months 3 --upkeep "900 metal"', "track Zembla Feast --months 1")
    stalled, ended = digest(realm)
    assert stalled[0] == "A"
    assert "stalls" in stalled[1]
    assert ended[0] == "Zembla"
    assert "Feast" in ended[1]
