"""The quicker methods for a large nation must tell exactly what the plain ones do."""

import pytest

from kingdoms_ledger import render
from kingdoms_ledger.core.contract.ruleset import facts_of_place
from kingdoms_ledger.ledger.replay.point_in_time import PointInTime
from kingdoms_ledger.reports.telling import fact_tracker
from kingdoms_ledger.rulesets.crowns.ruleset import Crowns
from tests.support.game import now
from tests.support.random_play import ADDONS, EVERY_GAME, RandomPlay

GIFT = "rule A --add crop-farm --why gift"


def told(campaign, monkeypatch, many_facts):
    monkeypatch.setattr(fact_tracker, "MANY_FACTS", many_facts)
    pages = [
        campaign.history(nation, dm=dm)
        for nation in campaign.overview().nations
        for dm in (False, True)
    ]
    return [render(page, "json") for page in (*pages, *campaign.reports())]


def assert_excerpts_change_nothing(campaign, monkeypatch):
    assert told(campaign, monkeypatch, 0) == told(campaign, monkeypatch, 10**9)


@pytest.mark.parametrize("seed", range(2))
def test_excerpts_tell_random_play_as_the_whole_nation_does(start, monkeypatch, seed):
    game = start("crowns", ADDONS)
    RandomPlay(game, seed).play(80)
    assert_excerpts_change_nothing(game.campaign, monkeypatch)


def test_excerpts_miss_nothing_that_follows_from_buildings_or_the_campaign(realm, monkeypatch):
    realm.given(f"""
        define good planks
        rule A --gain "2 category, 50 lumber" --why gift
        settle A Second --biome forest --stock "9 food"
        rule A --add barracks --add camp --add "lit camp" --why gift
        advance
        {GIFT}
        rule A --add fortress --why gift
        rule A --gain "1 food-need" --why cooks
        rule Second --add hub --why gift
        send Second A "2 food"
        rule A --gain "3 planks" --add mine --why gift --secret
        house-rule water-dc-cap off --secret
        {GIFT}
        rule A --remove crop-farm --why fire
        {GIFT}
    """)
    assert_excerpts_change_nothing(realm.campaign, monkeypatch)


def test_a_large_nations_buildings_are_not_listed_after_every_entry(realm, monkeypatch):
    realm.campaign.run(f"{GIFT}\n" * 200)
    describe, listed = Crowns.describe, []

    def counting(view, nation):
        listed.extend(town for town in nation.settlements.values() if len(town.buildings) > 100)
        return describe(view, nation)

    monkeypatch.setattr(Crowns, "describe", staticmethod(counting))
    last = realm.campaign.history("A").entries[-1]
    assert [change.text for change in last.changes] == ["gains crop-farm-200 (level 1)"]
    assert len(listed) == 1


def test_a_game_built_on_another_does_not_inherit_its_excerpts(realm, monkeypatch):
    class Counted(Crowns):
        def facts(self, view, nation):
            facts = super().facts(view, nation)
            for town in nation.settlements.values():
                facts[town.id]["roofs"] = len(town.buildings)
            return facts

    realm.given(GIFT, GIFT)
    monkeypatch.setattr(now(realm.campaign).view().ruleset, "__class__", Counted)
    assert_excerpts_change_nothing(realm.campaign, monkeypatch)
    assert realm.campaign.why("A", "roofs").closing == 3


@pytest.mark.parametrize(("rules", "addons"), [game for game in EVERY_GAME if game.values[1]])
def test_one_places_facts_are_those_that_the_whole_nation_gives_it(start, rules, addons):
    game = start(rules, addons)
    RandomPlay(game, 1).play(5)
    view = now(game.campaign).view()
    for part in view.parts():
        state = view.state_in(part, view.world.nations[0])
        for place in view.world.things:
            whole = part.facts(view, state).get(place, {})
            assert list(facts_of_place(part, view, state, place).items()) == list(whole.items())


def test_the_reports_of_all_nations_share_their_replays(realm, monkeypatch):
    """Replaying last month for each reader would make `reports` grow with the nations squared."""
    replays, replay = [], PointInTime.aggregates_in
    monkeypatch.setattr(
        PointInTime, "aggregates_in", lambda *given: replays.append(given[1]) or replay(*given)
    )
    realm.given("found Cor --biome forest --government monarchy", "advance", "advance", "advance")
    replays.clear()
    posts = realm.campaign.reports()
    assert sum(bool(post.standing_choices) for post in posts) == 3
    assert replays.count(2) == 1
