"""Forms offer what can work, open filled in, and lead on when an order would be refused."""

from urllib.parse import quote

import pytest

from .visitor import Site

pytestmark = pytest.mark.usefixtures("unrationed")


def question(game, nation, verb, name):
    return next(q for q in game.campaign.seat(nation).form(verb).questions if q.name == name)


def waiting(game, nation="A"):
    return [each.order for each in game.campaign.seat(nation).requests().requests if each.can]


def test_an_order_that_would_fail_comes_back_with_its_mend_and_an_offer_to_wait(realm, a):
    realm.given("house-rule truce-months 0", "build A barracks --free")
    battle = "order?verb=battle&pick=A&pick=Zembla"
    page = a.send(battle, a.filled(battle, {"why": "for glory"}), 400)
    assert (page.fields["why"], waiting(realm)) == ("for glory", [])
    (march,) = (link for link in page.links if link.startswith("order?verb=march"))
    a.send(march, a.filled(march, {}))

    page = a.send(battle, page.fields, 400)
    assert "arrives in month 1" in page.text
    a.send(battle, page.fields.to_dict() | {"action": "wait"})
    assert waiting(realm) == ["march A Zembla", 'battle A Zembla --why "for glory" --when-able']


def test_an_unfinished_order_comes_back_with_no_offer_to_wait(start):
    game = start("civilization").given("found A --discovery Music")
    a = Site(game.campaign).invite("A")
    form = a.filled("order?verb=hero", {"q-name": "Enkidu", "when-able": "on"})
    page = a.send("order?verb=hero", form, 400)
    assert (page.fields["q-name"], waiting(game)) == ("Enkidu", [])
    assert "Send it anyway" not in page.text


def test_a_form_sent_again_is_not_judged_on_top_of_itself(realm, a):
    realm.given('rule A --set "1 free-buildings" --why test')
    form = a.filled("order?verb=build&pick=mine", {"q-place": "A", "q-free": "on"})
    for _ in range(2):
        a.send("order?verb=build", form)
    assert waiting(realm) == ["build A mine --free"]


def test_the_treaty_form_makes_a_loan(realm, a):
    line = 'trade A Zembla --give "5 food" plus treaty A Zembla --get "3 food" --times 2'
    fields = a.read(f"order?line={quote(line)}").fields
    assert (fields["q-lend-food"], fields["q-get-food"]) == ("5", "3")
    a.send("order?verb=treaty", fields)
    assert waiting(realm) == [line]
    realm.campaign.seat("Zembla").agree(1)
    assert [entry.verb for entry in realm.campaign.accept().entries] == ["trade", "treaty"]


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("build Mine", "q-kind", "mine"),
        ("trade Zembla", "q-partner", "Zembla"),
        ("march A Zembla --battalions 2,1", "q-battalions.typed", "2, 1"),
        ("build mine else build hub", "text", "build mine else build hub"),
        ("may we dig?", "text", "may we dig?"),
    ],
)
def test_any_line_opens_a_page_that_holds_all_of_it(a, line, name, value):
    assert a.read(f"order?line={quote(line)}").fields[name] == value


def test_prices_and_choices_count_the_orders_that_wait(realm):
    def affordable():
        (page,) = seat.rules(place="A").topics.values()
        return next(row.affordable for row in page[1].prices if row.cells[0] == "build hub")

    seat = realm.campaign.seat("A")
    realm.given('rule A --set "0 free-buildings, 20 lumber, 20 stone, 20 metal" --why test')
    assert affordable()
    assert "lumber" in question(realm, "A", "build", "kind").notes["hub"]
    seat.submit("build hub\n" * 30)
    assert not affordable()
    assert "hub" in question(realm, "A", "build", "kind").not_now


def test_a_forecast_is_offered_only_where_it_works_and_can_be_sent(realm, a):
    assert "Try it in a forecast" not in a.read("order?verb=battle").text
    page = a.read("forecast?months=1&if=build+mine+--free")
    assert "Send this order" in page.text
    a.send("orders", {name: page.fields[name] for name in ("key", "text")})
    assert waiting(realm) == ["build A mine --free"]


