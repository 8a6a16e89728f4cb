"""A game written against release 1.1 plays as it did then, through each hook that 1.1 offered."""

import pytest

from kingdoms_ledger import Refused
from tests.promises.harbours import HARBOURS
from tests.support.cli import kingdoms
from tests.support.game import as_json
from tests.support.plug_ins import install
from tests.web.visitor import Site

LEAGUES = "found Hansa Lubeck Riga\nfound Liguria Genoa"


@pytest.fixture(autouse=True)
def _installed(monkeypatch, tmp_path):
    module = "tests.promises.harbours"
    install(monkeypatch, tmp_path, barter=f"{module}:BARTER", harbours=f"{module}:HARBOURS")


@pytest.fixture
def barter(start):
    return start("barter", ["market"]).given(LEAGUES)


@pytest.fixture
def game(start):
    """Each port starts with 10 fish, 5 rope and 10 gp."""
    return start("harbours", ["market"]).given(LEAGUES)


def port(game, nation, name):
    return game.sheet(nation)["ports"][name]


def stock(game, nation, name):
    """Its fish, rope and copper."""
    return tuple(port(game, nation, name)["stock"][good] for good in ("fish", "rope", "cp"))


def test_holding_and_deal_are_enough_for_a_trade(barter):
    assert "needs 6 rope and has 5" in barter.refusal('swap Hansa Genoa --give "6 rope"')
    barter.given('swap Hansa Genoa --give "7 fish" --get "1 rope"')
    assert stock(barter, "Hansa", "Lubeck") == (3, 6, 1000)
    assert stock(barter, "Liguria", "Genoa") == (17, 4, 1000)
    assert "Lubeck deals abroad." in barter.text("history", "Hansa")


def test_holding_and_deal_are_enough_for_the_market(barter):
    barter.given('price Hansa fish "1 sp"', 'price Liguria fish "2 sp"')
    barter.given('buy Hansa "3 fish" --in Hansa', 'sell Hansa "1 fish" --in Liguria')
    sheet = barter.sheet("Hansa")
    assert stock(barter, "Hansa", "Lubeck") == (12, 5, 990)
    assert (sheet["market"]["purse_cp"], sheet["market"]["cargo"], sheet["trades"]) == (990, {}, 1)
    assert "ice for 20 fish" in barter.refusal('buy Hansa "9 fish" --in Hansa')


def test_holding_and_deal_are_enough_for_a_treaty(barter):
    barter.given('treaty Hansa Liguria --give "6 fish" --get "1 rope"', "advance --months 3")
    assert stock(barter, "Hansa", "Lubeck") == (4, 6, 1000)
    assert "Lubeck needs 6 fish and has 4" in barter.text("history", "Hansa")
    assert "Only goods and money" in barter.refusal('treaty Hansa Liguria --give "1 fame"')


def test_the_core_keeps_the_dms_goods_for_a_game_without_hosting(barter):
    barter.given("define good amber", 'rule Hansa --gain "3 amber" --why gift')
    barter.given('swap Hansa Genoa --give "1 amber" --get "1 fish"')
    assert [barter.sheet(name)["stock"]["amber"] for name in ("Hansa", "Liguria")] == [2, 1]
    assert stock(barter, "Hansa", "Lubeck") == (11, 5, 1000)


def test_a_trade_uses_each_places_stock_the_games_limits_and_its_words(game):
    game.given('rule Riga --lose "8 fish" --why gulls')
    assert game.refusal('swap Riga Genoa --give "7 rope"') == "Riga can ship 6 goods at most."
    assert game.refusal('swap Riga Genoa --give "3 fish"') == (
        "Riga cannot give 3 barrels of fish: it needs 3 barrels of fish and has 2. "
        "Trade less, or wait for next month."
    )
    game.given('swap Riga Genoa --give "1 fish" --get "2 rope"')
    assert stock(game, "Hansa", "Riga") == (1, 7, 1000)
    assert stock(game, "Hansa", "Lubeck") == (10, 5, 1000)
    assert "Genoa ships 2 rope and lands 1 barrels of fish." in game.text("history", "Liguria")
    assert "has had its one trade" in game.refusal('swap Lubeck Genoa --give "1 fish"')


def test_merchants_keep_to_the_games_limits_only_abroad(game):
    game.given('price Hansa fish "1 sp"', 'price Liguria fish "1 sp"')
    assert "can ship 6 goods at most" in game.refusal('sell Hansa "7 fish" --in Liguria')
    game.given('sell Hansa "7 fish" --in Hansa')
    assert (stock(game, "Hansa", "Lubeck"), game.sheet("Hansa")["trades"]) == ((3, 5, 1070), 0)


def test_a_treaty_keeps_to_the_size_of_a_trade_and_uses_none_of_the_months_trades(game):
    game.given("advance", 'treaty Riga Genoa --give "2 fish"', 'treaty Hansa Genoa --give "7 fish"')
    game.given('swap Riga Genoa --give "1 rope"', "advance")
    history = game.text("history", "Hansa")
    assert "Under treaty 1, Riga ships 2 barrels of fish and lands nothing." in history
    assert "Lubeck may not send that much in one trade" in history
    assert stock(game, "Liguria", "Genoa") == (12, 6, 1000)
    report = game.text("report", "Hansa")
    assert "8 barrels of fish, " in report
    assert "The books of month 1, after its opening\nRiga: -2 barrels of fish" in report


