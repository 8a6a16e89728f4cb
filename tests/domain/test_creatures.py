import pytest

from kingdoms_ledger import render

from .support import gold

CINDER = "dragon A Cinder --age wyrmling --dice A.slumber=2"


def dragons(game, **options):
    return [(d["awake"], d["until"]) for d in game.sheet("A", **options)["dragons"]]


def all_that_players_read(game):
    campaign = game.campaign
    readings = [
        campaign.sheet("A"),
        campaign.history("A", everything=True),
        campaign.why("A", "money"),
        campaign.diff("A", 0, game.sheet("A")["month"]),
        *campaign.reports(),
    ]
    pages = [render(reading, form) for reading in readings for form in ("text", "json")]
    return "\n".join([*pages, campaign.chronicle("A")]).casefold()


@pytest.mark.parametrize(
    ("age", "months"), [("wyrmling", 3), ("young", 36), ("adult", 360), ("elder", 3_600)]
)
def test_a_dragon_sleeps_d10_months_years_decades_or_centuries(game, age, months):
    game.given(f"dragon A Cinder --age {age} --dice A.slumber=3")
    assert dragons(game, dm=True) == [(False, 1 + months)]


def test_a_dragon_wakes_for_a_new_roll_and_then_sleeps_again(game):
    assert dragons(game.given(CINDER, "advance")) == []
    game.given("advance --dice A.waking=1")
    assert (dragons(game), dragons(game, dm=True)) == ([(True, None)], [(True, 4)])
    assert "Cinder, a wyrmling dragon, wakes in A." in game.text("report")
    game.given("advance --dice A.slumber=9")
    assert (dragons(game), dragons(game, dm=True)) == ([], [(False, 13)])


def test_players_never_learn_how_long_a_dragon_sleeps_or_wakes(game):
    read = all_that_players_read(game.given(CINDER, "advance", "advance --dice A.waking=7"))
    assert "cinder" in read
    assert not [word for word in ("slumber", "waking", "until month") if word in read]


def test_the_house_rule_dragon_waking_keeps_it_awake_as_long_as_it_slept(game):
    game.given("house-rule dragon-waking same", CINDER, "advance --months 2")
    assert dragons(game, dm=True) == [(True, 5)]


@pytest.mark.parametrize(
    "then",
    [
        lambda game, entry: game.given("advance"),
        lambda game, entry: game.campaign.undo(),
        lambda game, entry: game.campaign.overturn(entry, why="no Cinder after all"),
        lambda game, entry: game.campaign.overturn(entry, dice=["A.slumber=9"], why="Cinder"),
        lambda game, entry: game.campaign.insert(
            "dragon A Cinderkin --age elder", month=0, why="x"
        ),
        lambda game, entry: game.campaign.overturn(3, "dragon A Cinderkin --age elder", why="x"),
        lambda game, entry: game.given("rule A --remove Cinder --why gone --secret"),
    ],
    ids=["a close", "undone", "voided", "a new die", "inserted", "a replacement", "removed"],
)
def test_a_sleeping_dragon_is_in_nothing_that_players_read(game, then):
    then(game, game.when(CINDER)["number"])
    read = all_that_players_read(game)
    assert not [word for word in ("cinder", "wyrmling", "slumber") if word in read]


def test_only_the_dm_is_told_that_a_dragon_is_about_to_wake(game):
    assert "Cinder" not in game.given(CINDER).text("todo")
    assert "Cinder" in game.given("advance").text("todo")


def test_a_ruling_that_would_name_a_sleeping_dragon_must_be_secret(game):
    assert "Add --secret" in game.given(CINDER).refusal("rule A --remove Cinder --why gone")


def test_the_dm_can_wake_a_dragon_early(game):
    game.given(CINDER, "wake A cinder --dice A.waking=5")
    assert dragons(game, dm=True) == [(True, 6)]
    assert "already awake" in game.refusal("wake A Cinder")
    assert "Did you mean Cinder" in game.refusal("wake A Cindr")


def test_two_dragons_of_a_domain_cannot_share_a_name(game):
    assert "already has a dragon" in game.given(CINDER).refusal("dragon A CINDER --age elder")


def test_a_trophy_of_the_domains_dragon_is_the_end_of_it(game):
    assert dragons(game.given(CINDER, "trophy A Cinder --cr 4"), dm=True) == []


@pytest.mark.parametrize(
    ("cr", "worth"), [("30", 3_000), ("1/4", 25), ("¼", 25), ("0.125", 12.5), ("0", 0)]
)
def test_a_trophy_sells_for_100_gp_a_point_of_cr(game, cr, worth):
    game.given(f"trophy A Beast --cr {cr}", "sell-trophy A beast")
    assert (gold(game), game.sheet("A")["trophies"]) == (20_000 + worth, [])


@pytest.mark.parametrize("cr", ["-1", "1/0", "1e9", "high", "1½"])
def test_an_unreadable_cr_is_refused(game, cr):
    assert "such as 1/4" in game.refusal(f"trophy A Beast --cr {cr}")


def test_the_dm_may_agree_another_price(game):
    assert gold(game.given("trophy A Beast --cr 3", "sell-trophy A Beast --price 0")) == 20_000


@pytest.mark.parametrize("nation", "AB")
def test_a_creature_gives_one_trophy_even_once_that_is_sold(game, nation):
    game.given("trophy A Beast --cr 1", "sell-trophy A Beast")
    assert "only one" in game.refusal(f"trophy {nation} BEAST --cr 1")


@pytest.mark.parametrize(("cost", "price"), [(1_000, 700), (305, 10), (100, 10), (4, 4)])
def test_crafting_uses_up_a_trophy_to_lower_a_price_as_far_as_10_gp(game, cost, price):
    game.given("trophy A Beast --cr 3", f"craft A Sword --cost {cost}gp --trophy Beast")
    assert (gold(game), game.sheet("A")["items"]) == (20_000 - price, ["Sword"])
    assert "no trophy" in game.refusal("sell-trophy A Beast")


def test_crafting_must_be_affordable(game):
    game.given("trophy B Beast --cr 3")
    assert "needs 1,001 gp" in game.refusal("craft B Sword --cost 1301gp --trophy Beast")


def test_a_dragon_is_dead_whoever_takes_its_trophy(start):
    game = start("domain").given("""
        found A --hexes 1
        found B --hexes 1
        dragon A Ash --age young
        wake A Ash
        trophy B Ash --cr 10
    """)
    assert game.sheet("A", dm=True)["dragons"] == []
