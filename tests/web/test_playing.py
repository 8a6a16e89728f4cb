"""What a player needs, to get through a month by the site alone."""

import re
from html import unescape

import pytest

from kingdoms_ledger.core.basics.page import Table
from tests.support.game import guesses_in

from .test_buttons import address_of
from .test_guesses import change, states
from .visitor import Site

pytestmark = pytest.mark.usefixtures("unrationed")

FOUNDING = {
    "crowns": 'found {} --biome tundra --government monarchy --stock "9 food, 9 metal, 9 stone"',
    "civilization": "found {} --discovery Pottery",
    "khalharum": "found {}",
    "tribes": "found {} --kind sedentary --biome forest",
    "domain": 'found {} --hexes 1 --treasury "900 gp"',
    "blank": 'found {} --stock "5 ice"',
}
GOODS = {"crowns": "food", "khalharum": "bp", "tribes": "good", "domain": "gp", "blank": "ice"}
THREE_LINES = "My orders:\nI'd like a hub please\nbuild mine\nand a crop farm too"


@pytest.fixture
def playing(start):
    """Gives a game in its first month, and the players of A and Zembla."""

    def playing(rules, *orders):
        game = start(rules).given("define good ice" if rules == "blank" else "")
        game.given(*map(FOUNDING[rules].format, ("A", "Zembla")), "advance", *orders)
        site = Site(game.campaign)
        return game, site.invite("A"), site.invite("Zembla")

    return playing


def test_one_tap_confirms_every_line_of_a_message(realm, a):
    page = a.write(THREE_LINES)
    assert "Yes to all" in page.text
    for _ in range(2):
        assert "Build a crop farm at A." in a.send(address_of(page, "confirm-all")).text
    assert [order for order, status in states(realm) if status == "waiting"] == [
        "build A mine",
        "build A hub",
        "build A crop-farm",
    ]


def test_yes_to_all_does_nothing_if_one_guess_has_gone(realm, a):
    page = a.write(THREE_LINES)
    realm.campaign.seat("A").withdraw(4)
    assert "no longer as it was shown" in a.send(address_of(page, "confirm-all"), status=400).text
    assert list(guesses_in(realm.campaign)) == [2]


def test_yes_to_all_leaves_a_guess_that_was_not_on_the_page(realm, a):
    page = a.write(THREE_LINES)
    a.write("I'd like a guild please")
    a.send(address_of(page, "confirm-all"))
    assert list(guesses_in(realm.campaign)) == [5]


@pytest.mark.parametrize(
    ("rules", "verbs"),
    [
        ("crowns", "build upgrade grow settle heal convert"),
        ("khalharum", "build district holiday promote recruit"),
        ("domain", "build purchase claim"),
    ],
)
def test_prices_leads_to_every_order_that_has_a_price(playing, rules, verbs):
    _, a, _ = playing(rules, "rule A --add barracks --why so" if rules == "crowns" else "")
    linked = re.findall(r"order\?verb=([\w-]+)", " ".join(a.read("prices").links))
    assert set(linked) == set(verbs.split())


def verdicts(game):
    tables = (b for b in game.campaign.seat("A").rules(place="A").page() if isinstance(b, Table))
    return {row.verb: row.affordable for table in tables for row in table.prices}


def test_prices_says_when_healing_and_converting_can_be_done(playing):
    game, _, _ = playing("crowns", "rule A --add barracks --why so")
    assert (verdicts(game)["heal"], verdicts(game)["convert"]) == (False, True)
    game.given("convert A 1", 'rule A --lose "all food" --why so')
    assert not verdicts(game)["convert"]
    game.given("rule Zembla --add barracks --why so", "battle A Zembla --now")
    game.given("rule A --add medical-center --why so")
    assert not verdicts(game)["heal"]
    game.given('rule A --gain "2 food" --why so')
    assert verdicts(game)["heal"]
    game.given("heal A")


def test_prices_says_when_a_city_can_recruit(playing):
    game, _, _ = playing("khalharum")
    assert not verdicts(game)["recruit"]
    game.given("rule A --add barracks --why so")
    assert verdicts(game)["recruit"]


@pytest.mark.parametrize("rules", ["crowns", "khalharum", "tribes", "domain", "blank"])
def test_both_sides_of_a_treaty_are_told_if_they_cannot_pay_today(playing, rules):
    game, a, zembla = playing(rules)
    much = {"crowns": "2 coal"}.get(rules, f"999 {GOODS[rules]}")
    caution = "could not pay today"
    assert caution not in a.write(f'treaty A Zembla --get "{much}"').text
    assert f"Zembla {caution}" in zembla.read("requests").text
    assert f"A {caution}" in a.write(f'treaty A Zembla --give "{much}"').text
    assert zembla.read("requests").text.count(caution) == 1
    assert not any(each.warning for each in game.campaign.seat("Zembla").requests().requests)


