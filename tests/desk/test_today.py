"""An ordinary day, played from the front page alone."""

import pytest

from tests.support.game import guesses_in

FARM = "I'd like to put up a farm please"


@pytest.fixture
def paste(dm):
    def paste(nation, post):
        return dm.press(dm.read("./"), "Add it", {"nation": nation, "post": post})

    return paste


def requests(realm, nation="A"):
    return {each.number: each for each in realm.campaign.seat(nation).requests().requests}


def orders(realm):
    entries = realm.campaign.log().entries[4:]
    return [entry.order for entry in entries if entry.verb not in ("open", "close", "accept")]


@pytest.fixture
def realm(realm):
    return realm.given('rule A --gain "30 lumber, 30 stone, 30 metal" --why gift\nadvance')


def close(dm, answers=None):
    preview = dm.press(dm.read("./"), "Preview the month's close", answers)
    return dm.press(preview, f"Close month {dm.holder.campaign.overview().month}")


def test_a_pasted_message_shows_its_guess_and_one_press_accepts_it(realm, dm, paste):
    page = paste("A", FARM)
    waiting = realm.campaign.inbox().requests[0]
    assert f"{FARM} Guess {waiting.sentence} Result" in page.text
    assert "Silent Zembla" in page.text
    done = dm.press(page, "Accept request 1")
    assert orders(realm)[1:] == ["build A crop-farm"]
    assert "Nothing waits" in done.text


def test_an_order_that_would_not_do_what_its_card_said_is_previewed_first(realm, dm, paste):
    paste("A", "build A hub")
    paste("A", 'trade A Zembla --give "9 stone" --get "1 food"')
    realm.campaign.seat("Zembla").agree(2)
    assert [each.would for each in realm.campaign.inbox().requests] == ["recorded"] * 2
    warned = dm.press(dm.read("./"), "Accept request 2")
    assert "If you accept it now" in warned.text
    assert requests(realm)[2].status == "waiting"
    dm.press(warned, "Accept it so")
    assert requests(realm)[2].status == "refused"


def test_change_opens_the_guess_on_its_form(realm, dm, paste):
    paste("A", FARM)
    form = dm.read("change-request?at=1")
    name = next(name for name, value in form.fields.items() if value == "crop-farm")
    preview = dm.press(form, "Preview", {name: "mine"})
    assert orders(realm)[1:] == []
    swapped = dm.press(preview, "Record it", {name: "crop-farm"}, status=409)
    assert "You changed the form after its preview" in swapped.text
    dm.press(preview, "Record it")
    assert orders(realm)[1:] == ["build A mine"]


def test_every_form_that_change_offers_opens(dm, paste):
    paste("A", "What is over the hills?")
    page = dm.read("change-request?at=1")
    for address in {link for link in page.links if link.startswith("change-request")}:
        assert "What is over the hills?" in dm.read(address).text


def test_a_refused_line_and_a_refused_reply_keep_what_was_typed(realm, dm, paste):
    today = paste("A", "What is over the hills?")
    page = dm.press(
        dm.read("change-request?at=1"), "Preview", {"line": "build a zeppelin"}, status=400
    )
    assert page.fields["line"] == "build a zeppelin"
    realm.campaign.seat("Zembla").submit("Hello")
    page = dm.press(today, "Send the reply: request 1", {"reply": "More hills."}, status=409)
    dm.press(page, "Send the reply: request 1")
    assert (requests(realm)[1].status, requests(realm)[1].reason) == ("answered", "More hills.")


def test_refuse_gives_its_reason_and_the_next_request_takes_the_focus(realm, dm, paste):
    page = paste("A", "build farm\nbuild mine\nWhat is over the hills?")
    page = dm.press(page, "Refuse it: request 2", {"reason": "The hills are flat."})
    assert requests(realm)[2].status == "declined"
    assert "The hills are flat." in requests(realm)[2].reason
    assert 'aria-labelledby="request-3" tabindex="-1" data-focus' in page.html


def test_two_presses_close_the_month_and_the_reports_are_ready_to_copy(realm, dm, paste):
    paste("A", FARM)
    reports = close(dm)
    assert realm.campaign.overview().month == 2
    assert orders(realm)[1:] == ["build A crop-farm"]
    assert "It is now month 2." in reports.text
    assert "Zembla's report" in reports.text
    assert "Undo The move to month 2, with 1 order" in reports.text


def test_closing_covers_only_the_guesses_that_were_on_the_screen(realm, dm, paste):
    today = paste("A", FARM)
    preview = dm.press(today, "Preview the month's close")
    realm.campaign.seat("A").submit("and we should dig a mine too")
    assert len(guesses_in(realm.campaign)) == 2
    seal = realm.campaign.seal()
    for page, button in (today, "Preview the month's close"), (preview, "Close month 1"):
        assert "dig a mine" in dm.press(page, button, status=400).text
    assert realm.campaign.seal() == seal
    refused = dm.press(dm.read("./"), "Preview the month's close", {"take-guesses": []}, 400)
    dm.press(dm.press(refused, "Preview the month's close", {"anyway": "on"}), "Close month 1")
    assert (realm.campaign.overview().month, orders(realm)[1:]) == (2, [])


