"""Forms and price rows give typed orders, in every game."""

import shutil

import pytest
from msgspec.structs import asdict

from kingdoms_fixtures import games
from kingdoms_ledger import Campaign, Refused, core
from kingdoms_ledger.core.contract.fields import fields_of
from kingdoms_ledger.core.language.syntax import parse
from kingdoms_ledger.rulesets import crowns
from tests.promises.freeze import FIXTURES


@pytest.fixture(params=games())
def campaign(request):
    shutil.copy(FIXTURES / "format-2" / f"{request.param}.ledger", "game.ledger")
    with Campaign.open("game.ledger") as opened:
        yield opened


def orders_of(campaign):
    with campaign._ledger.read() as point:
        verbs = point.journal.game.verbs(point.world.addons)
    return {verb: order for verb, order in verbs.items() if issubclass(order, core.Order)}


def outcome(campaign, order, **options):
    try:
        entries = campaign.record(order, dry_run=True, **options).entries
    except Refused as refusal:
        return str(refusal)
    return [(entry.order, entry.summary) for entry in entries]


def test_the_dm_has_a_form_for_every_order_with_every_option(campaign):
    forms = campaign.forms()
    asked = {form.verb: {question.name for question in form.questions} for form in forms.forms}
    declared = {v: {f.name for f in fields_of(order)} for v, order in orders_of(campaign).items()}
    declared["define"].remove("file")  # a form reads no file
    assert asked == declared
    assert [each.name for each in forms.options] == ["why", "by", "dice", "secret", "known_to"]


def test_a_filled_form_does_what_the_same_line_does(campaign):
    orders, compared = orders_of(campaign), 0
    for line in dict.fromkeys(entry.order for entry in campaign.log().entries):
        try:
            parsed = parse(line, orders)
            answers = {name: words or "on" for name, words in parsed.typed.items()}
            filled = campaign.fill(parsed.command.verb, answers)
        except Refused:
            continue  # it is no order, or it names something that is gone
        if not (parsed.dice or parsed.secret or parsed.known_to):
            assert outcome(campaign, filled, why=parsed.why) == outcome(campaign, line)
            compared += 1
    assert compared >= 5


def test_every_price_names_its_order_and_a_whole_one_works_if_it_is_affordable(campaign):
    orders = orders_of(campaign)
    for place in campaign.completions()[:4]:
        (blocks,) = campaign.rules(place=place).topics.values()
        for table in (block for block in blocks if isinstance(block, core.Table)):
            assert [row.cells for row in table.prices] == list(table.rows)
            for row in table.prices:
                assert set(row.answers) <= {field.name for field in fields_of(orders[row.verb])}
                assert row.affordable == row.cells[-1].startswith("yes")
                if row.order and row.affordable:
                    assert isinstance(outcome(campaign, row.order), list), row


def test_the_price_of_a_defined_building_fills_in_its_kind(campaign):
    (blocks,) = campaign.rules(place=campaign.overview().nations[0]).topics.values()
    (row,) = blocks[-1].prices
    assert row.verb == "build"
    assert list(row.answers.values())[1:] == ["kiln"]


@pytest.fixture
def coast():
    with Campaign.create("coast.ledger", "Coast", seed="forms") as campaign:
        for nation in ("Avalon --capital Camelot", "Karrak", "Third"):
            campaign.record(f'found {nation} --biome forest --government monarchy --stock "9 food"')
        yield campaign


def test_a_correction_takes_a_filled_form(coast):
    mine, farm = (
        coast.fill("build", {"place": "Avalon", "kind": kind, "free": "on"})
        for kind in ("mine", "crop farm")
    )
    assert mine == crowns.Build("Camelot", "mine", free=True)
    (entry,) = coast.record(mine).entries
    coast.overturn(entry.number, farm, why="a slip")
    coast.insert(mine, before=entry.number, why="missed")
    built = sorted(entry.order for entry in coast.log(verb="build").entries)
    assert built == ["build Camelot crop-farm --free", "build Camelot mine --free --why missed"]


def test_a_typed_order_becomes_the_request_that_its_line_would(coast):
    seat = coast.seat("Avalon")
    answers = {"place": "Avalon", "partner": "Karrak", "give": "1 food"}
    line = seat.compose("trade", answers, why="a gift", private=True)
    (written,) = seat.submit(f"{line} --when-able").requests
    seat.withdraw(written.number)
    order = seat.fill("trade", answers)
    for _ in range(2):
        sent = seat.submit_order(order, why="a gift", private=True, when_able=True, key="once")
    assert asdict(sent.requests[0]) == asdict(written) | {
        "number": 2,
        "sent_at": sent.requests[0].sent_at,
    }
    coast.seat("Karrak").agree(2)
    (entry,) = coast.accept(2).entries
    assert (entry.why, entry.known_to) == ("a gift", ["Avalon", "Karrak"])


@pytest.mark.parametrize(
    "order",
    [
        crowns.Build("Karrak", "mine"),
        core.Rule("Camelot", gain={"food": 9}),
        crowns.Found(nation="Mine", biome="forest", government="monarchy"),
    ],
)
def test_a_typed_order_that_is_not_the_players_is_refused(coast, order):
    (request,) = coast.seat("Avalon").submit_order(order).requests
    assert request.status == "refused"
    assert coast.accept().entries == []


def test_a_missing_answer_is_named(coast):
    with pytest.raises(Refused) as refusal:
        coast.seat("Avalon").fill("build", {"place": "Camelot"})
    assert refusal.value.kind == "incomplete"
    assert refusal.value.facts == {"verb": "build", "field": "kind"}


def test_a_plain_price_table_still_leads_to_its_orders(coast, monkeypatch):
    rows = [("build mine", 3, "yes"), ("a pardon", 9, "no")]
    table = core.Table(("Order", "Price", "Affordable"), rows)
    monkeypatch.setattr(type(crowns.RULESET), "prices", lambda *asked: [table])
    ((found,),) = coast.seat("Avalon").rules(place="Camelot").topics.values()
    assert found == table
    assert [(row.order, row.affordable) for row in found.prices] == [
        (crowns.Build("Camelot", "mine"), True),
        (None, False),
    ]


UPGRADE = core.call_for(crowns.Upgrade("Camelot", "mine"))


@pytest.mark.parametrize(
    ("raised", "suggestion", "mends"),
    [
        (Refused("No.", suggestion="rules prices"), "rules prices", ["rules"]),
        (Refused("No.", suggestion=core.UNDO), "", []),
        (Refused("First ", UPGRADE, ", or ", core.UNDO), "", ["upgrade"]),
        (Refused("No.", core.ForDM(UPGRADE)), "", []),
    ],
)
def test_a_seats_error_keeps_only_the_mends_that_a_player_can_use(
    coast, monkeypatch, raised, suggestion, mends
):
    def refuse(*asked):
        raise raised

    monkeypatch.setattr(type(crowns.RULESET), "prices", refuse)
    with pytest.raises(Refused) as refusal:
        coast.seat("Avalon").rules(place="Camelot")
    assert refusal.value.suggestion == suggestion
    assert [mend.verb for mend in refusal.value.mends] == mends
