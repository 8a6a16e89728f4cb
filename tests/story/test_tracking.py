"""Possessions, reminders, projects and effects."""

import pytest

from kingdoms_ledger import render
from kingdoms_ledger.core.basics import limits
from tests.support.game import as_json
from tests.support.plug_ins import install
from tests.web.visitor import Site


@pytest.fixture
def game(start):
    return start("blank").given("""
        define good ore
        define building temple --cost "0 ore"
        found A --stock "5 ore"
        found B
    """)


def tracked(game, nation="A", **options):
    return [(t["name"], t["months_left"]) for t in game.sheet(nation, **options)["tracked"]]


def seen_by(game, nation="A"):
    seat = game.campaign.seat(nation)
    pages = [seat.sheet(), seat.history(everything=True), seat.report(), seat.forms()]
    pages += seat.why(nation, "ore"), seat.forecast(months=2, runs=2)
    words = [*seat.completions(["untrack", nation]), seat.chronicle()]
    return " ".join([*(render(page, "json") for page in pages), *words]).lower()


def test_a_project_shows_its_progress_stalls_and_finishes(game):
    game.given(
        'track A Sun temple --months 3 --upkeep "2 ore" --then-add temple --then-gain "7 ore"'
    )
    game.given("advance --months 3")
    assert game.sheet("A")["tracked"] == [
        {"name": "Sun temple", "place": "A", "text": "", "months_left": 1, "stalled": True}
    ]
    assert "2 of 3 months done" in game.text("sheet", "A")
    assert "needs 2 ore and has 1" in game.text("todo")
    game.given('rule A --gain "1 ore" --why gift', "advance")
    sheet = game.sheet("A")
    assert (sheet["stock"], sheet["tracked"]) == ({"ore": 7}, [])
    assert [building["kind"] for building in sheet["buildings"]] == ["temple"]
    for page in (game.text("todo"), game.text("report", "A")):
        assert "“Sun temple” at A has run its course." in page
    assert "Sun temple" not in game.given("advance").text("todo")


def test_it_runs_after_the_buildings_and_can_pay_with_their_yield(game):
    game.given('define building pit --cost "0 ore" --yields "3 ore"', "build B pit")
    game.given('track B Road --months 2 --upkeep "3 ore"', "advance")
    assert tracked(game, "B") == [("Road", 1)]


def test_the_same_name_replaces_it_and_untrack_brings_nothing(game):
    game.given("track A Road --months 5", 'track A road --months 1 --then-gain "9 ore"')
    assert tracked(game) == [("road", 1)]
    assert "B has no tracked thing called Road. It is at A." in game.refusal("untrack B Road")
    game.given("untrack A ROAD", "advance")
    assert (tracked(game), game.sheet("A")["stock"]) == ([], {"ore": 5})


def test_untrack_ends_what_a_correction_put_in_its_place(game):
    game.given("track A Road")
    ended = game.when("untrack A Road")["number"]
    game.campaign.insert("track A Road --months 9", before=ended, why="missed")
    assert tracked(game) == []


def test_a_bonus_lasts_while_it_runs_and_leaves_a_lost_settlement(realm):
    def slots(nation):
        facts = (realm.campaign.why(place, "slots") for place in nation)
        return [as_json(page)["closing"] for page in facts]

    realm.given('rule A --gain "2 category" --why grown', "settle A Dun --biome forest")
    home, town = slots(["A", "Dun"])
    realm.given('track Dun Charter --gives "2 slots" --upkeep "1 coal"')
    assert slots(["A", "Dun"]) == [home, town + 2]
    realm.given("hand-over Dun Zembla")
    assert slots(["A", "Dun"]) == [home + 2, town]
    assert [thing["place"] for thing in realm.sheet("A")["tracked"]] == ["A"]
    assert "Charter" not in realm.text("history", "Zembla")
    realm.given("advance")
    assert slots(["A"]) == [home]


def test_a_building_that_cannot_be_added_stops_no_month(start):
    game = start("civilization").given(
        "found A --discovery Agriculture", 'track A Colony --months 1 --then-add "army A"'
    )
    game.given("advance")
    assert "It could not add army A." in game.text("todo")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--months 2 --then-add tempel", "temple"),
        ("--then-add temple", "needs --months"),
        ('--gives "2 ore"', "use --yields"),
        ('--upkeep "2 oar"', "There is no quantity"),
        ("--months 1201", "1 to 1,200"),
    ],
)
def test_a_slip_is_refused_when_it_is_typed(game, options, said):
    assert said in game.refusal(f"track A Road {options}")


def test_the_limit_on_things_leaves_room_to_replace_one(game, monkeypatch):
    monkeypatch.setattr(limits, "TRACKED", 2)
    game.given("track A One", "track A Two", "track A Two --months 3")
    assert "may have 2 tracked things" in game.refusal("track A Three")


