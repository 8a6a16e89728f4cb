"""What a treaty pays, and when it ends."""

import random

import pytest

from kingdoms_ledger import installed_rulesets
from tests.bots import treaties
from tests.support.plug_ins import install
from tests.support.random_play import ADDONS, RandomPlay


def stock(game, nation):
    return tuple(game.sheet(nation)["stock"].values())


def test_both_sides_pay_or_neither_does_and_a_miss_falls_due_again(game):
    game.given('treaty A B --give "6 gold" --get "1 silk" --times 2', "advance --months 2")
    assert (stock(game, "A"), stock(game, "B")) == ((4, 1), (6, 9))
    (row,) = game.sheet("B")["treaties"]
    assert (row["with"], row["paid"], row["missed"], row["next"]) == ("A", 1, 1, 3)
    assert "needs 6 gold and has 4" in game.text("history", "A")
    assert "A does not pay" in game.text("history", "B")
    assert "has 4" not in game.text("history", "B")
    game.given('rule A --gain "2 gold" --why loan', "advance")
    assert (stock(game, "A"), game.sheet("A")["treaties"]) == ((0, 2), [])


def test_it_keeps_to_its_months(game):
    game.given('treaty A B --give "1 gold" --from 2 --every 2 --until 5', "advance --months 7")
    held = [game.sheet("B", month=month)["stock"]["gold"] for month in range(1, 8)]
    assert held == [0, 1, 1, 2, 2, 2, 2]
    assert [len(game.sheet("B", month=month)["treaties"]) for month in (4, 5)] == [1, 0]


def test_the_oldest_pays_first_and_todo_knows_which_will_miss(game):
    game.given('treaty A B --give "7 gold"', 'treaty A C --give "7 gold"')
    (warning,) = game.campaign.todo().warnings
    assert "to C under treaty 2" in warning.text
    assert "will miss its payment" in game.text("report", "A")
    assert "will miss" not in game.text("report", "C")
    game.given("advance")
    assert [stock(game, nation)[0] for nation in "ABC"] == [3, 7, 0]
    assert "treaty 1" in game.text("why", "A", "gold", month=1)


def test_a_number_holds_through_corrections(game):
    first = game.when('treaty A B --give "1 gold"')["number"]
    assert game.when("treaty A C --ally")["treaty"] == 2
    game.given("advance", "end-treaty 2")
    game.campaign.overturn(first, why="never agreed")
    game.campaign.insert("treaty B C --terms peace", before=first, why="missed")
    assert stock(game, "A") == (10, 0)
    assert [[t["number"] for t in game.sheet(n)["treaties"]] for n in "AB"] == [[], [3]]


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("treaty A A --ally", "with itself"),
        ("treaty A B", "nothing in it"),
        ('treaty A B --give "1 gold" --from 0', "month 0 has passed"),
        ("treaty A B --ally --until 0", "month 0 has passed"),
        ('treaty A B --give "1 gold" --from 5 --until 3', "before its first payment"),
        ('treaty A B --give "1 gold" --times 2 --until 3', "Give one"),
        ('treaty A B --give "1 glod"', "gold"),
        ("treaty A B --ally --times 2", "has none"),
        ("end-treaty 1", "no treaty 1"),
        ("hand-over A B", "only a settlement"),
    ],
)
def test_a_refusal_says_why(game, order, cause):
    assert cause in game.refusal(order)


def test_a_trades_limit_holds_unless_lifted_and_a_payment_is_not_the_months_trade(realm):
    realm.given("advance", 'treaty A Zembla --give "7 water"')
    realm.given('treaty Zembla A --give "8 water" --no-limits', 'trade A Zembla --give "1 food"')
    realm.given("advance")
    assert [(t["paid"], t["missed"]) for t in realm.sheet("A")["treaties"]] == [(0, 1), (1, 0)]


def test_the_capital_pays_for_a_lost_place_and_a_fall_ends_the_treaty(realm):
    realm.given("""
        rule A --add "settlement Ford, forest" --gain "5 coal" --why test
        advance
        treaty Ford Zembla --give "2 coal"
        rule Ford --remove settlement --why flood
        advance
    """)
    assert realm.sheet("Zembla")["stock"]["coal"] == 2
    realm.given("rule A --remove settlement --why flood", "advance")
    assert realm.sheet("Zembla")["treaties"] == []
    assert "ends with the fall of A" in realm.text("history", "Zembla")


@pytest.mark.parametrize(
    ("rules", "addons", "founding", "pays"),
    [
        ("domain", (), '--hexes 1 --treasury "9 gp"', "2 gp"),
        ("khalharum", (), "--bare", "2 bp"),
        ("tribes", (), "--kind nomadic --biome forest", "2 goods"),
        ("civilization", ["market"], "--discovery Music", "2 gp"),
    ],
)
def test_each_game_pays_in_its_own_coin(start, rules, addons, founding, pays):
    game = start(rules, addons).given(f"found A {founding}", f"found B {founding}", "advance")
    game.given(f'rule A --gain "{pays}" --why test', f'treaty A B --give "{pays}"', "advance")
    assert game.sheet("B")["treaties"][0]["paid"] == 1
    steps = [game.campaign.why(n, pays.split()[1], month=1).changes for n in "AB"]
    paid = [next(step.amount for step in each if "treaty 1" in step.reason) for each in steps]
    assert paid[1] == -paid[0] == (200 if "gp" in pays else 2)


@pytest.mark.parametrize("rules", installed_rulesets())
def test_payments_conserve_goods_and_never_stop_a_month(start, rules):
    game, rng = start(rules, ADDONS), random.Random(rules)
    table = RandomPlay(game, 1)
    game.given(*(line for line in table.founding() if not line.startswith("define table")))

    def totals():
        stocks = [sheet["stock"] for sheet in table.sheets()]
        return [sum(stock.get(good, 0) for stock in stocks) for good in ("amber", "salt")]

    before, paid = totals(), 0
    for _ in range(5):
        for _ in range(8):
            mine, *others = rng.sample(table.sheets(), 3)
            table.attempt("record", treaties.order(rng, rules, mine, others, table.fresh))
        game.given("advance")
        paid += sum(row["paid"] for sheet in table.sheets() for row in sheet["treaties"])
    assert paid
    assert totals() == before


def test_a_payment_that_the_game_refuses_halfway_moves_nothing(start, monkeypatch, tmp_path):
    """Hansa can pay, and only then does the game refuse to let Genoa hold more than 20 fish."""
    install(monkeypatch, tmp_path, barter="tests.promises.harbours:BARTER")
    game = start("barter").given("""
        found Hansa Lubeck
        found Liguria Genoa
        rule Genoa --gain "9 fish" --why catch
        advance
        treaty Hansa Liguria --give "2 fish" --get "1 rope"
    """)
    before = [game.sheet(nation)["ports"] for nation in ("Hansa", "Liguria")]
    game.given("advance")
    assert [game.sheet(nation)["ports"] for nation in ("Hansa", "Liguria")] == before
    (row,) = game.sheet("Hansa")["treaties"]
    assert (row["paid"], row["missed"]) == (0, 1)
    assert "Lubeck cannot send or receive those goods" in game.text("history", "Hansa")
