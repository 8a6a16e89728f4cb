"""Treaties through a seat: consent, and who learns of them."""

from kingdoms_ledger import render


def send(game, nation, line):
    return game.campaign.seat(nation).submit(line).requests[0]


def everything(game, nation):
    seat = game.campaign.seat(nation)
    pages = seat.sheet(), seat.history(everything=True), seat.report(), seat.requests()
    return " ".join(render(page, "json") for page in pages) + seat.chronicle()


def test_a_treaty_needs_consent_and_a_debtor_cannot_walk_away(game):
    offer = send(game, "A", 'treaty B --give "1 gold" --times 3')
    assert offer.status == "offered"
    game.campaign.seat("B").agree(offer.number)
    game.campaign.accept()
    assert send(game, "A", "end-treaty 1").status == "offered"
    assert send(game, "B", "end-treaty 1").status == "waiting"
    game.campaign.accept()
    assert "Treaty 1 between A and B is ended" in game.text("history", "A")


def test_only_the_dm_lifts_a_limit_and_only_a_side_ends_a_treaty(game):
    game.given("treaty A B --ally")
    assert send(game, "A", 'treaty B --give "1 gold" --no-limits').status == "refused"
    theirs, none = (send(game, "C", f"end-treaty {number}") for number in (1, 2))
    assert theirs.order is none.order is None
    assert theirs.reason.replace("1", "2") == none.reason


def test_a_pact_known_to_its_sides_shows_to_nobody_else(game):
    game.given('treaty A B --give "1 gold" --terms Xyzzy --known-to A --known-to B', "advance")
    assert "Xyzzy" in everything(game, "B")
    game.given("end-treaty 1", "advance")
    public = render(game.campaign.report(), "json")
    assert "treaty 1" not in (everything(game, "C") + public).lower()
    assert "Xyzzy" not in everything(game, "C") + public


def test_a_side_that_is_not_told_sees_only_the_amounts_until_it_is_revealed(game):
    entry = game.when('treaty A B --give "1 gold" --known-to A')["number"]
    game.given("advance", "end-treaty 1")
    told = everything(game, "B").lower()
    assert "treaty 1" not in told
    assert game.campaign.seat("B").why("B", "gold", month=1).closing == 1
    game.campaign.reveal(entry, to="B")
    assert "Under treaty 1" in game.text("history", "B")
    assert "end-treaty 1" in everything(game, "B")


def test_a_forecast_counts_on_the_payments(game):
    game.given('treaty A B --give "4 gold"')
    payer, payee = (game.campaign.seat(n).forecast(months=2, runs=3) for n in "AB")
    assert [(risk.what, risk.chance) for risk in payer.risks] == [("missing a treaty payment", 1)]
    assert [month.median for month in payee.quantities["gold"]] == [4, 8, 12]
