import pytest

from .support import gold


def warnings(game, nation="B"):
    found = game.campaign.todo().warnings
    return [w for w in found if w.nation == nation and "may end" in w.text]


def test_a_head_tax_comes_from_each_person_for_each_day(game):
    game.given('tax A "5 sp 6 cp"', "advance")
    assert game.sheet("A")["treasury_cp"] == 2_000_000 - 378_000 + 675 * 56 * 30


def test_a_tax_at_cost_meets_wages_and_keeps_but_not_lifestyle(game):
    game.given('rule A --gain "1 keep" --why test', 'house-rule lifestyle "1 gp"', "tax A cost")
    assert gold(game.given("advance")) == 20_000 - 30


def test_each_landowners_share_rounds_down(game):
    game.given('rule A --gain "10 landowners" --why test', "tax A cost", "advance")
    assert game.sheet("A")["treasury_cp"] == 2_000_000 - 378_000 + 11 * 34_363


def test_a_share_never_rounds_down_to_nothing(game):
    game.given('rule A --gain "999,999 landowners" --why test', "tax A cost", "advance")
    assert game.sheet("A")["treasury_cp"] == 2_000_000 - 378_000 + 1_000_000


def test_a_new_tax_replaces_the_old(game):
    assert gold(game.given("tax A cost", "tax A 0", "advance")) == 20_000 - 3_780


def test_an_unreadable_tax_names_both_forms(game):
    refusal = game.refusal("tax A lots")
    assert "Name the coins" in refusal
    assert "write cost" in refusal


def test_upkeep_runs_a_treasury_into_debt(game):
    assert gold(game.given("advance"), "B") == -260
    assert "-260 gp, a debt" in game.text("sheet", "B")


def test_a_debtor_cannot_spend(game):
    refusal = game.given("advance").refusal("purchase B Pony --kind inn")
    assert "needs 2,500 gp and owes 260 gp. It must raise 2,760 gp" in refusal


def test_with_the_house_rule_debt_off_what_cannot_be_paid_is_written_off(game):
    assert gold(game.given("house-rule debt off", "advance"), "B") == 0
    assert "debt is off" in game.refusal('rule B --lose "1 cp" --why test')


@pytest.mark.parametrize(
    ("given", "mend"),
    [
        ("", "tax B cost"),
        ('rule B --lose "2,000 gp" --why test', 'tax B "3 sp 4 cp"'),
        (
            'cede B 1\nrule B --lose "2,000 gp" --why test',
            'rule B --gain "1,000 gp" --why "a grant"',
        ),
        ("purchase B Pony --kind inn --cost 2000gp", 'tax B "2 sp 2 cp"'),
        ("build B Tor --kind keep --cost 1000gp --days 10", "tax B cost"),
    ],
)
def test_todo_warns_of_a_debt_and_its_mend_prevents_it(game, given, mend):
    assert [warning.mend for warning in warnings(game.given(given))] == [mend]
    assert not warnings(game.given(mend))
    assert gold(game.given("advance"), "B") >= 0


def test_todo_gives_the_size_of_the_coming_debt_and_spares_the_solvent(game):
    assert "may end 260 gp in debt" in warnings(game)[0].text
    assert not warnings(game, "A")


def test_the_market_deals_through_the_treasury(game):
    game.given("enable market", 'price B silk "10 gp"', 'buy A "30 silk" --in B')
    assert gold(game) == 19_700
    assert gold(game.given('sell A "10 silk" --in B')) == 19_800
    assert "19,800 gp" in game.refusal('buy A "2000 silk" --in B')


def test_the_largest_domain_at_the_highest_tax_is_still_exact(start):
    game = start("domain").given('found C --hexes 1000000\ntax C "1,000,000,000 gp"')
    game.given("advance --months 2").reopen()
    assert game.sheet("C")["treasury_cp"] == 30 * 10**6 * (225 * 10**11 - 4_200)
