"""The ledger's own refusals give their kind, their facts and their mends as data."""

import pytest

from kingdoms_ledger import Campaign, Refused
from kingdoms_ledger.core.basics.messages import Call, Option, Placeholder


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "test.ledger", "Test") as made:
        made.run("\n".join(f"found {n} --biome forest --government monarchy" for n in "ABCD"))
        yield made


def refusal_of(method, *args, **options):
    with pytest.raises(Refused) as raised:
        method(*args, **options)
    return raised.value


def test_undoing_an_earlier_entry_offers_both_ways_to_reach_it(campaign):
    campaign.record("advance")
    mends = refusal_of(campaign.undo, 2).mends
    assert mends == [Call("undo", options=[Option("to", 2)]), Call("overturn", [2])]


def test_a_close_that_waits_for_the_inbox_lists_the_requests(campaign):
    campaign.seat("A").submit("build A mine\nGreetings to all!\nbuild A mine")
    refusal = refusal_of(campaign.record, "advance")
    assert (refusal.facts, refusal.mends) == ({"requests": [1, 3]}, [Call("inbox")])


def test_accepting_plain_words_asks_for_an_order(campaign):
    campaign.seat("A").submit("Greetings to all!")
    refusal = refusal_of(campaign.accept, 1)
    assert refusal.mends == [Call("accept", [1], takes_order=Placeholder("ORDER"))]
    assert (refusal.kind, refusal.suggestion) == ("incomplete", "accept 1 -- ORDER")


def test_an_unknown_name_keeps_its_facts_when_its_option_is_named(campaign):
    refusal = refusal_of(campaign.reveal, 2, to="Zembla")
    assert str(refusal).startswith("--to: There is no nation")
    assert (refusal.kind, refusal.facts["typed"]) == ("unknown", "Zembla")


def test_a_request_clashes_with_other_nations_rivals_and_never_with_its_senders_own(campaign):
    # Only orders that could be carried out clash, so each place is undefended and has a foe at it.
    campaign.run("house-rule truce-months 0\nhouse-rule march-months 0")
    for nation, goal, battalion in ("AC1", "AD2", "BD1", "CA1"):
        campaign.record(f"rule {nation} --add barracks", why="war")
        campaign.record(f"march {nation} {goal} --battalions {battalion}")
    campaign.seat("A").submit("occupy A C else occupy A D\noccupy A C")
    campaign.seat("B").submit("occupy B D")
    campaign.seat("C").submit("occupy C A")
    held = [request.outcome.partition(".")[0] for request in campaign.inbox().requests]
    assert held == [f"It clashes with request {n}" for n in ("3 and 4", "4", "1", "1 and 2")]