@pytest.mark.parametrize("hidden_later", [False, True])
def test_a_secret_ones_stalls_dice_end_and_untrack_are_secret(game, hidden_later):
    lines = [
        'track A Xyzzy --months 1 --yields "d4 ore" --then-gain "d4 ore" --then-add temple',
        'track A "Xyzzy two" --upkeep "99 ore"',
        'track A "Xyzzy three" --months 9',
    ]
    entries = [game.when(line if hidden_later else f"{line} --secret")["number"] for line in lines]
    game.given("advance", 'untrack A "Xyzzy three"')
    for entry in entries if hidden_later else ():
        game.campaign.hide(entry)
    assert "xyzzy" not in seen_by(game)
    assert game.sheet("A")["stock"]["ore"] > 5
    game.campaign.reveal(entries[2], to="A")
    assert "no longer has “Xyzzy three”" in game.text("history", "A")


def test_a_secret_one_never_replaces_an_open_one(game):
    game.given(
        'track A Crown --yields "d4 ore"', 'track A Crown --months 5 --yields "d4 ore" --secret'
    )
    game.given("advance")
    assert "a.crown" in seen_by(game)
    assert "secret-crown" not in seen_by(game)
    assert tracked(game, dm=True) == [("Crown", None), ("Crown", 4)]
    game.given("untrack A Crown --secret")
    assert tracked(game) == tracked(game, dm=True) == [("Crown", None)]


def test_the_dm_is_told_when_a_secret_one_runs_beside_a_hidden_one(game):
    entry = game.when('track A Crown --yields "1 ore"')["number"]
    game.campaign.hide(entry)
    (warning,) = game.campaign.record('track A Crown --yields "2 ore" --secret').warnings
    assert f"The Crown of entry {entry} goes on beside this one" in warning.text


def test_a_forecast_counts_only_what_its_reader_knows(game):
    before = game.text("forecast", "A", months=2, runs=2)
    game.given('track A Curse --upkeep "9 ore" --secret')
    assert game.text("forecast", "A", months=2, runs=2) == before
    assert "Curse" in game.text("forecast", "A", months=2, runs=2, dm=True)
    game.given('track A Road --upkeep "4 ore"')
    assert "“Road” stalling" in game.text("forecast", "A", months=2, runs=2)


def test_the_dm_can_try_several_things_in_a_forecast(game):
    lines = ['track everyone Wall --upkeep "9 ore"', 'track A Moat --upkeep "9 ore"']
    page = game.text("forecast", "A", months=1, runs=2, dm=True, orders=lines)
    assert "“Wall” stalling" in page
    assert "“Moat” stalling" in page


def test_it_goes_on_while_its_nation_is_paused(game):
    game.given("pause A", 'track A Road --months 2 --upkeep "1 ore"', "advance")
    assert (tracked(game), game.sheet("A")["stock"]) == ([("Road", 1)], {"ore": 4})


def test_the_site_shows_its_progress(realm):
    realm.given("track A <b>Road</b> --months 3", "track A Xyzzy --secret", "advance")
    page = Site(realm.campaign).invite("A").read("sheet").text
    assert "<b>Road</b>, at A: 1 of 3 months done." in page
    assert "Xyzzy" not in page


def test_a_plug_in_written_for_release_1_1_has_it_too(start, monkeypatch, tmp_path):
    install(monkeypatch, tmp_path, harbours="tests.promises.harbours:HARBOURS")
    game = start("harbours").given("found Hansa Lubeck Riga")
    game.given('track everywhere Mole --months 1 --upkeep "2 rope" --then-gain "all rope"')
    game.given("advance")
    sheet = game.sheet("Hansa")
    assert [port["stock"]["rope"] for port in sheet["ports"].values()] == [6, 6]
    assert sheet["tracked"] == []


def corrections_told(game, nation="A"):
    made = game.campaign.seat(nation).report().corrections
    return " ".join(line.text for each in made for line in each.lines())


def test_a_correction_tells_a_player_how_a_tracked_thing_stands_now(game):
    entry = game.campaign.record('track A Wall --months 5 --text "A slip"').entries[0].number
    game.given("advance")
    game.campaign.overturn(entry, "track A Wall --months 3", why="shorter")
    assert "As a result, A: now has “Wall” (1 of 3 months done)." in corrections_told(game)
    assert "slip" not in corrections_told(game)
    assert "Wall" not in corrections_told(game, "B")
    assert "not the same" in game.campaign.seat("A").chronicle()


def test_a_correction_does_not_repeat_the_words_of_a_thing_that_it_voids(game):
    entry = game.campaign.record("track A Assassin").entries[0].number
    game.campaign.overturn(entry, why="a slip")
    assert "As a result, A: loses something that was tracked." in corrections_told(game)
    assert "Assassin" not in corrections_told(game)


@pytest.mark.parametrize("is_thing_secret", [True, False])
def test_a_correction_tells_of_no_secret_change_to_a_tracked_thing(game, is_thing_secret):
    dm = game.campaign
    entry = dm.record("track A Plot --months 5", secret=is_thing_secret).entries[0].number
    dm.overturn(entry, "track A Plot --months 3", why="sooner", secret=not is_thing_secret)
    assert not any(word in corrections_told(game) for word in ("Plot", "tracked"))
