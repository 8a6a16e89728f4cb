"""Saying yes to a guess, or changing it, on the site."""

from tests.support.game import guesses_in

from .test_buttons import address_of


def states(realm):
    found = realm.campaign.seat("A").requests().requests
    return [(each.order or each.text, each.status) for each in found]


def change(visitor, page):
    return visitor.read(next(link for link in page.links if link.startswith("change?")))


def test_yes_takes_one_tap_and_a_second_tap_does_no_harm(realm, a):
    page = a.write("I'd like a hub please")
    assert "Is this what you mean? Build a hub at A." in page.text
    for _ in range(2):
        assert "It became request 2." in a.send(address_of(page, "confirm")).text
    assert states(realm) == [("I'd like a hub please", "answered"), ("build A hub", "waiting")]


def test_yes_and_change_refuse_a_guess_that_has_changed(realm, a):
    page = a.write("I'd like a hub please")
    realm.given("rename A Avalon")
    assert "no longer as it was shown" in a.send(address_of(page, "confirm"), status=400).text
    link = next(link for link in page.links if link.startswith("change?"))
    assert "no longer as it was shown" in a.read(link, 400).text
    assert list(guesses_in(realm.campaign)) == [1]


def test_change_opens_a_filled_form_which_settles_the_message(realm, a):
    form = change(a, a.write("I'll give Zembla 2 food. Is the pass open?"))
    assert (form.fields["q-partner"], form.fields["q-give-food"]) == ("Zembla", "2")
    for _ in range(2):
        a.send(address_of(form, "order"), form.fields.to_dict() | {"q-give-food": "1"})
    assert states(realm)[1:] == [
        ('trade A Zembla --give "1 food"', "offered"),
        ("Is the pass open?", "waiting"),
    ]
    assert states(realm)[0][1] == "answered"


def test_changing_one_of_several_orders_confirms_the_others(realm, a):
    choice = change(a, a.write("I'd like 2 crop farms please"))
    form = a.read(next(link for link in choice.links if "step=1" in link))
    assert "confirms the rest of its guess" in form.text
    a.send(address_of(form, "order"), form.fields.to_dict() | {"q-kind": "hub", "action": "anyway"})
    assert states(realm)[1:] == [("build A crop-farm", "waiting"), ("build A hub", "waiting")]


def test_a_message_can_be_said_another_way(realm, a):
    page = change(a, a.write("I'd like 2 crop farms please"))
    assert page.fields["text"] == "I'd like 2 crop farms please"
    a.send(address_of(page, "change"), page.fields.to_dict() | {"text": "build hub"})
    assert [status for _, status in states(realm)] == ["withdrawn", "waiting"]


def test_only_what_is_missing_is_asked_for(realm, a):
    page = a.write("give Zembla some")
    assert "“Give” needs an answer." in page.text
    form = change(a, page)
    shown, _, folded = form.html.partition("The rest of the order")
    assert ('name="q-give-food"' in shown, 'name="q-partner"' in folded) == (True, True)
    a.send(address_of(form, "order"), form.fields.to_dict() | {"q-give-food": "1"})
    assert [status for _, status in states(realm)] == ["answered", "offered"]
