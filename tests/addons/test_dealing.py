import pytest

from kingdoms_ledger import Refused
from kingdoms_ledger.addons.market import Buy
from tests.support.game import as_json


def purse_and_cargo(game, nation="Avalon"):
    market = game.sheet(nation)["market"]
    return market["purse_cp"], market["cargo"]


def lumber(game, nation="Avalon"):
    return game.sheet(nation)["stock"]["lumber"]


def test_buying_cheap_and_selling_dear_makes_money(game):
    game.given("price Avalon silk 1.5x --of Zahir")
    game.campaign.record(Buy("Avalon", {"silk": 20}, "Zahir"))
    assert purse_and_cargo(game) == (0, {"silk": 20})
    game.given('sell Avalon "20 silk" --in Avalon')
    assert purse_and_cargo(game) == (30000, {})


def test_the_merchants_are_not_their_nations_stores(game):
    game.given("price Zahir lumber 1gp")
    before = game.sheet("Zahir", dm=True)
    game.given('buy Avalon "50 lumber, 2 silk" --in Zahir')
    assert game.sheet("Zahir", dm=True) == before


def test_a_total_rounds_once_in_the_merchants_favour(game):
    game.given(
        """
        price Zahir salt 3cp
        price Zahir tar 3cp
        mood Zahir happiness=+20 --why feast
        buy Avalon "1 salt, 1 tar" --in Zahir
        """
    )
    assert purse_and_cargo(game)[0] == 20000 - 6  # 2.7 + 2.7
    game.given('sell Avalon "1 salt" --in Zahir')
    assert purse_and_cargo(game)[0] == 20000 - 6 + 2


def test_a_deal_is_at_the_moods_of_the_market_and_not_the_dealer(game):
    game.given("mood Avalon happiness=+40 --why feast", "mood Zahir happiness=-10 --why famine")
    entry = game.when('buy Avalon "2 silk" --in Zahir')
    assert "2 silk at 10 gp +5% makes 21 gp" in entry["summary"]


def test_spellings_of_one_good_add_up(game):
    game.given('buy Avalon "2 Silks and 1 silk" --in Zahir')
    assert purse_and_cargo(game) == (17000, {"silk": 3})


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ('buy Avalon "21 silk" --in Zahir', "it needs 210 gp and has 200 gp"),
        ('sell Avalon "1 silk" --in Zahir', "it needs 1 silk and has 0 silk"),
        ('buy Avalon "1 silk" --in Avalon', "Avalon's merchants have no price for silk"),
        ('buy Avalon "1 lumber" --in Zahir', "price Zahir lumber"),
        ('buy Avalon "1 slik" --in Zahir', "Did you mean silk"),
        ('buy Avalon "1 silk, 5 gp" --in Zahir', "no money"),
        ('buy Avalon "0 silk" --in Zahir', "above 0"),
    ],
)
def test_an_impossible_deal_is_refused(game, order, says):
    assert says in game.refusal(order)


def test_a_house_rule_allows_debt_and_todo_tells_how_to_mend_it(game):
    game.given("house-rule market-debt on", 'buy Avalon "21 silk" --in Zahir')
    assert purse_and_cargo(game) == (-1000, {"silk": 21})
    [alert] = [a for a in game.campaign.todo().warnings if "owes the merchants 10 gp" in a.text]
    game.given(alert.mend)
    assert purse_and_cargo(game)[0] == 0


def test_a_house_rule_allows_short_selling_and_todo_tells_how_to_mend_it(game):
    game.given("house-rule short-selling on", 'sell Avalon "2 silk" --in Zahir')
    assert purse_and_cargo(game) == (22000, {"silk": -2})
    [alert] = [a for a in game.campaign.todo().warnings if "owes the merchants 2 silk" in a.text]
    game.given(alert.mend)
    assert purse_and_cargo(game) == (20000, {})


def test_a_debt_can_be_paid_off_in_part_once_debt_is_forbidden(game):
    game.given(
        """
        house-rule market-debt on
        buy Avalon "25 silk" --in Zahir
        house-rule market-debt off
        sell Avalon "1 silk" --in Zahir
        """
    )
    assert purse_and_cargo(game)[0] == -4000


