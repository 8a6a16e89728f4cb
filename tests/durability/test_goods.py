"""Goods and money as people write them."""

from collections import Counter

import pytest

from kingdoms_ledger import Refused
from kingdoms_ledger.core.basics.goods import money_text, parse_goods, parse_money


@pytest.fixture
def game(start):
    return start().given("found A --biome forest --government monarchy")


@pytest.mark.parametrize(
    ("written", "gained"),
    [
        ("3 lumber, 2 metal", {"lumber": 3, "metal": 2}),
        ("3 Wood and 2 animal products", {"lumber": 3, "animal": 2}),
        ("3 lumber, 2 metal, and 1 stone.", {"lumber": 3, "metal": 2, "stone": 1}),
        ("3 lumber 2 metal", {"lumber": 3, "metal": 2}),
        (
            "+3 lumber + 2 metal & 1 coal; 4 stones",
            {"lumber": 3, "metal": 2, "coal": 1, "stone": 4},
        ),
        ("3lumber,200 stone", {"lumber": 3, "stone": 200}),
        ("3x lumber, 2 × metal", {"lumber": 3, "metal": 2}),
        ("0 stone, 3 lumber", {"lumber": 3}),
        ("1,200\u00a0LUMBER", {"lumber": 1200}),
        ("2 wood, 3 lumber, 1 lumber", {"lumber": 6}),
    ],
)
def test_goods_are_read_as_written(game, written, gained):
    before = Counter(game.sheet("A")["stock"])
    game.given(f'rule A --gain "{written}" --why gift')
    assert Counter(game.sheet("A")["stock"]) - before == gained


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("lumber", "Write a positive amount"),
        ("3", "Write a positive amount"),
        ("-3 lumber", "Write a positive amount"),
        ("3 lumber, −2 stone", "Write a positive amount"),
        ("3 lumber - 2 stone", "Write a positive amount"),
        ("3 lumber / 2 stone", "Write a positive amount"),
        ("3 lumber2 stone", "There is no quantity"),
        ("1.000 lumber", "Write a positive amount"),
        ("1 000 lumber", "Write a positive amount"),
        ("1,5 lumber", "Write a positive amount"),
        ("3² lumber", "Write a positive amount"),
        ("0 lumber", "whole and above 0"),
        ("1.5 lumber", "whole and above 0"),
        ("1k food", 'Cannot read the number "1k"'),
        ("1.5 K food", 'Cannot read the number "1.5 K"'),
        ("1e3 food", 'Cannot read the number "1e3"'),
        ("3 lumbr", "Did you mean lumber?"),
    ],
)
def test_goods_that_could_be_misread_are_refused(game, written, says):
    assert says in game.refusal(f'rule A --gain "{written}" --why gift')


@pytest.mark.parametrize(
    ("written", "copper", "shown"),
    [
        ("1,250 gp", 125_000, "1,250 gp"),
        ("5 sp 6 cp", 56, "5 sp 6 cp"),
        ("5GP2sp", 520, "5 gp 2 sp"),
        ("7.5 gp", 750, "7 gp 5 sp"),
        ("0.05 gp", 5, "5 cp"),
        ("3 gp., 25 sp.", 550, "5 gp 5 sp"),
        ("12 Gold pieces and 3 silver", 1_230, "12 gp 3 sp"),
        ("0", 0, "0 gp"),
    ],
)
def test_money_is_exact(written, copper, shown):
    assert (parse_money(written), money_text(copper)) == (copper, shown)


@pytest.mark.parametrize(
    "written", ["50", "5 pp", "2k gp", "-5 gp", "0.5 cp", "1.250 gp", "0,500 gp", "5 gp, 1 lumber"]
)
def test_money_that_could_be_misread_is_refused(written):
    with pytest.raises(Refused):
        parse_money(written)


def test_a_kind_may_hold_a_number_or_a_name():
    goods = parse_goods("1 housing-2 level, 2 bonus-1st Foot & Horse")
    assert goods == {"housing-2-level": 1, "bonus-1st-foot-&-horse": 2}


def test_among_goods_gold_is_a_metal_and_coins_are_money():
    assert parse_goods("2 gold, 3 gp 1 sp") == {"gold": 2, "cp": 310}
