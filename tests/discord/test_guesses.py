"""Saying yes to a guess, or changing it, in Discord; and the help that a newcomer gets."""

from tests.support.game import guesses_in
from tests.web.test_guesses import states


def fields(box):
    labels = box.response["data"]["components"]
    return {each["component"]["custom_id"]: each["component"].get("value") for each in labels}


def test_yes_takes_one_tap_and_refuses_a_guess_that_has_changed(realm, person):
    ann = person("A")
    first, second = (ann.types("order", text=f"I'd like a {k} please") for k in ("hub", "mine"))
    assert "Guess: Build a hub at A." in first.text
    assert list(first.buttons) == ["Yes to 1", "Change 1", "Withdraw 1"]
    assert "It became request 3." in ann.presses("Yes to 1", first).text
    realm.given("rename A Avalon")
    for label in ("Yes to 2", "Change 2"):
        assert "no longer as it was shown" in ann.presses(label, second).text
    assert "another player's" in person("Zembla").presses("Change 2", second).text


def test_one_tap_confirms_every_line_of_a_message(realm, person):
    ann = person("A")
    shown = ann.fills_in(ann.types("orders"), "I'd like a hub please\nand a crop farm too")
    ann.types("order", text="I'd like a guild please")
    assert "It became request 5." in ann.presses("Yes to all", shown).text
    assert "no longer as it was shown" in ann.presses("Yes to all", shown).text
    assert list(guesses_in(realm.campaign)) == [3]


def test_each_kind_of_guess_opens_a_box_that_is_filled_in(realm, person):
    ann = person("A")
    box = ann.presses("Change 1", ann.types("order", text="I'll give Zembla 2 food"))
    assert fields(box).items() >= {"partner": "Zembla", "give": "2 food", "get": None}.items()
    ann.fills_in(box, get="1 water")
    box = ann.presses("Answer 3", ann.types("order", text="give Zembla some"))
    assert fields(box) == {"give": None}
    ann.fills_in(box, give="1 food")
    box = ann.presses("Change 5", ann.types("order", text="2 crop farms please"))
    assert fields(box) == {"text": "2 crop farms please"}
    ann.fills_in(box, "build hub")
    assert states(realm) == [
        ("I'll give Zembla 2 food", "answered"),
        ('trade A Zembla --give "2 food" --get "1 water"', "offered"),
        ("give Zembla some", "answered"),
        ('trade A Zembla --give "1 food"', "offered"),
        ("2 crop farms please", "withdrawn"),
        ("build A hub", "waiting"),
    ]


def test_next_words_follow_a_finished_word_and_only_whole_orders_are_suggested(person):
    ann = person("A")
    typed, *offered = ann.is_offered("order", text="build ")
    assert (typed, "build mine" in offered, "build A" in offered) == ("build", True, False)
    assert ann.is_offered("order", text="trade Zem") == ["trade Zem"]


def test_the_code_is_found_anywhere_and_the_player_is_told_what_to_do_next(realm, person):
    invited, ann = realm.campaign.invite("A"), person()
    for pasted in (f"In Discord: /join {invited.code}", f"{invited.link}/sheet?month=2"):
        assert "Type /order" in ann.types("join", code=pasted).text
    assert ann.types("help").text.startswith("Type /order")
    assert f"/join {invited.code}" not in str(invited.page())
