import pytest

from .support import faces, gold, held

MILLION = 1_000_000


@pytest.mark.parametrize(
    ("terms", "cost", "days"),
    [
        ("--kind inn", 5_000, 60),
        ("--kind palace", 500_000, 1_200),
        ("--kind inn --days 10", 5_000, 10),
        ('--kind temple --cost "50,000 gp" --days 400', 50_000, 400),
    ],
)
def test_building_is_paid_for_at_once(rich, terms, cost, days):
    rich.given(f"build A New {terms}")
    assert (gold(rich), held(rich)) == (MILLION - cost, {"New": (days, 0)})


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ("build A New --kind military --cost 5gp", "--cost MONEY and --days N"),
        ("purchase A New --kind military", "add --cost MONEY"),
        ("build B New --kind inn", "needs 5,000 gp and has 1,000 gp"),
        ("purchase B New --kind inn", "needs 2,500 gp and has 1,000 gp"),
        ("build A New --kind palac", "Did you mean palace"),
        ("build A New --kind inn --cost 0", "above 0"),
        ("build A B --kind inn", "never given twice"),
        ('search A --cost "500,001 gp"', "more than 500,000 gp"),
    ],
)
def test_a_property_that_cannot_be_had_is_refused(rich, order, fault):
    assert fault in rich.refusal(order)


@pytest.mark.parametrize(
    ("kind", "price"),
    {"business": 500, "inn": 500, "military": 250, "keep": 250, "religious": 750,
     "domestic": 500, "palace": 500}.items(),
)  # fmt: skip
def test_a_purchase_pays_a_share_of_the_building_cost(rich, kind, price):
    assert gold(rich.given(f'purchase A Old --kind {kind} --cost "1,000 gp"')) == MILLION - price


@pytest.mark.parametrize(("cost", "price"), [(7, 1), (1, 1), (9, 2)])
def test_a_price_rounds_down_but_not_to_nothing(game, cost, price):
    game.given(f"purchase A Hut --kind military --cost {cost}cp")
    assert game.sheet("A")["treasury_cp"] == 2_000_000 - price


@pytest.mark.parametrize("use", ["business", "military", "religious", "domestic"])
def test_each_share_is_a_house_rule(rich, use):
    rich.given(f"house-rule share.{use} 10", f'purchase A Old --kind {use} --cost "1,000 gp"')
    assert gold(rich) == MILLION - 100


@pytest.mark.parametrize(
    ("cost", "dc"),
    [(5_000, 10), (5_001, 15), (15_000, 15), (25_000, 20), (50_000, 25), (500_000, 30)],
)
def test_a_searchs_dc_rises_with_the_cost(game, cost, dc):
    assert game.when(f"search A --cost {cost}gp")["dc"] == dc


def test_the_house_rule_search_required_spends_a_find_on_each_purchase(rich):
    rich.given("house-rule search-required on", "search A --cost 5000gp --dice A.check=1,2")
    assert 'search A --cost "5,000 gp"' in rich.refusal("purchase A Pony --kind inn")
    rich.given("search A --cost 5000gp --dice A.check=4,5")
    assert "has found no" in rich.refusal("purchase A Pony --kind inn --cost 5001gp")
    assert "has found no" in rich.given("purchase A Pony --kind inn").refusal(
        "purchase A Bell --kind inn"
    )


def test_an_inn_has_sunk_5225_gp_by_its_60th_day_of_trading(rich):
    assert held(rich.given("build A Pony --kind inn", "advance --months 2")) == {"Pony": (0, 0)}
    assert gold(rich.given("advance")) == MILLION - 5_200
    assert gold(rich.given("advance")) == MILLION - 5_225


def test_an_inn_trades_from_the_day_after_it_is_finished(rich):
    rich.given("build A Pony --kind inn --days 26", "advance")
    assert (gold(rich), held(rich)) == (MILLION - 5_030, {"Pony": (0, 4)})


def test_from_day_61_an_inn_earns_on_d6_then_2d8_then_3d10(rich):
    before = gold(rich.given("purchase A Pony --kind inn", "advance --months 2"))
    assert "is a d6" in rich.refusal(f"advance {faces('Pony.income', [6] * 19 + [7])}")
    rich.given(f"advance {faces('Pony.income', [6] * 20 + [8] * 20)}")
    assert gold(rich) == before + 600 + 800
    assert gold(rich.given(f"advance {faces('Pony.income', [10] * 90)}")) == before + 1_400 + 4_500


@pytest.mark.parametrize(("setting", "cost"), [("off", 0), ("on", 200)])
def test_other_businesses_trade_only_by_the_house_rule_businesses_earn(rich, setting, cost):
    rich.given(f"house-rule businesses-earn {setting}", "rule A --add business --add abbey --why x")
    assert gold(rich.given("advance")) == MILLION - cost


def test_a_keep_costs_its_upkeep_from_the_day_after_it_is_finished(game):
    game.given('build A Tor --kind keep --cost "1,000 gp" --days 25')
    assert game.sheet("A")["keeps"] == 0
    assert gold(game.given("advance")) == 19_000 - 3_780 - 500
    assert game.sheet("A")["daily_cost_cp"] == 22_600


def test_a_tax_at_cost_covers_a_keep_finished_in_the_month(rich):
    rich.given('build A Tor --kind keep --cost "1,000 gp" --days 25', "advance")
    assert gold(rich) == MILLION - 1_000


def test_a_traded_property_passes_as_it_stands(rich):
    rich.given("purchase A Pony --kind inn", "advance", 'rule B --gain "760 gp" --why test')
    rich.given('trade A B --give-property Pony --get "500 gp"')
    assert (held(rich), held(rich, "B")) == ({}, {"Pony": (0, 30)})
    assert (gold(rich), gold(rich, "B")) == (MILLION - 2_700 + 500, 0)


@pytest.mark.parametrize(
    ("terms", "fault"),
    [
        ("A B", "needs --give"),
        ("A A --give 1gp", "cannot trade with itself"),
        ("A B --give 5000gp --get 1001gp", "needs 1,001 gp and has 1,000 gp"),
        ("A B --get-property Pony", "Pony is not a property of B"),
        ("A B --give-property Pny", "Did you mean Pony"),
    ],
)
def test_a_trade_that_cannot_be_made_is_refused(game, terms, fault):
    assert fault in game.given("purchase A Pony --kind inn").refusal(f"trade {terms}")


def test_a_renamed_inn_keeps_its_dice(start):
    games = [start("domain"), start("domain")]
    for game, rename in zip(games, ("", "rename Pony Bell"), strict=True):
        game.given('found A --hexes 1\nrule A --add "inn: Pony" --why test', rename)
        game.given("advance --months 4")
    assert gold(games[0]) == gold(games[1])
    assert "Bell earns" in games[1].text("history", "A")


def test_a_purchase_at_an_agreed_price(start):
    game = start("domain").given('found A --hexes 1 --treasury "900 gp"')
    game.given('purchase A Manor --kind domestic --price "700 gp"')
    assert game.sheet("A")["treasury_cp"] == 20_000