def test_a_fallen_nations_open_form_says_why_and_keeps_its_ticks(realm, a):
    form = a.read("order?verb=build&pick=A&pick=mine&field=place&field=kind&private=on").fields
    realm.given("hand-over A Zembla")
    page = a.send("order?verb=build", form, 400)
    assert "A has fallen" in page.text
    assert 'type="checkbox" name="private" value="on" checked' in page.html


def test_a_keep_waits_for_the_dm_to_name_its_cost_and_money_has_a_coin(start):
    game = start("domain").given(*(f"found {n} --hexes 2 --alignment CG" for n in "AB"))
    game.given('rule A --gain "90,000 gp" --why test')
    a = Site(game.campaign).invite("A")
    a.send(
        "order?verb=build", a.filled("order?verb=build", {"q-name": "Grey", "q-kind": "military"})
    )
    a.send("order?verb=tax", a.filled("order?verb=tax", {"q-rate": "2", "q-rate.coin": "sp"}))
    assert [entry.order for entry in game.campaign.accept().entries] == ['tax A "2 sp"']
    assert waiting(game) == ["build A Grey --kind military"]
    assert question(game, "A", "trade", "get_property").choices == []


def test_an_army_can_be_chosen_while_it_waits_and_attacked_once_it_is_met(start):
    game = start("civilization").given("found A --discovery Music", "found B --discovery Music")
    for nation in "AB":
        game.given(f'rule {nation} --gain "20 rp, 6 population" --why test')
    seat, a = game.campaign.seat("A"), Site(game.campaign).invite("A")
    assert "order?verb=equip" not in a.read("orders").links
    seat.submit("recruit A Lions")
    a.send("order?verb=equip", a.filled("order?verb=equip&pick=Lions", {}))
    assert [entry.verb for entry in game.campaign.accept().entries] == ["recruit", "equip"]

    game.given(
        "house-rule march-months 0",
        "recruit B Wolves",
        "recruit B Hidden",
        "equip Wolves",
        "equip Lions",
    )
    game.given("march Wolves --spot Ford", "march Lions --spot Ford")
    assert question(game, "A", "battle", "target").choices == ["B"]
    game.given("battle Wolves Lions --dice Wolves.attack=20")
    assert question(game, "A", "battle", "target").choices == ["B", "Wolves"]
    assert seat.submit("battle Lions Hidden").requests[0].order is None
    a.send("order?verb=battle", a.filled("order?verb=battle&pick=Lions&pick=Wolves", {}))
    assert [entry.order for entry in game.campaign.accept().entries] == ["battle Lions Wolves"]


def test_the_tax_and_the_market_list_only_what_can_work(start):
    game = start("khalharum", ["market"]).given("found A", "found B")
    assert question(game, "A", "tax", "rate").choices == [str(n) for n in range(-5, 6)]
    assert game.campaign.seat("A").form("buy").closed
    game.given('price B silk "10 gp"', 'price B jade "5 gp" --secret')
    assert question(game, "A", "buy", "goods").notes == {"silk": "10 gp in B"}
    assert question(game, "A", "buy", "market").choices == ["B"]
    a = Site(game.campaign).invite("A")
    (silk,) = (link for link in a.read("prices").links if "verb=buy" in link)
    assert a.read(silk).fields["q-goods-silk"] == "1"
    assert "needs" in game.campaign.seat("A").submit('buy "5,000 silk" --in B').requests[0].warning


def test_a_line_that_lacks_an_answer_names_the_question_as_its_form_does(start):
    game = start("crowns", ["market", "moods"]).given("""
        found A --biome forest --government monarchy
        price A silk "1 gp"
    """)
    for line, name, label in (
        ('sell A "2 silk"', "market", "Market"),
        ("streetwise A safety", "who", "Character"),
        ("send A", "to", "Destination"),
    ):
        verb = line.split()[0]
        assert question(game, "A", verb, name).label == label
        (sent,) = game.campaign.seat("A").submit(line).requests
        assert sent.reason.endswith(f"“{verb.title()}” needs an answer for “{label}”.")


def test_a_list_that_holds_an_inn_is_not_labelled_nation(start):
    game = start("domain", ["moods"]).given("""
        found A --hexes 4 --alignment LG --treasury "60,000 gp"
        purchase A "Green Man" --kind inn
    """)
    asked = question(game, "A", "streetwise", "nation")
    assert (asked.label, asked.own) == ("Place", ["A", "Green Man"])
