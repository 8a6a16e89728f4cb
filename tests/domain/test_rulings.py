import pytest

from .support import gold, held


@pytest.mark.parametrize(
    ("gain", "field", "value"),
    [
        ("5 sp 6 cp", "treasury_cp", 2_000_056),
        ("1 hex", "hexes", 4),
        ("2 soldiers", "soldiers_per_hex", 22),
        ("1 keep", "daily_cost_cp", 22_600),
        ("2 landowners", "landowners", 3),
        ("25 people", "population", 700),
        ("400 daily-cost-cp", "daily_cost_cp", 13_000),
        ("3 tax-cp", "tax_cp", 3),
        ("1 attack-dc", "attack_dc", 21),
    ],
)
def test_a_ruling_reaches_every_number(game, gain, field, value):
    assert game.given(f'rule A --gain "{gain}" --why test').sheet("A")[field] == value


@pytest.mark.parametrize(
    "change",
    [
        '--lose "21 soldiers"', '--lose "1 keep"', '--lose "1 landowner"', '--lose "676 people"',
        '--lose "12601 daily-cost"', '--lose "1 tax"', '--gain "2 dc"', '--lose "20 dc"',
    ],
)  # fmt: skip
def test_a_number_pushed_out_of_range_is_refused(game, change):
    assert "It must be" in game.refusal(f"rule A {change} --why test")


def test_a_ruling_may_leave_a_debt(game):
    assert gold(game.given('rule B --lose "1,500 gp" --why test'), "B") == -500


def test_a_ruled_daily_cost_is_charged_and_explained(game):
    game.given('rule A --lose "600 daily-cost-cp" --why test', "advance")
    assert gold(game) == 20_000 - 3_600
    assert "3 hexes at 42 gp − 6 gp by ruling" in game.text("history", "A")


def test_a_ruling_moves_a_number_from_where_the_sheet_shows_it(game):
    game.given('rule A --lose "600 people" --why plague', "cede A 2")
    assert game.sheet("A")["population"] == 0
    assert game.given('rule A --gain "9 people" --why test').sheet("A")["population"] == 9


def test_a_propertys_days_are_ruled_on_under_its_own_name(game):
    game.given("build A Pony --kind inn")
    game.given('rule Pony --lose "60 days-left" --gain "90 days-traded" --why magic')
    assert held(game) == {"Pony": (0, 90)}
    assert "-60" in game.text("why", "Pony", "days-left")
    assert "belongs to a property" in game.refusal('rule A --gain "1 days-left" --why test')


def test_a_ruling_adds_a_finished_property_for_nothing(game):
    game.given('rule A --add "inn: The Bell" --add inn --why gift')
    assert (gold(game), held(game)) == (20_000, {"The Bell": (0, 0), "inn-1": (0, 0)})
    assert "Write the kind first" in game.refusal("rule A --add Pony --why gift")


def test_a_ruling_removes_a_property_a_dragon_a_trophy_or_an_item(game):
    game.given("""
        purchase A Pony --kind inn
        dragon A Cinder --age young
        wake A Cinder
        trophy A Wolf --cr 1
        trophy A Bear --cr 1
        craft A Cloak --cost 20gp --trophy Bear
    """)
    assert "Did you mean Cloak" in game.refusal("rule A --remove Cloke --why fire")
    game.given("rule A --remove pony --remove cinder --remove wolf --remove cloak --why fire")
    sheet = game.sheet("A", dm=True)
    assert not any(sheet[part] for part in ("properties", "dragons", "trophies", "items"))
    assert "not a property of A" in game.refusal('rule Pony --gain "1 days-left" --why test')


def test_the_tables_follow_the_house_rules(game):
    game.given("house-rule share.domestic 10")
    assert "50,000 gp" in game.text("rules", "A")
    assert "10%" in game.text("rules", "property")


def test_a_ruling_neither_ends_tax_at_cost_nor_takes_a_named_keep(start):
    game = start("domain").given("found A --hexes 3 --keeps 1", "tax A cost")
    game.given('rule A --add "keep: Hold" --why test')
    assert "no tax a head" in game.refusal('rule A --gain "1 tax-cp" --why test')
    assert "--remove" in game.refusal('rule A --lose "2 keeps" --why test')
    assert game.given('rule A --lose "1 keeps" --why test').sheet("A")["keeps"] == 1


def test_a_ruling_changes_the_alignment_alone(start):
    game = start("domain").given("found A --hexes 1", 'rule A --add "alignment: CG" --why test')
    assert (game.sheet("A")["alignment"], game.sheet("A")["soldiers_per_hex"]) == ("CG", 20)
