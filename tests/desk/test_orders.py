"""Giving an order at the desk, and looking at the world."""

from functools import partial
from pathlib import Path

from .browsing import DeskVisitor


def last(realm, count=1):
    return [entry.order for entry in realm.campaign.log(last=count).entries]


def test_a_secret_ruling_for_everyone_says_who_will_read_it(realm, dm):
    answers = {"q-place": "everyone", "q-gain": "2 food", "why": "A good year", "known-to": "A"}
    seal = realm.campaign.seal()
    preview = dm.press(dm.read("order?verb=rule"), "Preview", answers)
    assert "#5: It is secret. Only the player of A can read it, with its reason." in preview.text
    assert "Zembla will see any change to their own numbers, but not its cause." in preview.text
    assert "entry?number=5" not in preview.links
    assert realm.campaign.seal() == seal
    assert "entry?number=5" in dm.press(preview, "Record it").links
    assert last(realm, 2) == [
        f'rule {name} --gain "2 food" --why "A good year" --known-to A' for name in ("A", "Zembla")
    ]


def test_a_preview_offers_boxes_for_dice_rolled_at_the_table(realm, dm):
    preview = dm.press(dm.read("order"), "Preview", {"line": "roll 2d6"})
    again = dm.press(preview, "Preview again", {"die-roll": "6 5"})
    dm.press(again, "Record it")
    assert last(realm) == ["roll 2d6 --dice roll=6,5"]


def test_several_typed_lines_are_recorded_together(realm, dm):
    preview = dm.press(dm.read("order"), "Preview", {"line": "note One\r\nnote Two\r\n"})
    dm.press(preview, "Record it")
    assert last(realm, 2) == ["note One", "note Two"]


def test_a_refusal_keeps_what_was_typed_as_text(dm):
    typed = {"line": "build <b>Nowhere</b> mine", "why": '"><script>'}
    page = dm.press(dm.read("order"), "Preview", typed, status=400)
    assert {name: page.fields[name] for name in typed} == typed
    assert "<b>Nowhere" not in page.html


def test_a_typed_line_never_reads_a_file(dm):
    Path("rows.txt").write_text("1 | Rats\n2 | Mice\n")
    for line in (
        "define table pests --file rows.txt",
        "note Hi\ndefine table pests --file rows.txt",
    ):
        page = dm.press(dm.read("order"), "Preview", {"line": line}, status=400)
        assert "No file is read here" in page.text
        assert "Rats" not in page.text


def test_advice_leads_to_a_filled_form(dm):
    line = "found Elk --biome forest --government monarchy"
    done = dm.press(dm.press(dm.read("order"), "Preview", {"line": line}), "Record it")
    (form,) = (link for link in done.links if link.startswith("order?line=build"))
    assert "rules?topic=Elk" in done.links
    assert "Elk" in dm.press(dm.press(dm.read(form), "Preview"), "Record it").text


def test_a_question_is_answered_from_its_form_or_a_line(realm, dm):
    seal = realm.campaign.seal()
    typed = dm.press(dm.read("order"), "Preview", {"line": "citizen A 15 14 13 12 10 8"})
    assert "Those scores are legal" in typed.text
    assert "Those scores are legal" in dm.press(typed, "Ask").text
    assert "has 6 scores, not 1" in dm.press(typed, "Ask", {"q-scores": "9"}, status=400).text
    assert realm.campaign.seal() == seal


def test_the_dm_sees_a_players_own_pages_and_can_send_nothing(realm, dm):
    realm.given('note "The king is a lizard" --for A --secret', 'note "Rain falls" --for A')
    seal = realm.campaign.seal()
    assert "lizard" in dm.read("history?nation=A").text
    seen = dm.read("player?nation=A")
    assert "Rain falls" in seen.text
    assert "lizard" not in seen.text
    assert "../../world" in seen.links
    assert dm.code not in seen.html
    refused = dm.send(seen.path + "orders", {"text": "build A mine"}, status=400)
    assert "nothing was sent" in refused.text
    assert realm.campaign.seal() == seal


