"""What a player can read through the bot, and what nobody else can."""

from threading import Event

import pytest

from kingdoms_ledger import Seat, render
from kingdoms_ledger.access import limits
from kingdoms_ledger.discord import answering

from .people import until
from .stand_in import failure, throttle

READINGS = [
    ("sheet", {}, lambda seat: seat.sheet()),
    ("sheet", {"month": 0}, lambda seat: seat.sheet(month=0)),
    ("report", {}, lambda seat: seat.report().with_earlier_headlines()),
    ("report", {"since": 1}, lambda seat: seat.catch_up(1)),
    ("history", {"from": 1, "to": 1}, lambda seat: seat.history(from_month=1, to_month=1)),
    ("why", {"quantity": "food"}, lambda seat: seat.why("A", "food")),
    ("prices", {}, lambda seat: seat.rules("A")),
    ("rules", {"topic": "buildings"}, lambda seat: seat.rules("buildings")),
    ("disputes", {}, lambda seat: seat.disputes()),
    (
        "forecast",
        {"months": 1, "if": "build mine --free"},
        lambda seat: seat.forecast(months=1, orders=["build mine --free"]),
    ),
]


def in_discord(result):
    return render(result, "discord").replace("\n---8<---", "").removesuffix("\n")


def test_each_reading_is_the_seats_own_page(realm, person):
    realm.given("advance", "note '@everyone <@1> look' --for A", "note Spies --for Zembla")
    ann, seat = person("A"), realm.campaign.seat("A")
    for command, options, reading in READINGS:
        assert ann.types(command, **options).text == in_discord(reading(seat)), command
    assert ann.types("chronicle").files == {"chronicle.html": seat.chronicle().encode()}


def test_a_stranger_and_a_revoked_player_learn_nothing_by_any_command(realm, discord, person):
    stranger, revoked = person(), person("A")
    realm.campaign.revoke("A")
    for name, command in discord.commands.items():
        needed = {o["name"]: {3: "x", 4: 3}[o["type"]] for o in command["options"] if o["required"]}
        for someone in (stranger, revoked):
            answer = someone.types(name, **needed)
            if answer.response["type"] == 9:
                answer = someone.fills_in(answer, "x")
            refusal = "That code opens nothing" if name == "join" else answering.NOT_JOINED
            assert answer.text.startswith(refusal), name
            assert not answer.files
    assert stranger.is_offered("prices", place="") == revoked.is_offered("prices", place="") == []


def test_names_complete_from_the_seat_and_anothers_is_refused_as_unknown(person):
    zed = person("Zembla")
    assert zed.is_offered("why", place="") == zed.is_offered("prices", place="EMB") == ["Zembla"]
    assert zed.is_offered("why", place="Zembla", quantity="food") == ["food", "food-need"]
    assert zed.is_offered("why", place="A", quantity="") == []
    foreign, unknown = (zed.types("prices", place=place).text for place in "AQ")
    assert foreign.replace('"A"', '"Q"') == unknown


def test_a_long_answer_comes_as_a_file_and_too_long_a_file_is_refused(realm, person, monkeypatch):
    for _ in range(2):
        realm.campaign.record(["note", "word " * 1_900, "--for", "A"])
    ann = person("A")
    assert ann.types("history").files["answer.txt"].count(b"word") == 3_800
    monkeypatch.setattr(answering, "_FILE_BYTES", 1_000)
    assert "too large for Discord" in ann.types("chronicle").text


def test_slow_work_is_acknowledged_first_and_holds_up_nobody_else(person, monkeypatch):
    ann, zed, done = person("A"), person("Zembla"), Event()
    monkeypatch.setattr(Seat, "chronicle", lambda seat: str(done.wait(20)))
    slow, quick = ann.types("chronicle", wait=False), zed.types("sheet", wait=False)
    until(lambda: quick.messages)
    assert not slow.messages
    done.set()
    until(lambda: slow.files)


def test_the_shared_limits_apply(person, monkeypatch):
    ann, zed = person("A"), person("Zembla")
    monkeypatch.setitem(limits.RATES, "read", limits.Rate(1, 1))
    assert "Try again in" not in ann.types("sheet").text
    assert "Try again in" in ann.types("sheet").text
    assert "Try again in" not in zed.types("sheet").text


def test_a_throttled_answer_arrives_once_and_a_lost_one_is_told_to_the_dm(discord, bot, person):
    ann = person("A")
    discord.script["answer"] += throttle(0.05), None, failure(404, 10015)
    assert len(ann.types("disputes").messages) == 1
    assert ann.types("disputes").messages == []
    assert bot.warnings == [
        "An answer did not reach a player: Discord answered 404, with error 10015."
    ]


@pytest.mark.parametrize("fault", ["ledger", "game"])
def test_a_fault_is_explained_to_the_dm_and_not_the_player(realm, bot, person, monkeypatch, fault):
    ann = person("A")
    if fault == "ledger":
        realm.path.rename("moved.ledger")
    else:
        monkeypatch.setattr(Seat, "sheet", lambda seat, month: {}["campaign.ledger"])
    answer = ann.types("sheet").text
    assert answer.endswith("Tell the DM.")
    assert "campaign.ledger" not in answer
    assert "campaign.ledger" in bot.warnings[0]
