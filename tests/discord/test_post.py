"""`post`, against a stand-in that throttles, fails and hangs."""

import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kingdoms_ledger import render
from kingdoms_ledger.access import webhook
from tests.support.cli import COMMAND, kingdoms

from .people import until
from .stand_in import HANG, SAVE_AND_HANG, StandIn, failure, reply, throttle

READERS = {"public": None, "A": "A", "Zembla": "Zembla"}


@pytest.fixture
def realm(realm, discord):
    """Each reader has a channel, and A's report takes more messages than one window allows."""
    for number in range(6):
        realm.campaign.record(["note", f"@everyone {number} " + "news " * 300, "--for", "A"])
    for channel, nation in READERS.items():
        realm.campaign.channel(nation, discord.webhook(channel))
    return realm


def parts(realm, nation):
    return render(realm.campaign.report(nation), "discord").removesuffix("\n").split("\n---8<---\n")


def everything(realm):
    return {channel: parts(realm, nation) for channel, nation in READERS.items()}


def statuses(command="post", code=0):
    return [each["status"] for each in kingdoms(f"{command} --json", code).json["channels"]]


def test_each_channel_gets_its_own_report_once_and_is_never_throttled(realm, discord):
    discord.window = 0.3
    assert statuses() == ["sent"] * 3
    assert statuses() == ["unchanged"] * 3
    assert discord.channels == everything(realm)
    assert discord.tries["A"] == len(discord.channels["A"]) > 5


def test_a_dry_run_shows_who_would_get_what_and_sends_nothing(realm, discord):
    said = kingdoms("post --dry-run").out
    assert "Zembla would get the private report of Zembla for month 0, in 1 message." in said
    due = kingdoms("post --dry-run --json").json["channels"]
    assert [each["messages"] for each in due] == list(everything(realm).values())
    assert discord.received == []
    assert statuses() == ["sent"] * 3


def test_only_a_changed_report_is_sent_again_and_it_says_so(realm, discord):
    kingdoms("post")
    discord.channels.clear()
    realm.given("note Spies --for Zembla")
    assert statuses() == ["unchanged", "unchanged", "sent"]
    (message,) = discord.channels["Zembla"]
    assert "has changed since it was posted" in message
    assert "Spies" in message


def test_a_new_month_is_no_change_unless_it_was_posted_before(realm, discord):
    kingdoms("post")
    marked = []
    for command in ("advance", "undo", "advance", "advance"):
        kingdoms(command)
        kingdoms("post")
        marked.append("has changed" in discord.channels["public"][-1])
    assert marked == [False, True, True, False]


def test_again_sends_everything_once_more(realm, discord):
    kingdoms("post")
    discord.channels.clear()
    assert statuses("post --again") == ["sent"] * 3
    assert "sent this report again" in discord.channels["A"][0]
    assert "".join(discord.channels["A"]).count("news") == 1_800
    assert statuses() == ["unchanged"] * 3


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: failure(500), "fault of its own (500)"),
        (lambda: failure(400, 200000), "Discord's error 200000"),
        (lambda: failure(400, 220001), "in a forum channel, which holds only posts. Make the"),
        (lambda: HANG, "no answer within"),
        (lambda: throttle(3_600), "wait of 3,600 s"),
    ],
)
def test_a_failure_halfway_stops_no_other_and_the_rest_follows(
    realm, discord, monkeypatch, answer, cause
):
    monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 1 if answer() == HANG else 15)
    expected = everything(realm)
    discord.script["A"] += None, None, answer()
    ran = kingdoms("post", 1)
    assert ran.err.startswith("A was not posted in full")
    assert cause in ran.err
    assert not re.search("hush|webhooks/|127.0.0.1", ran.out + ran.err)
    assert discord.channels == {**expected, "A": expected["A"][:2]}
    realm.given("note 'a new seal' --secret")
    assert "A got the rest of" in kingdoms("post").out
    assert discord.channels == expected


def test_it_waits_as_long_as_discord_asks_but_not_for_ever(realm, discord):
    discord.script["A"] += None, throttle(0.3)
    discord.script["Zembla"] += [throttle(0.001) for _ in range(50)]
    began = time.monotonic()
    assert statuses(code=1) == ["sent", "sent", "failed"]
    assert time.monotonic() - began >= 0.3
    assert (discord.channels["A"], discord.tries["Zembla"]) == (parts(realm, "A"), 6)


def test_a_long_limit_on_everything_is_obeyed_for_every_channel(realm, discord):
    discord.script["public"].append(throttle(600, everywhere=True))
    assert statuses(code=1) == ["failed"] * 3
    assert len(discord.received) == 1


def test_a_deleted_webhook_is_not_tried_again_until_it_is_set_anew(realm, discord):
    discord.script["Zembla"].append(failure(404, 10015))
    for command in ("post", "post --again", "post --dry-run"):
        assert "no longer knows its webhook" in kingdoms(command, 1).err
    assert discord.tries["Zembla"] == 1
    kingdoms(["channel", "Zembla", discord.webhook("new")])
    kingdoms("post")
    assert discord.channels["new"] == parts(realm, "Zembla")


def test_neither_a_redirect_nor_a_proxy_takes_a_report_elsewhere(realm, discord, monkeypatch):
    elsewhere = StandIn()
    monkeypatch.setenv("http_proxy", f"http://{elsewhere.address}")
    monkeypatch.delenv("no_proxy", raising=False)
    discord.script["A"].append(reply({}, 307, Location=elsewhere.webhook("thief")))
    assert statuses(code=1) == ["sent", "failed", "sent"]
    assert elsewhere.received == []
    kingdoms(["channel", "A", elsewhere.webhook("shut")])
    elsewhere.close()
    assert "the connection failed" in kingdoms("post", 1).err


@pytest.mark.parametrize(("moment", "twice"), [(HANG, 0), (SAVE_AND_HANG, 1)])
def test_after_a_kill_only_the_part_in_flight_can_come_twice(realm, discord, moment, twice):
    discord.script["A"] += None, None, moment
    with subprocess.Popen([*COMMAND, "post"]) as posting:
        until(lambda: discord.tries["A"] == 3)
        posting.kill()
    assert statuses() == ["unchanged", "sent", "sent"]
    whole = parts(realm, "A")
    assert discord.channels["A"] == whole[: 2 + twice] + whole[2:]


def test_two_runs_at_once_send_each_part_once(realm, discord):
    with ThreadPoolExecutor(2) as threads:
        runs = list(threads.map(lambda _: realm.campaign.post(), range(2)))
    assert [run.failures for run in runs] == [[], []]
    assert discord.channels == everything(realm)


def test_a_channel_follows_a_rename_and_is_not_inherited_by_a_namesake(realm, discord):
    found = "found Third --biome forest --government monarchy"
    realm.given("rename Zembla Nova", found)
    realm.campaign.channel("Third", discord.webhook("Third"))
    realm.campaign.undo()
    realm.given(found)
    assert "No channel is set for Third" in kingdoms("post").out
    assert (discord.channels["Zembla"], discord.channels["Third"]) == (parts(realm, "Nova"), [])


def test_a_copy_of_the_ledger_posts_nowhere(realm, discord):
    kingdoms("backup what-if.ledger")
    assert "No channel is set" in kingdoms("-l what-if.ledger post", 1).err
    assert discord.received == []


def test_an_npc_gets_no_post_and_is_not_missed(realm):
    realm.given("npc Zembla")
    posted = kingdoms("post --dry-run --json").json
    assert [each["nation"] for each in posted["channels"]] == [None, "A"]
    assert posted["without_channel"] == []
