"""What follows from a secret entry is as secret as it is, whether the DM hid it early or late."""

import pytest

from kingdoms_ledger import Refused, installed_rulesets, render
from tests.support.random_play import NATIONS, RandomPlay

READER, NEIGHBOUR, STRANGER = NATIONS
GRANT = {
    "crowns": "settlement {}, forest",
    "civilization": "settlement {}",
    "tribes": "settlement {}, forest",
    "domain": "inn: {}",
}
every_game = pytest.mark.parametrize("rules", installed_rulesets())


def begin(start, rules, addons=()):
    play = RandomPlay(start(rules, addons), rules)
    play.game.given(*play.founding())
    return play.game.campaign


def last(campaign, line, **options):
    return campaign.record(line, why="a test", **options).entries[0].number


def text(page):
    return render(page, "json") + render(page, "text")


def everything(seat):
    return text(seat.history(everything=True)) + text(seat.report()) + seat.chronicle()


def test_a_secret_price_leaves_the_open_one_listed_abroad(start):
    campaign = begin(start, "crowns", ("market",))
    last(campaign, f'price {NEIGHBOUR} jade "4 gp"')
    last(campaign, f'price {NEIGHBOUR} silk "6 gp"')
    seat = campaign.seat(READER)
    before = text(seat.rules())
    raised = last(campaign, f'price {NEIGHBOUR} jade "55 gp"', secret=True)
    last(campaign, f"price {NEIGHBOUR} silk none", secret=True)
    last(campaign, f'price {NEIGHBOUR} opal "9 gp"', secret=True)
    assert text(seat.rules()) == before
    campaign.reveal(raised, to=READER)
    assert "55 gp" in text(seat.rules("market"))


@pytest.mark.parametrize("rules", ["crowns", "civilization"])
@pytest.mark.parametrize("giver", [NEIGHBOUR, READER])
def test_an_offer_does_not_name_who_holds_a_place_in_secret(start, rules, giver):
    campaign = begin(start, rules)
    last(campaign, f'rule {giver} --add "{GRANT[rules].format("Outpost")}"')
    last(campaign, f"hand-over Outpost {STRANGER}", secret=True)
    seat, answers = campaign.seat(READER), {"place": READER, "partner": "Outpost", "terms": "peace"}
    order = seat.fill("treaty", {name: [word] for name, word in answers.items()})
    try:
        told = text(seat.submit_order(order, private=True))
    except Refused as refusal:
        told = str(refusal)
    assert STRANGER not in told
    assert (NEIGHBOUR if giver == NEIGHBOUR else "does not know who holds Outpost") in told


@every_game
def test_hiding_a_table_hides_its_draws_until_one_is_revealed(start, rules):
    campaign = begin(start, rules)
    table = last(campaign, 'define table portents --die d6 --row "1-6 | Calm"')
    draw = last(campaign, f"draw portents {READER}")
    campaign.overturn(table, 'define table portents --die d6 --row "1-6 | Nightshade"', why="mend")
    campaign.hide(table)
    assert "Nightshade" not in everything(campaign.seat(READER))
    assert "portents" not in everything(campaign.seat(READER))
    campaign.reveal(draw, to=READER)
    assert "Nightshade" in text(campaign.seat(READER).history())


@pytest.mark.parametrize("rules", GRANT)
def test_a_place_that_was_voided_and_hidden_is_named_nowhere(start, rules):
    campaign = begin(start, rules)
    entry = last(campaign, f'rule {READER} --add "{GRANT[rules].format("Dragonlair")}"')
    last(campaign, "advance --anyway")
    campaign.overturn(entry, why="a slip", force=True)
    campaign.hide(entry)
    assert "dragonlair" not in everything(campaign.seat(READER)).lower()


@every_game
def test_a_secret_definition_changes_no_sheet_until_it_has_an_effect(start, rules):
    campaign = begin(start, rules)
    last(campaign, 'define building folly --cost "1 amber" --upkeep "900000 amber"')
    last(campaign, f"rule {READER} --add folly")
    last(campaign, "advance --anyway")
    seat = campaign.seat(READER)
    before = text(seat.sheet())
    last(campaign, 'define building folly --cost "2 amber" --upkeep "876543 amber"', secret=True)
    assert text(seat.sheet()) == before
    last(campaign, "advance --anyway")
    assert "876" not in text(seat.sheet())


def test_a_partners_secret_fall_leaves_the_treaty_on_the_sheet(start):
    campaign = begin(start, "crowns")
    last(campaign, f"treaty {READER} {NEIGHBOUR} --ally")
    seat = campaign.seat(READER)
    before = text(seat.sheet())
    fall = last(campaign, f"hand-over {NEIGHBOUR} {STRANGER}", secret=True)
    assert text(seat.sheet()) == before
    campaign.reveal(fall)
    assert not seat.sheet().extra["treaties"]


def test_the_dm_is_warned_that_nobody_sights_an_unknown_nation(start):
    campaign = start("crowns").campaign
    last(campaign, "house-rule sightings on")
    last(campaign, "found Vale --biome forest --government monarchy")
    founding = last(campaign, "found Shade --biome forest --government monarchy", secret=True)
    last(campaign, "rule Shade --add barracks")
    warned = text(campaign.record("march Shade Vale", dry_run=True))
    assert "will not sight" in warned
    assert f"reveal {founding}" in warned
    assert "will not sight" not in text(campaign.record("march Shade Vale --secret", dry_run=True))
    campaign.reveal(founding)
    assert "will not sight" not in text(campaign.record("march Shade Vale"))


def test_a_player_never_reads_the_dms_login(start):
    campaign = begin(start, "blank")
    entry = last(campaign, f"note tidings --for {READER}", by="jsmith")
    seat = campaign.seat(READER)
    dispute = seat.open_dispute(entry, "what?").dispute
    pages = everything(seat), text(seat.evidence(dispute)), render(seat.history(), "csv")
    assert "jsmith" not in "".join(pages)
    assert "jsmith" in text(campaign.history(READER, dm=True))


def test_a_hint_lists_no_other_citys_buildings(start):
    campaign = begin(start, "khalharum")
    seat = campaign.seat(READER)
    last(campaign, f'rule {NEIGHBOUR} --add "unit Aardvarks" --add academy --add academy')
    after = text(seat.submit("mothball nonsense"))
    assert "barracks" in after
    assert "Aardvarks" not in after
    assert "academy-2" not in after