def test_a_month_is_not_closed_on_a_preview_that_is_out_of_date(realm, dm):
    preview = dm.press(dm.read("./"), "Preview the month's close")
    realm.campaign.seat("A").submit("build A crop-farm")
    fresh = dm.press(preview, "Close month 1", status=409)
    assert realm.campaign.overview().month == 1
    assert "farm" in fresh.text


def test_the_dm_answers_an_offer_to_a_nation_that_they_play(realm, dm, paste):
    realm.given("npc Zembla\nbuild A hub")
    page = paste("A", 'trade A Zembla --give "2 stone" --get "1 food"')
    dm.press(dm.press(page, "Agree as Zembla"), "Accept request 1")
    assert requests(realm)[1].status == "recorded"


def test_players_text_stays_text(realm, dm, paste):
    text = '</textarea><img src=x onerror="alert(1)"> {{ 7*7 }}'
    realm.campaign.seat("A").open_dispute(3, text)
    pages = [paste("A", text), dm.read("change-request?at=1"), close(dm)]
    assert text in pages[0].text
    assert all("img" not in page.tags for page in pages)


def test_change_takes_the_dms_plain_words(realm, dm, paste):
    paste("Zembla", "the usual two, thanks")
    words = "Build a hub at Zembla, as a free building plus a free guild"
    preview = dm.press(dm.read("change-request?at=1"), "Preview", {"line": words})
    assert "This is a guess at your words" in preview.text
    assert "Build a guild at Zembla, as a free building." in preview.text
    dm.press(preview, "Record it")
    assert orders(realm)[1:] == ["build Zembla hub --free", "build Zembla guild --free"]


def test_change_never_records_a_part_of_the_dms_words(dm, paste):
    paste("A", "the usual two, thanks")
    words = {"line": "put up a hub and then tame the zeppelin"}
    page = dm.press(dm.read("change-request?at=1"), "Preview", words, status=400)
    assert "not understood" in page.text
    assert "zeppelin”" in page.text


def test_change_opens_an_unclear_guess_on_its_half_filled_form(realm, dm, paste):
    realm.given("found Third --biome forest --government monarchy")
    assert "needs an answer" in paste("A", "offer: 3 food for 2 stone").text
    form = dm.read("change-request?at=1")
    assert (form.fields["q-give-food"], form.fields["q-get-stone"]) == ("3", "2")


def test_change_says_who_will_read_it_and_shows_its_reason(dm, paste):
    paste("A", "Tell nobody, but we bribe the guards")
    line = {"line": 'rule A --lose "3 food" --why bribes --known-to A'}
    preview = dm.press(dm.read("change-request?at=1"), "Preview", line)
    assert "Why: bribes" in preview.text
    assert "It is secret. Only the player of A can read it" in preview.text


@pytest.mark.parametrize(("post", "what"), [(FARM, "guess"), ("build A mine", "order")])
def test_a_reply_says_that_it_drops_the_orders(dm, paste, post, what):
    page = dm.press(paste("A", post), f"Reply, and drop the {what}: request 1")
    assert f"Its {what} was not recorded." in page.text


def test_one_press_marks_the_notes_of_earlier_months_as_read(realm, dm, paste):
    paste("A", "What is over the hills?")
    paste("Zembla", "Long live the queen")
    assert "earlier months" not in dm.read("./").text
    close(dm)
    paste("A", FARM)
    page = paste("Zembla", "Is it raining?")
    dm.press(page, "Mark the 2 notes from earlier months as read")
    assert [each.number for each in realm.campaign.inbox().requests] == [3, 4]


def test_accepting_what_is_refused_leaves_an_entry_that_is_told_in_words(dm, paste):
    dm.press(paste("A", "grow A"), "Accept request 1")
    for address in ("journal", "history?nation=A", "undo"):
        assert "Settle request 1." in dm.read(address).text
        assert "--secret" not in dm.read(address).text


def test_an_accepted_battle_says_whose_each_battalion_is(realm, dm, paste):
    realm.given("build A barracks --free\nbuild Zembla barracks --free\nmarch A Zembla\nadvance")
    done = dm.press(paste("A", "battle A Zembla"), "Accept request 1")
    assert "A: Battalion 1" in done.text
    assert "Zembla: Battalion 1" in done.text


def test_an_unclear_order_is_not_also_called_no_order(paste):
    page = paste("A", "attack")
    assert "Unclear" in page.text
    assert "It is no order" not in page.text


def test_the_preview_of_a_close_hints_at_the_rule_that_keeps_an_offer_open(dm, paste):
    paste("A", "Zembla: 2 food for 1 water?")
    preview = dm.press(dm.read("./"), "Preview the month's close")
    assert preview.text.count("With the house rule offer-months at 2") == 1
