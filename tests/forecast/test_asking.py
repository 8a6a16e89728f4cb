"""What a forecast knows, says and refuses."""

import pytest

from kingdoms_ledger import Campaign, Refused, installed_rulesets, render
from kingdoms_ledger.reports.players.forecast import percent
from tests.docs.test_manual import follow
from tests.forecast.test_odds import STARTS
from tests.support.cli import kingdoms

QUICK = {"months": 2, "runs": 10}


@pytest.mark.parametrize("rules", installed_rulesets())
@pytest.mark.parametrize("dm", [False, True])
def test_it_owes_nothing_to_the_campaigns_secret(start, rules, dm):
    games = [start(rules, seed=secret).given(STARTS[rules][0]) for secret in ("one", "another")]
    first, second = (game.campaign.forecast("A", dm=dm, **QUICK) for game in games)
    assert first == second


def test_it_records_nothing(realm):
    before = realm.campaign.seal()
    realm.campaign.forecast("A", orders=["build A housing --free"], **QUICK)
    realm.campaign.forecast(**QUICK)
    assert realm.campaign.seal() == before


@pytest.mark.parametrize(
    ("rules", "known", "hidden"),
    [
        ("crowns", STARTS["crowns"][0], "house-rule food-need 90,90,90,90,90 --secret"),
        ("domain", STARTS["domain"][0], "dragon A Smoulder --age wyrmling"),
    ],
    ids=["house rule", "dragon"],
)
def test_only_the_dms_is_moved_by_what_the_player_does_not_know(start, rules, known, hidden):
    games = start(rules).given(known), start(rules).given(known, hidden)
    size = {"months": 12, "runs": 20}
    first, second = (game.campaign.seat("A").forecast(**size) for game in games)
    assert first == second == games[1].campaign.forecast("A", **size)
    first, second = (game.campaign.forecast("A", dm=True, **size) for game in games)
    assert (first.risks, first.quantities) != (second.risks, second.quantities)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ('rule A --gain "9 food" --why x', "Only the DM may give that order"),
        ("build Zembla housing --free", "only for itself"),
        ('trade A Zembla --get "9 food"', "involves another nation"),
        ("advance", "tries only a plain order"),
        ("build A fortress", "needs 20 metal"),
        ("build A housing --secret", "Only the DM may give “Secret”"),
    ],
)
def test_a_seat_tries_only_its_own_legal_orders(realm, order, reason):
    with pytest.raises(Refused, match=reason):
        realm.campaign.seat("A").forecast(orders=[order], **QUICK)


def test_a_player_may_leave_out_their_capital(realm):
    forecast = realm.campaign.seat("A").forecast(orders=["build housing --free"], **QUICK)
    assert forecast.orders == ["build A housing --free"]


@pytest.mark.parametrize(
    ("size", "reason"),
    [
        ({"months": 0}, "at least 1 month"),
        ({"runs": -1}, "at least 1 month and 1 run"),
        ({"months": 121, "runs": 500}, "at most 60,000"),
        ({"orders": ["note x"] * 21}, "at most 20 orders"),
    ],
)
def test_a_forecast_past_a_limit_is_refused(realm, size, reason):
    with pytest.raises(Refused, match=reason):
        realm.campaign.forecast("A", **size)


def test_it_reads_as_an_answer(realm):
    realm.given('rule A --remove housing --why "a fire"')
    text = kingdoms('forecast A --runs 100 --months 2 --if "build A housing --free"').out
    assert "% chance of losing a category by month 2, most likely to exposure in month 1." in text
    assert "Falling: under 5%, from " in text
    assert "no new orders and no new war" in text


def test_with_no_nation_the_dm_gets_each_ones_main_risk(realm):
    realm.given('rule A --remove housing --why "a fire"')
    found = realm.campaign.forecast(months=3, runs=20)
    assert [(each.nation, bool(each.risk)) for each in found.nations] == [
        ("A", True),
        ("Zembla", False),
    ]
    assert "No run brought Zembla to harm by month 3." in render(found)


def test_progress_is_told_run_by_run(realm):
    told = []
    with Campaign.open(realm.path, progress=lambda *step: told.append(step)) as opened:
        opened.forecast("A", months=1, runs=3)
    assert told[-3:] == [("Forecasting", done, 3) for done in (1, 2, 3)]


@pytest.mark.parametrize(
    ("chance", "runs", "shown"),
    [(0.342, 500, "34%"), (0.342, 100, "35%"), (0.342, 20, "30%"), (0, 500, "under 1%"),
     (1, 100, "over 95%")],
)  # fmt: skip
def test_a_chance_is_no_finer_than_its_runs(chance, runs, shown):
    assert percent(chance, runs) == shown


def test_the_manuals_page_works():
    assert follow("docs/forecasts.md")
