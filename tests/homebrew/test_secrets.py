"""A secret definition shows a player its amounts, and nothing of itself."""

import pytest

from kingdoms_ledger import render

DOOM = 'define table doom --die d6 --row "1-6 | Xyzzy | -d4 gold" --every 1'


def everything(game, nation="A"):
    seat = game.campaign.seat(nation)
    pages = [seat.sheet(), seat.history(everything=True), seat.report(), seat.rules(), seat.forms()]
    pages += seat.rules(nation), seat.why(nation, "gold"), seat.forecast(months=1, runs=2)
    words = [*seat.completions(["build", nation]), *seat.quantities(nation), seat.chronicle()]
    return " ".join([*(render(page, "json") for page in pages), *words]).lower()


@pytest.mark.parametrize("hidden_later", [False, True])
def test_a_secret_table_shows_neither_rows_nor_dice(game, hidden_later):
    entry = game.when(DOOM if hidden_later else f"{DOOM} --secret")["number"]
    game.given("advance --dice A.doom.gold=3")
    if hidden_later:
        game.campaign.hide(entry)
    assert game.sheet("A")["stock"]["gold"] == 7
    assert not any(word in everything(game) for word in ("doom", "xyzzy"))
    game.campaign.reveal(entry, to="A")
    assert "a.doom.gold" in everything(game)
    assert "xyzzy" not in everything(game, "B")


def test_a_draw_from_it_is_secret_until_the_dm_tells(game):
    game.given(f"{DOOM} --secret")
    drawn = game.campaign.record("draw doom A")
    assert "xyzzy" not in everything(game)
    assert f"reveal {drawn.entries[0].number} --to A" in render(drawn)
    game.given("draw doom A --known-to A")
    assert "xyzzy" in everything(game)


def test_a_secret_good_or_building_cannot_be_found_by_guessing(game):
    seat = game.campaign.seat("A")
    guesses = 'build vault\ntrade B --give "1 mithril"'
    before = [(r.status, r.order, r.reason) for r in seat.submit(guesses).requests]
    game.given('define good mithril --secret\ndefine building vault --cost "1 gold" --secret')
    assert [(r.status, r.order, r.reason) for r in seat.submit(guesses).requests] == before
    game.given('rule A --gain "2 mithril" --why find')
    assert game.sheet("A")["stock"]["mithril"] == 2
    assert not any(word in everything(game, "B") for word in ("mithril", "vault"))


def test_a_player_goes_by_the_last_version_that_they_know(game):
    game.given('define building mint --cost "1 gold" --yields "5 gold"', "build A mint")
    game.given('define building mint --cost "1 gold" --upkeep "777 gold" --secret', "advance")
    assert "yields 5 gold" in everything(game)
    assert "777" not in everything(game)


def test_a_building_may_move_a_hidden_mood_but_not_be_paid_in_it(game):
    game.given("enable moods")
    assert "cannot be paid" in game.refusal('define building fair --cost "60 happiness"')
    game.given('define building park --cost "1 gold" --gives "5 safety" --yields "1 unity, 2 gold"')
    assert not any(game.when(order)["secret"] for order in ("build A park", "advance"))
    moods = game.sheet("A", dm=True)["moods"]
    assert (moods["safety"], moods["unity"], game.sheet("A")["moods"]["safety"]) == (55, 51, None)
    assert "55" not in game.text("history", "A")
