"""`npc`, `pause` and `resume`, in every game."""

import pytest

from kingdoms_ledger import installed_rulesets
from tests.support.cli import kingdoms
from tests.support.game import as_json
from tests.support.plug_ins import install
from tests.support.random_play import NATIONS, RandomPlay


def totals(game, nation):
    standings = as_json(game.campaign.overview())["standings"]
    return next(standing["totals"] for standing in standings if standing["name"] == nation)


def warnings(game, line):
    return [warning["text"] for warning in as_json(game.campaign.record(line))["warnings"]]


@pytest.mark.parametrize("rules", installed_rulesets())
def test_a_paused_nation_stands_still_until_it_is_resumed(start, rules):
    game, nation = start(rules), NATIONS[0]
    game.given(*RandomPlay(game, 1).founding(), "advance", f"rule {nation} --add kiln --why gift")
    game.given('define table tithe --die d2 --row "1-2 | Tithe | 1 salt" --every 1')
    game.given(f"pause {nation}")
    before = totals(game, nation)
    game.given("advance --months 4")
    assert totals(game, nation) == before
    assert (game.sheet(nation)["paused"], game.sheet(nation)["npc"]) == (True, False)
    report = as_json(game.campaign.report(nation))
    assert [warning for warning in report["warnings"] if not warning["choice"]] == []
    assert report["forewarnings"] == []
    assert "no income, upkeep or events" in game.text("report", nation)
    assert nation not in game.campaign.todo().no_orders
    forecast = game.campaign.forecast(nation, months=2, runs=2)
    assert forecast.risks == []
    assert f"The pause of {nation} is taken to last" in forecast.assumes
    assert "does not say" not in game.text("rules", "pause")
    game.given(f"resume {nation}", "advance")
    assert totals(game, nation) != before
    assert game.sheet(nation)["paused"] is False


def test_monthly_limits_start_afresh_and_treaties_go_on(realm):
    realm.given("advance", "pause A")
    realm.given('treaty A Zembla --give "1 water"', 'trade A Zembla --give "1 food"')
    assert "this month" in realm.refusal('trade A Zembla --give "1 food"')
    before = realm.sheet("A")["stock"]
    realm.given("advance", 'trade A Zembla --give "1 food"')
    after = realm.sheet("A")["stock"]
    assert after == before | {"food": before["food"] - 1, "water": before["water"] - 1}


def test_a_pause_is_no_shield_against_a_razing(realm):
    realm.given("build A barracks --free", "pause A", "pause Zembla", "march A Zembla")
    realm.given("advance --months 7", "raze A Zembla")
    assert "is being razed" in realm.text("todo")
    realm.given("advance")
    assert realm.sheet("Zembla")["settlements"][0]["category"] == 1


def test_a_camp_still_warms_at_the_first_close_after_a_pause(realm):
    realm.given("""
        found Ice --biome tundra --government monarchy --category 1 --stock "90 food, 90 water"
        rule Ice --gain "50 lumber" --add camp --why gift
        advance
        pause Ice
        advance --months 2
        resume Ice
        advance
    """)
    assert "freezes" not in realm.text("history", "Ice")


def test_resuming_warns_of_the_close_that_a_nation_cannot_meet(realm):
    realm.given("pause A", "advance", 'rule A --set "0 food" --why rats')
    assert any("A needs" in text and "food, has 0" in text for text in warnings(realm, "resume A"))


def test_kept_points_pay_for_a_march_that_arrives(start):
    game = start("civilization").given("""
        house-rule march-months 2
        found A --discovery Pottery
        found B --discovery Pottery
        advance
        rule A --set "3 rp" --gain "5 population" --why gift
        recruit A Host
        pause A
        advance
        march Host B
        advance --months 3
    """)
    assert "Host reaches B" in game.text("history", "A")
    assert "It gains no points while it is paused. Grant them" in game.refusal("nourish A")


