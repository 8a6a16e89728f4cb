"""The clock, which the desk runs every half minute."""

import pytest
from freezegun import freeze_time

from kingdoms_ledger import Campaign, LedgerError
from kingdoms_ledger.campaign import collecting, notices


class Desk:
    """Ticks a game's clock at given times. Each tick opens the ledger afresh, like a restart."""

    def __init__(self, game, frozen):
        self.game, self.campaign, self.path, self.frozen = game, game.campaign, game.path, frozen
        self.notices, self.collections, self.on_collect = {}, 0, list

    def at(self, when):
        self.frozen.move_to(f"2027-{when}")
        with Campaign.open(self.path) as campaign:
            self.state = campaign.tick()
            return self.state.status, campaign.overview().month

    def collect(self, ledger):
        self.collections += 1
        return self.on_collect()

    def tell(self, ledger, key, text):
        """Only one notice with each key is sent, as tests/discord/test_notices.py shows."""
        self.notices.setdefault(key, text)

    @property
    def told(self):
        return list(self.notices.values())


@pytest.fixture
def frozen():
    with freeze_time("2027-03-01 10:00") as frozen:
        yield frozen


@pytest.fixture
def desk(frozen, realm, monkeypatch):
    realm.given(
        'rule A --gain "90 lumber, 90 stone" --why rich', "deadline 20:00 --zone UTC --auto"
    )
    desk = Desk(realm, frozen)
    monkeypatch.setattr(collecting, "for_the_clock", desk.collect)
    monkeypatch.setattr(notices, "tell_dm", lambda *notice: desk.tell(*notice))
    return desk


def test_it_collects_at_the_deadline_and_then_plays_one_month(desk):
    def collect():
        desk.campaign.seat("A").submit("build hub")
        return []

    desk.on_collect = collect
    assert desk.at("03-01 19:59:59") == ("waiting", 0)
    assert desk.at("03-01 20:00:01") == ("played", 1)
    played = desk.state.played
    assert (played.requests[0].status, played.entries[0].by) == ("recorded", "The clock")
    assert desk.at("03-01 20:00:01") == ("waiting", 1)
    assert (desk.collections, desk.told) == (1, [])


@pytest.mark.parametrize("order", ["deadline 20:00 --zone UTC", "deadline off"])
def test_it_does_nothing_unless_the_dm_asked(desk, order):
    desk.game.given(order)
    assert (desk.at("03-05"), desk.collections) == (("off", 0), 0)


def test_a_sleep_of_a_week_plays_one_month(desk):
    assert desk.at("03-08 19:00") == ("played", 1)
    assert desk.at("03-08 20:00:30") == ("waiting", 1)
    assert desk.at("03-09 20:00:30") == ("played", 2)


@pytest.mark.parametrize(
    ("day", "time", "hours"),
    [
        ("03-27", "01:30", ["03-28 01", "03-29 00"]),  # London skips 01:30 on 28 March
        ("10-30", "01:30", ["10-31 00", "11-01 01"]),  # and has it twice on 31 October
    ],
)
def test_each_day_has_one_month_when_the_clocks_change(desk, day, time, hours):
    desk.frozen.move_to(f"2027-{day} 12:00")
    desk.game.given(f"deadline {time} --zone Europe/London --auto")
    tries = [f"{each[:5]} {hour:02}" for each in hours for hour in range(3)]
    assert [each for each in tries if desk.at(f"{each}:30:10")[0] == "played"] == hours


def test_it_never_confirms_a_guess_tells_the_dm_once_and_goes_on_when_it_can(desk):
    seat = desk.campaign.seat("A")
    seat.submit("Please put up a hub for us")
    assert desk.at("03-01 20:00:10") == desk.at("03-02 21:00") == ("held", 0)
    (told,) = desk.told
    assert "build A hub" in told
    seat.confirm(1)
    assert desk.at("03-02 21:01") == ("played", 1)


def test_a_channel_that_cannot_be_read_holds_the_month_back(desk):
    desk.on_collect = lambda: ["A: Discord cannot be reached."]
    assert desk.at("03-01 20:01") == desk.at("03-01 20:02") == ("held", 0)
    (told,) = desk.told
    assert "Discord cannot be reached" in told
    desk.on_collect = list
    assert desk.at("03-01 20:03") == ("played", 1)


def test_a_notice_that_could_not_be_given_is_given_later(desk):
    def fail(*notice):
        raise LedgerError("The private file is locked.")

    desk.on_collect, desk.tell = fail, fail
    assert (desk.at("03-01 20:01"), desk.told) == (("held", 0), [])
    del desk.tell
    assert (desk.at("03-01 20:02"), len(desk.told)) == (("held", 0), 1)


@pytest.mark.parametrize(
    ("order", "after"), [("advance", ("waiting", 1)), ("deadline off", ("off", 0))]
)
def test_what_the_dm_does_during_the_collecting_counts(desk, order, after):
    desk.on_collect = lambda: desk.game.given(order) and []
    assert (desk.at("03-01 20:01"), desk.told) == (after, [])


def undo(desk):
    desk.campaign.undo()


def restore(desk):
    desk.campaign.restore("before.ledger")


def import_(desk):
    desk.path = "imported.ledger"
    Campaign.import_from("before.jsonl", desk.path).close()


@pytest.mark.parametrize("go_back", [undo, restore, import_])
def test_after_going_back_it_waits_until_the_dm_has_closed_a_month(desk, go_back):
    desk.at("03-01 20:01")
    desk.campaign.backup("before.ledger")
    desk.campaign.export("before.jsonl")
    assert desk.at("03-02 20:01") == ("played", 2)
    go_back(desk)
    with Campaign.open(desk.path) as campaign:
        campaign.overturn(5, why="This plays the first close again.")
        assert desk.at("03-02 20:02") == desk.at("03-09 20:02") == ("paused", 1)
        assert len(desk.told) == 1
        campaign.next_month()
    assert desk.at("03-10 20:01") == ("played", 3)


def test_undoing_an_order_does_not_pause_it(desk):
    desk.game.given("roll d6").campaign.undo()
    assert desk.at("03-01 20:01") == ("played", 1)
