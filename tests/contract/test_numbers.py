"""Numbers are read and moved exactly, in every game."""

import decimal

import pytest

from kingdoms_ledger import Refused, installed_rulesets
from kingdoms_ledger.core import stock_of
from kingdoms_ledger.core.stock.moving import find_quantity
from tests.support.game import now
from tests.support.random_play import ADDONS, NATIONS, RandomPlay


@pytest.mark.parametrize("rules", installed_rulesets())
def test_a_ruling_moves_the_number_that_the_stock_reads(start, rules):
    game = start(rules, ADDONS)
    game.given(*RandomPlay(game, 1).founding())

    def amount(word):
        view = now(game.campaign).view(None)
        part, quantity = find_quantity(view, word)
        return stock_of(part).amount(view, view.place(NATIONS[0]), quantity)

    moved = 0
    for word in now(game.campaign).view(None).quantities():
        try:
            before = amount(word)
            game.given(f'rule {NATIONS[0]} --gain "1 {word}" --why test')
        except Refused:
            continue
        assert amount(word) == before + 1, word
        moved += 1
    assert moved >= (8 if rules == "blank" else 12)


def test_the_hosts_decimal_precision_changes_no_price(start):
    game = start("domain", ADDONS).given("found A --hexes 1\nfound B --hexes 1")
    with decimal.localcontext(prec=2):
        game.given("""
            house-rule happiness-prices 1.25%
            price A silk "1,234 gp"
            price B silk 1.2345x --of A
            mood B happiness=+8 --why feast
        """)
        market = game.sheet("B", dm=True)["market"]
    assert (market["listed_cp"]["silk"], market["prices_cp"]["silk"]) == (152_337, 137_103)


@pytest.mark.parametrize(
    ("rules", "rulings", "shown"),
    [
        ("civilization", ["army Wolves", "hero Gil, Wolves", "tool Hoe, nourish"], "hero Gil"),
        ("civilization", [f"road {NATIONS[1]}"], NATIONS[1]),
        ("khalharum", ["unit Guards, level 2"], "Guards"),
        ("domain", ["item: Sword"], "Sword"),
    ],
)
def test_a_ruling_adds_and_removes_what_a_sheet_lists(start, rules, rulings, shown):
    game = start(rules)
    game.given(*map(RandomPlay(game, 1).founding_of, NATIONS))
    game.given(*(f'rule {NATIONS[0]} --add "{what}" --why gift' for what in rulings))
    assert shown in game.text("sheet", NATIONS[0])
    what = rulings[0] if rulings[0].startswith("road") else shown
    game.given(f'rule {NATIONS[0]} --remove "{what}" --why loss')
    assert shown not in game.text("sheet", NATIONS[0])