def test_the_world_and_a_sheet_at_an_earlier_month(realm, dm):
    realm.given("advance", 'rule A --set "777 food" --why test')
    assert "777" in dm.read("world").text
    assert "777" in dm.read("sheet?nation=A").text
    assert "777" not in dm.read("world?month=0").text + dm.read("sheet?nation=A&month=0").text


def test_a_forecast_tries_an_order(realm, dm, monkeypatch):
    monkeypatch.setattr(realm.campaign, "forecast", partial(realm.campaign.forecast, runs=5))
    answers = {"nation": "A", "months": "1", "if": "build A mine --free"}
    assert "With this order" in dm.press(dm.read("forecast"), "Work out the odds", answers).text


def test_a_form_can_set_a_number_to_nothing_and_found_a_nation_with_no_stock(realm, dm):
    answers = {"q-place": "A", "q-set": "0 food", "why": "Rats"}
    dm.press(dm.press(dm.read("order?verb=rule"), "Preview", answers), "Record it")
    assert realm.sheet("A")["stock"]["food"] == 0
    line = 'found Elk --biome forest --stock "0 stone" --government monarchy'
    dm.press(dm.press(dm.read(f"order?line={line}"), "Preview"), "Record it")
    assert last(realm) == [line]


def test_an_unfinished_line_leads_to_its_form(dm):
    page = dm.press(dm.read("order"), "Preview", {"line": "build A"}, status=400)
    assert "order?line=build+A" in page.links
    assert dm.read("order?line=build+A").fields["q-place"] == "A"


def test_orders_can_be_given_after_the_first_nation_has_fallen(realm, dm):
    realm.given("hand-over A Zembla")
    assert realm.campaign.overview().standings[0].status == "fallen"
    assert "q-give-food" in dm.read("order?verb=trade").fields
    assert "Orders are due at" in dm.read("deadline").text


def test_the_games_goods_can_be_typed_when_homebrew_comes_before_any_nation(start):
    game = start().given("define good salt")
    dm = DeskVisitor(game.campaign)
    answers = {"q-nation": "A", "q-biome": "forest", "q-government": "monarchy"}
    form = dm.read("order?verb=found")
    assert "q-stock" in form.fields
    page = dm.press(form, "Preview", answers | {"q-stock": "7 lumber"})
    assert "starts with 7 lumber" in page.text


def test_an_undo_and_a_redo_are_told_in_sentences(realm, dm):
    realm.given("build A hub --free")
    for address, button in ("undo", "Undo it"), ("redo", "Redo it"):
        page = dm.press(dm.read(address), button)
        assert "Build a hub at A, as a free building." in page.text


def test_a_form_asks_nothing_twice_and_leaves_out_how_dice_are_typed(realm, dm):
    assert "q-nation" not in dm.read("order?verb=note").fields
    preview = dm.press(dm.read("order?verb=note"), "Preview", {"q-text": "Hi", "q-also": "A"})
    dm.press(preview, "Record it")
    assert last(realm) == ["note Hi --for A"]
    assert "PLACE" not in dm.read("order?verb=draw").text
    assert "roll=3,4" not in dm.read("order?verb=roll").text


def test_a_monthly_share_warns_that_it_is_a_share_of_the_store(dm):
    answers = {"q-place": "A", "q-name": "Ash", "q-months": "2", "q-yields": "-half food"}
    preview = dm.press(dm.read("order?verb=track"), "Preview", answers)
    assert "a share of all the food in store, and not of the month's income" in preview.text


def test_the_chronicle_of_every_nation_can_be_saved(realm, dm):
    assert "chronicle" in dm.read("world").links
    saved = dm.app.test_client().get(f"/{dm.code}/chronicle")
    assert saved.headers["Content-Disposition"].startswith("attachment")
    assert saved.text == realm.campaign.chronicle(dm=True)