def test_an_attacker_is_told_of_take_whatever_the_target_holds(playing):
    army = "nourish A", "recruit A Lions", "found Yore --discovery Pottery", "advance"
    game, a, _ = playing("civilization", *army, "nourish Yore")
    for target in ("Zembla", "Yore"):
        game.given(f"march Lions {target}", 'rule A --gain "2 rp" --why so')
        page = a.write(f"battle Lions {target}")
        assert f"If {target} has population 1 and no garrison" in page.text
        game.campaign.accept()
    refused = game.campaign.seat("A").requests().requests[0]
    assert (refused.status, "“Take”" in refused.reason) == ("refused", True)


def test_a_player_is_told_of_an_order_that_works_but_does_harm(playing):
    _, a, _ = playing("khalharum")
    assert "has housing for 0 of the 100 people" in a.write("promote 2").text


def test_handing_over_the_last_settlement_says_so(a):
    assert "is your last settlement" in a.write("hand-over A Zembla").text


def test_what_a_waiting_order_makes_is_called_by_its_name(playing):
    game, a, _ = playing("civilization")
    page = a.write("settle Eel Market\nroad A Eel Market")
    assert "Build a road from A to Eel Market." in page.text
    assert "undisclosed" not in page.text + game.text("inbox")


@pytest.mark.parametrize("rules", GOODS)
def test_a_loan_is_not_called_a_gift(playing, rules):
    goods = f"1 {GOODS[rules]}"
    game, a, zembla = playing(rules, f'rule A --gain "{goods}" --why so')
    repaid = f'treaty A Zembla --get "{goods}" --from 3 --times 1 --terms "not as a gift"'
    pages = [a.write(f'trade A Zembla --give "{goods}" plus {repaid}'), zembla.write("deal")]
    game.campaign.accept(guesses=True)
    for page in (*pages, a.read("requests")):
        assert "as a gift" not in page.text.replace("“not as a gift”", "")
        assert "“not as a gift”" in page.text
        assert "1 payment" not in page.text


def test_an_offer_that_nobody_answered_is_shown_as_expired(realm, a, zembla):
    a.write('trade A Zembla --give "1 food"')
    realm.given("advance")
    for page in (a.read("requests"), zembla.read("requests")):
        assert ("expired Request 1" in page.text, "declined" in page.text) == (True, False)


def test_an_order_that_was_not_understood_leads_to_its_form(realm, a):
    page = a.write("build whatever the priests think best and bless it")
    assert "There is no" not in page.text
    choice = change(a, page)
    assert choice.fields["text"].startswith("build whatever")
    form = a.read(next(link for link in choice.links if link.startswith("order?verb=build")))
    a.send(address_of(form, "order"), form.fields.to_dict() | {"q-kind": "hub", "action": "anyway"})
    assert states(realm)[1:] == [("build A hub", "waiting"), (choice.fields["text"], "waiting")]


def options(page, name):
    select = re.search(rf'<select id="q-{name}".*?</select>', page.html, re.S)
    return [unescape(value) for value in re.findall(r'value="([^"]+)"', select[0])]


def test_a_player_chooses_their_own_buildings_from_a_list(playing):
    _, a, _ = playing("khalharum", "mothball A granary")
    assert options(a.read("order?verb=reactivate"), "thing") == ["granary"]
    working = options(a.read("order?verb=mothball"), "thing")
    assert ("market" in working, "granary" in working) == (True, False)
    _, a, _ = playing("blank", 'define building hut --cost "1 ice"', "build A hut")
    assert options(a.read("order?verb=demolish"), "building") == ["hut"]


@pytest.mark.parametrize(
    ("rules", "verb"),
    [("civilization", "demolish"), ("civilization", "trade"), ("khalharum", "reactivate")],
)
def test_a_form_that_nothing_could_complete_is_not_offered(playing, rules, verb):
    assert f"order?verb={verb}" not in playing(rules)[1].read("orders").links


def test_only_tundra_is_offered_convert(a):
    assert "order?verb=convert" not in a.read("orders").links


@pytest.mark.parametrize("rules", FOUNDING)
def test_a_form_speaks_to_its_player(playing, rules):
    _, a, _ = playing(rules)
    for verb in ("trade", "treaty"):
        assert "What the first" not in a.read(f"order?verb={verb}").text


def test_a_citys_treaty_payment_is_one_sentence(playing):
    game, a, _ = playing("khalharum", 'treaty A Zembla --give "1 bp"', "advance")
    assert "Under treaty 1, 1 BP leaves A's treasury" in game.text("history", "A")
    assert " bp" not in a.read("sheet").text + a.write('trade A Zembla --give "1 bp"').text


def test_a_part_of_a_bundle_can_name_what_an_earlier_part_makes(playing):
    game, a, _ = playing("civilization")
    assert "Build a road from A to Kiln." in a.write("settle Kiln plus road A Kiln").text
    assert [len(each.entries) for each in game.campaign.accept().requests] == [2]
