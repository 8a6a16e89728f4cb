"""Defined goods, buildings and tables behave as each game's own do."""

import pytest

from kingdoms_ledger import installed_rulesets, render
from tests.bots.homebrew import SCORE
from tests.support.random_play import RandomPlay


def number(game, place, quantity):
    return game.campaign.why(place, quantity).closing


@pytest.fixture(params=installed_rulesets())
def anywhere(request, start):
    """Two nations in month 1 of each game, and the order that builds a stud for A."""
    game = start(request.param, ["market"])
    bots = RandomPlay(game, 1)
    game.rules = request.param
    game.build = "build A Paddock --kind stud" if game.rules == "domain" else "build A stud"
    if game.rules == "crowns":
        game.given("house-rule events off")
    return game.given(
        "define good horses\ndefine good hay",
        *map(bots.founding_of, "AB"),
        'advance\nrule A --gain "5 hay" --why harvest',
    )


def test_a_building_costs_yields_and_stands_idle_unpaid(anywhere):
    game, score = anywhere, SCORE.get(anywhere.rules)
    gives = f'--gives "2 {score}"' if score else ""
    game.given(f'define building stud --cost "3 hay" --upkeep "2 hay" --yields "d6 horses" {gives}')
    assert "stud" in render(game.campaign.rules("A")).partition("The DM's building")[2]
    game.given(game.build, "advance --dice A.stud=4")
    assert (number(game, "A", "hay"), number(game, "A", "horses")) == (0, 4)
    assert "from its stud (d6 [4])" in game.text("why", "A", "horses")
    game.given("advance")
    assert game.sheet("A")["stock"]["horses"] == 4
    assert [each["kind"] for each in game.sheet("A")["unpaid"]] == ["stud"]
    assert "stands idle" in game.text("todo")
    if score:
        steps = (s for m in (1, 2, 3) for s in game.campaign.why("A", score, month=m).changes)
        assert [step.amount for step in steps if "stud" in step.reason] == [2, -2]
    game.given('rule A --gain "2 hay" --why harvest', "advance")
    assert game.sheet("A")["unpaid"] == []


def test_a_building_that_cannot_be_paid_for_is_refused_but_a_ruling_adds_it(anywhere):
    anywhere.given('define building stud --cost "6 hay" --yields "1 horses"')
    assert "needs 6 hay and has 5" in anywhere.refusal(anywhere.build)
    anywhere.given("rule A --add stud --why gift", "advance")
    name = "stud-1" if anywhere.rules == "domain" else "stud"
    anywhere.given(f"rule A --remove {name} --why fire", "advance")
    assert anywhere.sheet("A")["stock"]["horses"] == 1


def test_a_good_is_traded_sold_paid_by_treaty_and_charted(anywhere):
    anywhere.given("""
        trade A B --give "2 hay"
        price A hay "3 gp"
        sell A "1 hay" --in A
        treaty A B --give "1 hay" --times 1
        advance
    """)
    assert [anywhere.sheet(nation)["stock"]["hay"] for nation in "AB"] == [1, 3]
    assert anywhere.sheet("A")["market"]["cargo"] == {}
    assert anywhere.campaign.history("B").months[-1].totals["hay"] == 3
    assert "has 1" in anywhere.refusal('trade A B --give "2 hay"')
    assert anywhere.refusal('rule A --lose "2 hay" --why rot')


def test_a_table_is_drawn_every_nth_opening_and_a_loss_takes_what_there_is(anywhere):
    table = 'define table blight --die d2 --row "1-2 | {} | -3 hay" --every 2'
    anywhere.given(table.format("Rot"), "advance", table.format("Mould"), "advance --months 3")
    held = [anywhere.sheet("A", month=month)["stock"]["hay"] for month in range(1, 6)]
    assert held == [5, 5, 2, 2, 0]
    assert "Mould" in anywhere.text("history", "B")


def test_a_new_definition_rewords_no_past_month(game):
    game.given('define building mint --cost "1 gold" --yields "5 gold"', "build A mint", "advance")
    before = game.text("history", "A", to_month=0), game.text("why", "A", "gold", month=1)
    game.given("advance", 'define building mint --cost "9 gold" --yields "d4 horses"', "advance")
    assert (game.text("history", "A", to_month=0), game.text("why", "A", "gold", month=1)) == before


def test_a_ruling_rolls_its_amounts(game):
    faces = "--dice A.horses=3 --dice A.gold=20,20"
    game.given(f'rule A --gain "d6+1 horses" --lose "2d20 gold" {faces} --why raid')
    assert game.sheet("A")["stock"] == {"gold": 0, "horses": 4}


def test_in_crowns_it_takes_a_slot_and_can_be_idled_burned_and_captured(realm):
    realm.given("""
        house-rule truce-months 0
        define building tower --cost "1 food" --gives "-1 food-need" --yields "1 coal"
        rule A --set "2 slots" --why small
        build A tower
    """)
    assert "has filled 2" in realm.refusal("build A tower")
    assert "no upgrades" in realm.refusal("upgrade A tower")
    assert number(realm, "A", "food-need") == 3
    realm.given('rule A --add "idle tower" --why strike')
    assert number(realm, "A", "food-need") == 4
    realm.given("rule Zembla --add barracks --why war", "march Zembla A", "advance")
    realm.given('rule A --add "settlement Ford, forest" --why flight', "occupy Zembla A", "advance")
    taken = realm.sheet("Zembla")["settlements"][0]
    assert (taken["name"], taken["food_need"], taken["stock"]["coal"]) == ("A", 3, 2)
    realm.given("house-rule events on", "rename Zembla Zem", "demolish A tower")
    assert realm.sheet("Zem")["settlements"][0]["food_need"] == 4


def test_in_khalharum_it_takes_blocks_and_months_of_work(start):
    game = start("khalharum").given("""
        found K --bare --population 500 --bp 50
        define building lighthouse --cost "8 bp" --gives "2 economy"
        build K lighthouse
    """)
    assert (game.sheet("K")["economy"], game.sheet("K")["blocks_used"]) == (1, 4)
    game.given("advance")
    assert game.sheet("K")["economy"] == 3


def test_in_a_game_without_buildings_they_go_with_their_settlement(start):
    game = start("civilization").given("""
        found A --discovery Music
        found B --discovery Music
        define building forum --cost "1 rp" --gives "2 army-limit, 1 defence"
        rule A --add "settlement Ford" --why test
        rule Ford --add forum --why test
    """)
    before = [number(game, *asked) for asked in (("A", "army-limit"), ("Ford", "defence"))]
    game.given("hand-over Ford B")
    assert [[b["place"] for b in game.sheet(n)["buildings"]] for n in "AB"] == [[], ["Ford"]]
    after = [number(game, *asked) for asked in (("B", "army-limit"), ("Ford", "defence"))]
    assert after == before
    assert number(game, "A", "army-limit") == 0


def test_gives_takes_a_score_and_nothing_that_play_uses_up(start):
    game = start("civilization").given("""
        found A --discovery Music
        define building market --cost "0 rp" --gives "1 income"
        advance
    """)
    before = number(game, "A", "income")
    game.given("build A market", "advance --months 2")
    assert number(game, "A", "income") == before + 1
    for spent in ("rp", "population"):
        assert "use --yields" in game.refusal(
            f'define building hall --cost "0 rp" --gives "1 {spent}"'
        )


def test_a_price_list_agrees_with_build_where_bp_is_paid_as_work(start):
    game = start("khalharum").given('found K\ndefine building mint --cost "30 bp"')
    assert "yes, but 20 BP short" in game.text("rules", "K").partition("build mint")[2]
    game.given("build K mint")
