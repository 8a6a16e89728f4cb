"""Notices go once, to the right channel, and only once the DM has turned them on."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from freezegun import freeze_time

from kingdoms_ledger import serving
from tests.support.cli import kingdoms

from .people import until
from .stand_in import failure

TRADE = 'trade A Zembla --give "2 food" --get "1 water" --why Plotting'


@pytest.fixture
def noticed(table, discord):
    """Notices are on. It gives the first line of each new message, by channel."""
    kingdoms(["channel", "--dm", discord.webhook("DM")])
    kingdoms("notices on")

    def noticed():
        found = {name: [t.partition("\n")[0] for t in ts] for name, ts in discord.channels.items()}
        discord.channels.clear()
        return {name: lines for name, lines in found.items() if lines}

    return noticed


def at(moment):
    """The stand-in's own thread keeps the real time."""
    return freeze_time(moment, tick=True, real_asyncio=True)


def test_a_game_gets_none_until_they_are_on_and_old_replies_are_no_news(table, discord):
    kingdoms(["as", "A", "submit", f"How is the weather?\n{TRADE}"])
    kingdoms("reply 1 --text Wet")
    assert table.campaign.send_notices().sent == []
    assert "Zembla would get this notice" in kingdoms("notices on --dry-run").out
    assert discord.channels == {}
    kingdoms("notices on")
    (offer,) = discord.channels["Zembla"]
    assert ("A offers you 2 food for 1 water" in offer, "Plotting" in offer) == (True, False)
    kingdoms("notices off")
    kingdoms("as Zembla agree 2")
    assert list(discord.channels) == ["Zembla"]


def test_each_follows_the_command_that_causes_it_once(table, noticed):
    kingdoms(["as", "A", "submit", f"{TRADE}\nHow is the weather?\nbuild mine\nThanks for today"])
    assert noticed() == {"Zembla": ["You have an offer."]}
    kingdoms("as Zembla agree 1")
    kingdoms("reply 2 --text Wet")
    assert noticed() == {"A": ["Your offer was agreed to.", "The DM has replied."]}
    kingdoms("reply 4")
    kingdoms("decline 3 --why Flooded")
    kingdoms("as A ready")
    assert noticed() == {"A": ["Your request was declined."]}
    for command in ("as Zembla ready", "as A ready --off", "as A ready", "notices"):
        kingdoms(command)
    assert noticed() == {"DM": ["Every player is ready for month 0 to close."]}


def test_a_failure_spoils_no_command_and_two_runs_send_it_once(table, discord, noticed):
    discord.script["Zembla"] += failure(500), failure(500)
    assert "Zembla" not in kingdoms(["as", "A", "submit", TRADE]).err
    assert "fault of its own" in kingdoms("notices", 1).err
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda _: table.campaign.send_notices(), range(2)))
    assert noticed() == {"Zembla": ["You have an offer."]}


def test_only_a_silent_player_is_reminded_and_only_shortly_before_the_deadline(table, noticed):
    with at("2099-03-01 10:00"):
        table.given("advance", "deadline 20:00 --zone UTC")
        table.campaign.seat("A").submit("build mine")
    counts = []
    for moment in ("16:50", "20:01", "17:10", "19:00"):
        with at(f"2099-03-01 {moment}"):
            counts.append(len(table.campaign.send_notices().sent))
    assert (counts, list(noticed())) == ([0, 0, 1, 0], ["Zembla"])


def test_the_clock_collects_first_and_holds_back_for_an_unread_channel(table, discord, noticed):
    with at("2099-03-01 10:00"):
        table.given("deadline 20:00 --zone UTC --auto")
    discord.write("A", "ann", "build mine --free")
    discord.no_history.add("A")
    with at("2099-03-01 20:05"):
        assert [table.campaign.tick().status for _ in range(2)] == ["held", "held"]
        (told,) = noticed()["DM"]
        assert "Read Message History" in told
        discord.no_history.clear()
        played = table.campaign.tick().played
    assert [(each.text, each.status) for each in played.requests] == [
        ("build mine --free", "recorded")
    ]


def test_a_player_hears_of_a_request_that_a_restore_lost(table, discord, noticed):
    kingdoms("backup before.ledger")
    discord.write("A", "ann", "build mine")
    kingdoms("collect")
    noticed()
    kingdoms("restore before.ledger")
    kingdoms("collect")
    assert noticed() == {"A": ["Your request was lost."]}


def test_the_dm_hears_once_of_a_stranger(table, discord, noticed):
    for text in ("hello", "anyone?"):
        discord.write("A", "bea", text)
        kingdoms("collect")
    assert noticed() == {"DM": ["bea wrote in the channel of A. Allow or ignore them."]}


def test_the_dms_webhook_is_nobody_elses(realm, discord):
    dms, anns = discord.webhook("DM"), discord.webhook("A")
    kingdoms(["channel", "--dm", dms])
    kingdoms(["channel", "A", anns])
    assert "your own notices" in kingdoms(["channel", "Zembla", dms], 1).err
    assert "private report of A" in kingdoms(["channel", "--dm", anns], 1).err
    kingdoms(["channel", "--dm", "A", dms], 2)
    kingdoms("post")
    assert list(discord.channels) == ["A"]
    kingdoms("channel --dm --remove")
    assert "No channel is set" in kingdoms("channel --dm --remove", 1).err


def test_the_site_sends_them_while_it_runs(table, discord, noticed, monkeypatch):
    def run(gate, *settings):
        with gate.by_code(table.campaign.invite("A").code).sending() as seat:
            seat.submit(TRADE)
        until(lambda: discord.channels["Zembla"])

    monkeypatch.setattr(serving, "NOTICE_SECONDS", 0.05)
    monkeypatch.setattr("kingdoms_ledger.web.running.run", run)
    serving.serve(table.campaign)
    assert noticed() == {"Zembla": ["You have an offer."]}


def test_an_offer_that_waits_through_a_close_is_noticed_once(table, noticed):
    kingdoms("house-rule offer-months 3")
    kingdoms(["as", "A", "submit", TRADE])
    assert noticed() == {"Zembla": ["You have an offer."]}
    for command in ("advance", "undo", "redo", "advance", "notices"):
        kingdoms(command)
    assert noticed() == {}
    kingdoms("as Zembla agree 1")
    assert noticed() == {"A": ["Your offer was agreed to."]}


@pytest.mark.parametrize("close", ["advance", "next-month"])
def test_the_dm_alone_is_told_how_to_keep_an_offer_open(table, discord, close):
    kingdoms(["as", "A", "submit", TRADE])
    assert "offer-months" not in kingdoms(f"{close} --dry-run --json").out
    assert kingdoms(close).out.count("offer-months") == 1
    assert "offer-months" not in str(discord.channels)
