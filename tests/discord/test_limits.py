"""One player cannot stall the rest."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from kingdoms_ledger.access import limits
from kingdoms_ledger.campaign.gate import Gate, TooFast, TooLarge


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, used=0.0)
    clock.monotonic, clock.thread_time = lambda: clock.now, lambda: clock.used
    monkeypatch.setattr(limits, "time", clock)
    return clock


@pytest.fixture
def player(realm, clock):
    """Each call comes by a new link, which must not bring a new allowance."""
    realm.given("found Third --biome forest --government monarchy")
    gate = Gate(realm.campaign)
    return lambda nation: gate.by_code(realm.campaign.invite(nation).code)


def admitted(work, tries=100):
    for count in range(tries):
        try:
            with work():
                pass
        except TooFast:
            return count
    return tries


@pytest.mark.parametrize(("work", "burst"), [("reading", 60), ("sending", 20), ("forecasting", 4)])
def test_a_seat_gets_a_burst_and_is_told_how_long_to_wait(player, clock, work, burst):
    assert admitted(getattr(player("A"), work)) == burst
    with pytest.raises(TooFast, match="Try again in") as raised, getattr(player("A"), work)():
        pass
    assert admitted(getattr(player("Zembla"), work)) == burst
    clock.now += raised.value.seconds
    assert 1 <= admitted(getattr(player("A"), work)) <= 2


def test_forecasts_run_one_to_a_seat_and_two_in_all_while_the_rest_goes_on(player):
    with ExitStack() as running:
        running.enter_context(player("A").forecasting())
        assert admitted(player("A").chronicling) == 0
        running.enter_context(player("Zembla").forecasting())
        assert admitted(player("Third").forecasting) == 0
        assert admitted(player("A").reading, 1) == admitted(player("Third").sending, 1) == 1
    assert admitted(player("Third").forecasting, 1) == 1


def test_dear_work_is_paid_for_in_time_but_never_stops_an_order(player, clock):
    with player("A").forecasting():
        clock.used += 30
    assert (admitted(player("A").reading), admitted(player("A").sending, 1)) == (0, 1)
    clock.now += 45
    assert admitted(player("A").reading, 1) == 1


@pytest.mark.parametrize(
    "work",
    [
        lambda player: player.sending("x" * 4_001),
        lambda player: player.sending("x\n" * 41),
        lambda player: player.reading("x" * 3_000, "y" * 3_000),
        lambda player: player.forecasting(13),
        lambda player: player.forecasting(6, ["build mine"] * 11),
    ],
)
def test_what_is_too_large_is_refused_with_the_limit(player, work):
    with pytest.raises(TooLarge, match="at most"), work(player("A")):
        pass