def test_the_games_own_stock_is_never_sold_short(game):
    game.given("house-rule short-selling on", "price Avalon coal 1gp")
    assert "needs 1 coal and has 0" in game.refusal('sell Avalon "1 coal" --in Avalon')


def test_the_largest_deal_is_exact(game):
    game.given(
        """
        house-rule market-debt on
        price Zahir silk "1,000,000,000 gp"
        buy Avalon "1,000,000,000 silk" --in Zahir
        """
    )
    game.reopen()
    assert purse_and_cargo(game)[0] == 20000 - 10**20


def test_a_good_that_the_game_has_moves_in_its_stock(game):
    before = lumber(game)
    game.given("price Avalon lumber 1gp", 'buy Avalon "9 wood" --in Avalon')
    game.given('sell Avalon "7 lumber" --in Avalon')
    assert (lumber(game), *purse_and_cargo(game)) == (before + 2, 19800, {})


def test_dealing_in_stock_abroad_counts_against_the_dealers_trade_limit(game):
    game.given("price Zahir lumber 1gp", 'rule Avalon --gain "10 lumber" --why gift')
    assert "at most 6 units" in game.refusal('sell Avalon "7 lumber" --in Zahir')
    game.given('sell Avalon "6 lumber" --in Zahir')
    assert "1 trade without a hub" in game.refusal('buy Avalon "1 lumber" --in Zahir')
    assert game.when('sell Zahir "1 lumber" --in Zahir')["status"] == "standing"


def test_cargo_does_not_count_against_the_trade_limit(game):
    game.given(*['buy Avalon "7 silk" --in Zahir'] * 2)
    assert purse_and_cargo(game) == (6000, {"silk": 14})


def test_a_ruling_moves_the_purse_and_known_cargo(game):
    game.given('rule Avalon --lose "1 gp 2 sp 3 cp" --gain "4 silks" --why toll')
    assert purse_and_cargo(game) == (19877, {"silk": 4})
    assert "it has 4 silk" in game.refusal('rule Avalon --lose "5 silk" --why moths')
    assert "it has 198 gp" in game.refusal('rule Avalon --lose "199 gp" --why thieves')
    assert "Did you mean lumber" in game.refusal('rule Avalon --gain "5 lumbr" --why gift')


def test_why_explains_the_purse(game):
    game.given('buy Avalon "2 silk" --in Zahir')
    why = as_json(game.campaign.why("Avalon", "gp"))
    assert [step["amount"] for step in why["changes"]] == [20000, -2000]


def test_correcting_a_price_reprices_the_deals_that_followed(game):
    number = game.when("price Zahir silk 8gp")["number"]
    game.given('buy Avalon "10 silk" --in Zahir')
    game.campaign.overturn(number, "price Zahir silk 5gp", why="typo")
    assert purse_and_cargo(game) == (15000, {"silk": 10})


def test_a_deal_lapses_with_its_price(game):
    price = game.when("price Zahir spice 1gp")["number"]
    later = ("price Avalon spice 2x --of Zahir", 'buy Avalon "1 spice" --in Zahir')
    numbers = [game.when(order)["number"] for order in later]
    assert game.campaign.overturn(price, why="no spice", force=True).lapsed == numbers
    assert purse_and_cargo(game) == (20000, {})


def test_a_mood_inserted_before_a_deal_can_put_it_out_of_reach(game):
    deal = game.when('buy Avalon "20 silk" --in Zahir')["number"]
    with pytest.raises(Refused, match="needs 201 gp and has 200 gp"):
        game.campaign.insert("mood Zahir happiness=-1", before=deal, why="missed")


def test_splitting_a_purchase_never_gains(game):
    game.given('price Zahir salt "1 cp"', "mood Zahir happiness=+2 --why test")
    game.given(*['buy Avalon "1 salt" --in Zahir'] * 3, 'sell Avalon "1 salt" --in Zahir')
    assert game.sheet("Avalon")["market"]["purse_cp"] == 20_000 - 3
