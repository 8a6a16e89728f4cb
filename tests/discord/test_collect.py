"""`collect` keeps each message once, and says why when it cannot."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from kingdoms_ledger import Refused
from kingdoms_ledger.campaign import chat_messages
from kingdoms_ledger.core.basics import limits
from tests.support.cli import kingdoms

from .people import Person
from .stand_in import TOKEN, StandIn, failure, reply, throttle

DM_TALK = "the_dm", "build housing"


def sent(realm, nation="A"):
    return [r.text for r in realm.campaign.seat(nation).requests().requests if r.nation == nation]


def test_the_first_time_only_marks_where_to_start(realm, discord):
    realm.campaign.channel("A", discord.webhook("A"))
    discord.write("A", "ann", "build mine")
    first = realm.campaign.collect(TOKEN)
    assert (first.started, first.without_channel, discord.channels) == (["A"], ["Zembla"], {})
    assert realm.campaign.collect(TOKEN).strangers == sent(realm) == []


def test_a_message_is_kept_once_with_its_author_and_its_time(table, discord):
    discord.write("A", "ann", "build mine")["timestamp"] = "2020-03-01T10:00:00.123000+00:00"
    edited = discord.write("A", "ann", "build hut")
    edited.update(content="build housing", edited_timestamp="2020-03-01T11:00:00+00:00")
    assert "Collected 2 messages." in kingdoms("collect").out
    discord.edit(edited, "build hub")
    assert "Collected 0 messages." in kingdoms("collect").out
    assert [(r.order, r.author, r.sent_at) for r in table.campaign.inbox().requests] == [
        ("build A mine", "ann", "2020-03-01T10:00:00Z"),
        ("build A housing", "ann", "2020-03-01T11:00:00Z"),
    ]
    (told,) = discord.channels["A"]
    assert ("Request 1" in told, "Request 2" in told, discord.channels["Zembla"]) == (
        True,
        True,
        [],
    )


def test_a_backlog_is_read_page_by_page_in_order(table, discord):
    for number in range(250):
        discord.write("A", *("ann", f"build mine --why {number}") if number % 50 == 49 else DM_TALK)
    discord.script["read A"] += None, throttle(0.01)
    assert len(table.campaign.collect().passed_over) == 245
    assert sent(table) == [f"build mine --why {number}" for number in range(49, 250, 50)]


def test_a_dry_run_changes_and_sends_nothing(table, discord):
    discord.write("A", "ann", "build mine")
    before = Path("campaign.ledger.private").read_bytes()
    assert "This would collect 1 message." in kingdoms("collect --dry-run --save-token").out
    assert Path("campaign.ledger.private").read_bytes() == before
    assert (sent(table), discord.channels) == ([], {})


def test_a_crash_after_recording_and_then_an_edit_make_no_second_request(
    table, discord, monkeypatch
):
    first = discord.write("A", "ann", "build mine")
    discord.write("A", "ann", "build housing")

    def take_and_crash(*given, take=chat_messages.take):
        take(*given)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(chat_messages, "take", take_and_crash)
        kingdoms("collect", 130)
    discord.edit(first, "build hub")
    kingdoms("collect")
    assert sent(table) == ["build mine", "build housing"]
    assert "Request 1" in discord.channels["A"][0]


def test_going_back_to_a_backup_collects_nothing_again(table, discord):
    kingdoms("backup before.ledger")
    discord.write("A", "ann", "build mine")
    kingdoms("collect")
    assert [each.text for each in table.campaign.restore("before.ledger").lost_requests] == [
        "build mine"
    ]
    discord.write("A", "ann", "build housing")
    kingdoms("collect")
    assert [each.text for each in table.campaign.inbox().requests] == ["build housing"]


def test_two_runs_at_once_beside_the_bot_keep_each_message_once(table, discord, bot):
    bea = Person(bot, "bea", discord.id_of("bea"))
    bea.types("join", code=table.campaign.invite("A").code)
    bea.types("order", text="build hub")
    discord.write("A", "Herald", "Request 1: waiting")["author"]["bot"] = True
    discord.write("A", "bea", "", type=6)  # Discord's own line, that a message was pinned
    lines = [f"build mine --why {number}" for number in range(5)]
    for line in lines:
        discord.write("A", "bea", line)
    with ThreadPoolExecutor(2) as threads:
        runs = list(threads.map(lambda _: table.campaign.collect(), range(2)))
    assert sent(table) == ["build hub", *lines]
    assert sum(len(run.messages) for run in runs) == 5
    assert "".join(discord.channels["A"]).count("Request ") == 5


def test_a_stranger_waits_until_the_dm_allows_or_ignores_them(table, discord):
    kept, deleted = (discord.write("A", "bea", text) for text in ("build hut", "build hub"))
    discord.write("A", "zed", "build housing")
    discord.write("A", *DM_TALK)
    assert "collect --allow bea --for A" in kingdoms("collect").out
    assert [each.author for each in table.campaign.discord_setup().strangers] == ["bea"] * 2 + [
        "zed"
    ]
    assert (sent(table), discord.channels) == ([], {})
    discord.edit(kept, "build mine")
    discord.history["A"].remove(deleted)
    assert "These people have: bea, the_dm and zed." in kingdoms("collect --allow bae", 1).err
    assert kingdoms("collect --allow @Bea --ignore zed --for A --json").json["strangers"] == []
    discord.write("A", "zed", "build hub")
    discord.write("Zembla", "zed", "build housing")
    kingdoms("collect")
    assert (sent(table), sent(table, "Zembla")) == (["build mine"], ["build housing"])
    assert "Add --for" in kingdoms("collect --allow zed", 1).err


def test_revoking_a_nation_ends_those_who_joined_and_those_who_were_allowed(table, discord):
    discord.write("A", "bea", "build mine")
    kingdoms("collect")
    kingdoms("collect --allow bea")
    kingdoms("invite A --revoke")
    for author in ("ann", "bea"):
        discord.write("A", author, "build hub")
    assert len(table.campaign.collect().strangers) == 2
    assert sent(table) == ["build mine"]


def test_a_message_past_a_limit_is_reported_and_never_dropped(table, discord, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REQUESTS", 2)
    discord.write("A", "ann", "hi\n" * 101)
    discord.write("A", "ann", "", attachments=[{"id": "1", "filename": "message.txt"}])
    for text in ("build mine", "build housing\nbuild hub", "build crop-farm"):
        discord.write("A", "ann", text)
    causes = [each.cause[:12] for each in table.campaign.collect().problems]
    assert causes == ["Send at most", "Only words a", "It waits, be", "It waits, be"]
    assert len(table.campaign.collect().problems) == 2
    told = "".join(discord.channels["A"])
    assert [told.count(words) for words in ("100 lines", "Only words", "It waits, because")] == [
        1
    ] * 3
    for _ in range(2):
        table.campaign.decline([r.number for r in table.campaign.inbox().requests], why="No")
        table.campaign.collect()
    whole, *rest = sent(table)
    assert whole.count("hi") == 101
    assert rest == ["build mine", "build housing", "build hub", "build crop-farm"]


def test_a_pasted_command_is_read_and_a_pasted_code_is_not_kept(table, discord):
    code = table.campaign.invite("A").code
    discord.write("A", "ann", "/order text: build mine")
    discord.write("A", "ann", f"/join {code} <@7>", mentions=[{"id": "7", "username": "the_dm"}])
    kingdoms("collect")
    assert sent(table) == ["build mine", "/join (code) @the_dm"]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda discord: discord.unseen.add("A"), "lacks the permission View Channel"),
        (lambda discord: discord.no_history.add("A"), "lacks the permission Read Message History"),
        (lambda discord: discord.script["read A"].append(failure(503)), "fault of its own (503)"),
        (lambda discord: discord.script["read A"].append(reply([{}])), "not be understood"),
        (lambda discord: discord.script["read A"].append(throttle(900)), "wait of 900 s"),
    ],
)
def test_an_unread_channel_is_named_with_its_cause_and_loses_nothing(table, discord, fault, cause):
    discord.write("A", "ann", "build mine")
    discord.write("Zembla", "zed", "build housing")
    fault(discord)
    said = kingdoms("collect", 1).err
    assert said.startswith("The channel of A could not be read: ")
    assert (cause in said, sent(table, "Zembla")) == (True, ["build housing"])
    discord.unseen, discord.no_history = set(), set()
    kingdoms("collect")
    assert sent(table) == ["build mine"]


def test_without_the_intent_nothing_is_taken_for_an_empty_message(table, discord):
    discord.write("A", "ann", "build mine")
    discord.flags = 0
    assert "turn on Message Content Intent" in kingdoms("collect", 1).err
    discord.flags = 1 << 18
    kingdoms("collect")
    assert sent(table) == ["build mine"]


def test_an_answer_that_failed_is_sent_next_time_and_only_once(table, discord):
    discord.write("A", "ann", "build mine")
    discord.script["A"].append(failure(500))
    assert "The channel of A was not told everything" in kingdoms("collect", 1).err
    for _ in range(2):
        kingdoms("collect")
    assert (sent(table), len(discord.channels["A"])) == (["build mine"], 1)


def test_a_new_webhook_carries_on_in_its_channel_and_starts_afresh_in_another(table, discord):
    discord.write("A", "ann", "build mine")
    discord.script["find A"].append(failure(404, 10015))
    for _ in range(2):
        assert "no longer knows its webhook" in kingdoms("collect", 1).err
    table.campaign.channel("A", discord.webhook("A"))
    kingdoms("collect")
    discord.write("new", "ann", "build hub")
    table.campaign.channel("A", discord.webhook("new"))
    assert (table.campaign.collect().started, sent(table)) == (["A"], ["build mine"])
    table.campaign.channel("A", discord.webhook("Zembla"))
    assert kingdoms("collect", 1).err.count("in the same channel") == 2


def test_a_forum_is_explained_and_one_of_its_posts_works(table, discord):
    discord.forums.add("forum")
    table.campaign.channel("A", discord.webhook("forum"))
    assert "?thread_id=" in kingdoms("collect", 1).err
    table.campaign.channel("A", discord.thread("forum", "post"))
    kingdoms("collect")
    discord.write("post", "ann", "build mine")
    kingdoms("collect")
    assert (sent(table), len(discord.channels["post"])) == (["build mine"], 1)


def test_the_token_goes_neither_to_a_webhooks_host_nor_after_a_redirect(table, discord):
    with closing(StandIn()) as other:
        other.ids, other._numbers = discord.ids, discord._numbers  # it relays to the same channels
        table.campaign.channel("A", other.webhook("A"))
        moved = reply({}, 307, Location=f"http://{other.address}/api/v10/users/@me")
        discord.script["read Zembla"].append(moved)
        assert "redirects elsewhere" in kingdoms("collect", 1).err
        assert (other.tries["find A"], other.authorized) == (1, [])
    assert not any("webhooks" in path for path in discord.authorized)


def test_the_token_is_saved_only_on_request_and_only_if_it_works(table, discord, monkeypatch):
    def files():
        return [path.name for path in Path().iterdir() if TOKEN.encode() in path.read_bytes()]

    with pytest.raises(Refused, match="Reset Token"):
        table.campaign.collect("wrong", save_token=True)
    assert (files(), table.campaign.discord_setup().token_saved) == ([], False)
    assert TOKEN not in kingdoms("collect --save-token --json").out
    monkeypatch.delenv("KINGDOMS_DISCORD_TOKEN")
    for command in ("collect", "bot --dry-run", "backup copy.ledger", "export copy.jsonl"):
        kingdoms(command)
    assert files() == ["campaign.ledger.private"]
    kingdoms("collect --forget-token")
    assert files() == []
    assert "KINGDOMS_DISCORD_TOKEN" in kingdoms("collect", 1).err


def test_the_private_file_keeps_its_released_shape_until_something_new_is_used(realm, discord):
    realm.campaign.channel("A", discord.webhook("A"))
    with closing(sqlite3.connect("campaign.ledger.private")) as private:
        keys = private.execute("SELECT key FROM campaigns, json_each(CAST(private AS TEXT))")
        assert keys.fetchall() == [("channels",)]


def test_it_needs_no_extra(table, discord):
    script = (
        "import sys\nfrom kingdoms_cli.main import run\n"
        "from kingdoms_ledger.access import discord_api\n"
        f"discord_api.ADDRESS = 'http://{discord.address}/api/v10'\n"
        "sys.modules.update(discord=None, aiohttp=None, flask=None)\n"
        "sys.exit(run(['collect']))"
    )
    discord.write("A", "ann", "Please build a mine")
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert (sent(table), discord.logins) == (["Please build a mine"], 0)