def test_a_game_that_says_nothing_of_pauses_stops_whole_and_the_dm_is_told(
    start, monkeypatch, tmp_path
):
    install(monkeypatch, tmp_path, harbours="tests.promises.harbours:HARBOURS")
    game = start("harbours").given("found Hansa Lubeck Riga")
    assert "does not say what goes on during a pause" in warnings(game, "pause Hansa")[0]
    before = game.sheet("Hansa")
    game.given("advance --months 2")
    assert game.sheet("Hansa") == before | {"month": 2}
    assert "does not say" in game.text("rules", "pause")


def test_a_pause_can_be_inserted_and_overturned(realm):
    stock = realm.sheet("A")["stock"]
    realm.given("advance --months 2")
    played = realm.sheet("A")["stock"]
    realm.campaign.insert("pause A", month=0, why="away")
    assert realm.sheet("A")["stock"] == stock != played
    realm.campaign.overturn(
        realm.campaign.log(verb="pause").entries[0].number, why="was here after all"
    )
    assert realm.sheet("A")["stock"] == played


def test_a_secret_pause_and_its_end_are_the_dms_alone(realm):
    realm.given("pause A --secret", "npc A --secret")
    assert (realm.sheet("A")["paused"], realm.sheet("A")["npc"]) == (False, False)
    assert realm.sheet("A", dm=True)["paused"] is True
    assert "pause" not in realm.text("forecast", "A", runs=2)
    realm.given("advance", "resume A", "npc A --off")
    told = realm.text("history", "A", everything=True)
    assert not any(word in told for word in ("pause", "resume", "npc", "from now on"))


def test_whoever_knew_of_a_secret_pause_sees_that_it_is_over(realm):
    realm.given("pause A --known-to A")
    assert realm.sheet("A")["paused"] is True
    realm.given("resume A")
    assert realm.sheet("A")["paused"] is False


def test_an_npc_gets_no_report_file_and_is_not_called_silent(realm, tmp_path):
    kingdoms("report --each -o posts")
    realm.given("npc Zembla")
    assert "Removed" in kingdoms("report --each -o posts").err
    assert sorted(file.stem for file in (tmp_path / "posts").iterdir()) == ["A", "public"]
    realm.given("advance")
    assert realm.campaign.todo().no_orders == ["A"]
    realm.given("npc Zembla --off")
    assert [post.nation for post in realm.campaign.reports()] == [None, "A", "Zembla"]


def test_the_dm_answers_an_offer_to_an_npc(realm):
    realm.given("npc Zembla")
    kingdoms("as A submit 'treaty Zembla --ally'")
    assert "1 offer waits for a nation that you play" in kingdoms("todo").out
    assert "as Zembla agree 1\n  as Zembla decline 1" in kingdoms("inbox").out
    kingdoms("as Zembla agree 1")
    kingdoms("as A submit 'treaty Zembla --terms peace'")
    kingdoms("as Zembla decline 2")
    kingdoms("accept --all")
    assert len(realm.sheet("A")["treaties"]) == 1


@pytest.mark.parametrize("command", ["advance", "next-month"])
def test_the_dm_is_told_when_the_close_ends_an_offer_that_only_they_could_answer(realm, command):
    realm.given("npc Zembla")
    kingdoms("as A submit 'treaty Zembla --ally'")
    kingdoms("as Zembla submit 'treaty A --terms peace'")
    warned = " ".join(kingdoms(command).err.split())
    assert "Request 1, from A, ends with no answer from Zembla, which you play." in warned
    assert "Request 2" not in warned


def test_the_overview_marks_paused_nations_and_those_of_the_dm(start):
    game = start("blank").given("found A\nfound B\nfound C\nnpc B\npause B\npause C")
    marks = [each.affairs.get("Status") for each in game.campaign.overview().standings]
    assert marks == [None, ["played by the DM", "paused"], ["paused"]]