def test_a_player_is_warned_of_their_own_side_and_offered_the_games_goods(game):
    seat = game.campaign.seat("Hansa")
    (request,) = seat.submit('swap Riga Genoa --give "6 rope"').requests
    assert (request.status, "needs 6 rope and has 5" in request.reason) == ("offered", True)
    (form,) = (form for form in seat.forms().forms if form.verb == "treaty")
    (give,) = (question for question in form.questions if question.name == "give")
    assert {"fish", "rope"} <= set(give.choices)
    assert "fame" not in give.choices


def test_a_settlement_is_handed_over_by_the_game_or_not_at_all(game, barter):
    game.given("hand-over Riga Liguria")
    assert list(game.sheet("Hansa")["ports"]) == ["Lubeck"]
    assert stock(game, "Liguria", "Riga") == (10, 5, 1000)
    assert "In Barter a settlement cannot be handed" in barter.refusal("hand-over Riga Liguria")


def test_forces_are_sighted_unless_they_moved_in_secret(game):
    game.given("house-rule sightings on", "muster Hansa")
    game.given("sail Hansa 1 Genoa", "sail Hansa 2 Genoa --secret")
    assert "Hansa has 1 boat at Genoa." in game.text("sheet", "Liguria")
    assert "Hansa has 2 boats at Genoa." in game.text("sheet", "Liguria", dm=True)


def test_serial_ties_keep_the_numbers_that_an_older_version_gave(game, monkeypatch):
    note = game.when("note nothing")["number"]
    game.given("muster Hansa")
    assert game.sheet("Hansa")["boats"] == {"1": "Lubeck", "2": "Riga"}
    monkeypatch.setattr(HARBOURS, "ties_serials", True)
    game.campaign.overturn(note, 'rule Lubeck --lose "10 fish" --why gulls', why="slip", force=True)
    assert game.sheet("Hansa")["boats"] == {"2": "Riga"}


def test_prices_are_shown_as_the_game_wrote_them(game):
    game.given("launch Riga")
    (blocks,) = as_json(game.campaign.rules(place="Riga"))["topics"].values()
    assert blocks[0]["rows"] == [
        ["launch", "4 rope", "no: too little rope"],
        ["A pilot", "ask the DM", ""],
    ]
    assert "Tar is extra." in game.text("rules", place="Lubeck")


def test_a_price_that_starts_with_a_verb_leads_to_its_form(game):
    visitor = Site(game.campaign).invite("Hansa")
    prices = visitor.read("prices?place=Riga")
    (address,) = (link for link in prices.links if "verb=" in link)
    visitor.send(address, visitor.filled(address, {}))
    assert [each.order for each in game.campaign.seat("Hansa").requests().requests] == [
        "launch Riga"
    ]
    assert "A pilot" in prices.text


def test_a_game_hosts_the_dms_goods_and_buildings(game):
    game.given("define good amber", 'define building kiln --cost "2 amber" --upkeep "1 amber"')
    assert "no: it needs 2 amber and has 0" in game.text("rules", place="Riga")
    game.given('rule Riga --gain "3 amber" --why gift', "build Riga kiln", "advance")
    assert port(game, "Hansa", "Riga") == {
        "stock": {"fish": 10, "rope": 4, "cp": 1000, "amber": 0},
        "buildings": ["kiln"],
        "idle": [],
    }
    assert "build kiln 2 amber, 1 rope no: it has one" in " ".join(
        game.text("rules", place="Riga").split()
    )
    game.given("advance")
    assert port(game, "Hansa", "Riga")["idle"] == ["kiln"]
    assert not {"stock", "buildings"} & set(game.sheet("Hansa"))


def test_hosting_says_which_names_and_numbers_the_dm_may_not_use(game):
    assert "already has a use for the name boat" in game.refusal("define good boat")
    assert "play uses fame up" in game.refusal(
        'define building inn --cost "1 rope" --gives "1 fame"'
    )


def test_a_concern_is_mended_by_the_line_that_it_gives(game):
    warned = game.campaign.record('rule Riga --lose "10 fish" --why gulls').warnings
    assert [warning.text for warning in warned] == ["Riga has no fish."]
    mend = 'rule Riga --gain "1 fish" --why alms'
    assert [each["mend"] for each in as_json(game.campaign.todo())["warnings"]] == [mend]
    assert f"Riga has no fish.\n  {mend}\n" in game.text("todo")
    assert "alms" not in game.text("report", "Hansa")
    assert game.given(mend).campaign.todo().warnings == []


def test_advice_warnings_and_refusals_keep_the_lines_that_they_suggest(start):
    game = start("harbours")
    assert "When every league is founded: kingdoms advance" in kingdoms("found Hansa Riga").out
    assert "Riga has 1 rope left. If that is a slip: kingdoms undo" in kingdoms("launch Riga").err
    said = kingdoms("launch Riga", code=1).err
    assert said == "Riga needs 4 rope and has 1. Try: kingdoms rules Riga\n"
    with pytest.raises(Refused) as raised:
        game.campaign.record("launch Riga")
    refusal = raised.value
    assert (refusal.args, refusal.suggestion) == (("Riga needs 4 rope and has 1.",), "rules Riga")


def test_a_program_may_build_an_error_and_change_its_suggestion():
    refusal = Refused("No.", suggestion="log --last 5")
    refusal.suggestion = f"as A {refusal.suggestion}"
    assert (str(refusal), refusal.suggestion) == ("No.", "as A log --last 5")
    assert Refused("No.").suggestion == ""
