"""`rule --set` makes numbers exactly so."""

import pytest

from kingdoms_ledger import Campaign, Refused

FOUND = {
    "crowns": "found A --biome forest --government monarchy",
    "tribes": "found A --kind sedentary --biome forest",
    "khalharum": "found A",
    "domain": 'found A --hexes 2 --treasury "9 gp"',
}


@pytest.fixture
def start(tmp_path, request):
    def start(rules, *addons):
        campaign = Campaign.create(tmp_path / "t.ledger", "T", rules=rules, addons=addons, seed="s")
        request.addfinalizer(campaign.close)
        campaign.record(FOUND[rules])
        return campaign

    return start


def test_numbers_rise_fall_and_reach_zero(start):
    campaign = start("crowns")
    campaign.record('rule A --set "0 wood, 1,088 food, 2 slots, 3 category"', why="count")
    (town,) = campaign.sheet("A").settlements
    assert (town.stock["lumber"], town.stock["food"], town.slots, town.category) == (0, 1088, 2, 3)


def test_a_number_waits_for_the_one_that_makes_room(start):
    campaign = start("tribes")
    campaign.record('rule A --set "9 population, 2 level"', why="count")
    assert campaign.sheet("A").population == 9


def test_numbers_below_zero_and_debts(start):
    campaign = start("domain")
    campaign.record("house-rule debt on")
    (entry,) = campaign.record('rule A --set "-5 gp 2 sp, 4 hexes"', why="count").entries
    assert campaign.sheet("A").treasury_cp == -520
    assert '"-5 gp 2 sp, 4 hexes"' in entry.order


def test_the_value_holds_when_the_past_is_corrected(start):
    campaign = start("khalharum")
    gift = campaign.record('rule A --gain "7 bp"', why="gift").entries[0].number
    campaign.record('rule A --set "17 bp, -1 tax"', why="count")
    campaign.overturn(gift, why="no gift")
    assert campaign.sheet("A").bp == 17


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ('--set "-1 food"', "at least 0"),
        ('--set "1 wood, 2 lumber"', "two values"),
        ('--set "1 wood" --gain "1 lumber"', "both set lumber and move it"),
        ('--set "1 fod"', "Did you mean food"),
    ],
)
def test_refusals(start, options, says):
    with pytest.raises(Refused, match=says):
        start("crowns").record(f"rule A {options}", why="count")


def test_a_hidden_number_makes_it_secret_even_if_it_was_so_already(start):
    campaign = start("crowns", "moods")
    for _ in range(2):
        (entry,) = campaign.record('rule A --set "2 resources"', why="count").entries
        assert entry.secret
