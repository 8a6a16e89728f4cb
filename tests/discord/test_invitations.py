"""A link is a password to one seat, and the gate is the only way from one to the other."""

import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from kingdoms_ledger import Campaign, LedgerError, Refused
from kingdoms_ledger.campaign.gate import Gate
from tests.support.cli import kingdoms

PRIVATE = Path("campaign.ledger.private")
FOUND = "found {} --biome forest --government monarchy"


def nation(player):
    if player is None:
        return None
    with player.reading() as seat:
        return seat.about().nation


@pytest.fixture
def gate(realm):
    return Gate(realm.campaign)


def test_a_code_opens_its_own_seat_and_a_wrong_one_nothing(gate):
    ours = kingdoms("invite a --url https://game.example.org/ --json").json
    theirs = kingdoms("invite Zembla --json").json
    assert ours["link"] == f"https://game.example.org/{ours['code']}"
    assert len(ours["code"]) * 5 >= 128
    assert [nation(gate.by_code(each["code"])) for each in (ours, theirs)] == ["A", "Zembla"]
    for wrong in ("", ours["code"][:-1], "nation:a", "\ud800", "x" * 10_000):
        assert gate.by_code(wrong) is None


def test_revoking_ends_every_link_and_discord_seat_of_that_nation_at_once(realm, gate):
    codes = [realm.campaign.invite(name).code for name in ("A", "A", "Zembla")]
    gate.join(7, "ann", codes[0])
    assert "would end 2" in kingdoms("invite A --revoke --dry-run").out
    assert nation(gate.by_discord_user(7)) == "A"
    assert kingdoms("invite A --revoke --json").json["revoked"] == 2
    assert [nation(gate.by_code(code)) for code in codes] == [None, None, "Zembla"]
    assert gate.by_discord_user(7) is None
    assert gate.join(7, "ann", codes[0]) is None


def test_the_list_shows_who_joined_and_no_code(realm, gate):
    code = realm.campaign.invite("A").code
    gate.join(7, "ann", code)
    listed = kingdoms("invite --list --json")
    assert [(i["nation"], i["discord_users"]) for i in listed.json["invitations"]] == [
        ("A", ["ann"])
    ]
    assert listed.json["not_invited"] == ["Zembla"]
    assert code not in listed.out + kingdoms("invite --list").out


def test_joining_takes_a_pasted_link_and_gives_up_the_earlier_seat(realm, gate):
    first, second = realm.campaign.invite("A"), realm.campaign.invite("Zembla")
    assert nation(gate.join(7, "ann", f" <{first.link}/> ")) == "A"
    gate.join(7, "ann", second.code.capitalize())
    assert nation(gate.by_discord_user(7)) == "Zembla"
    realm.campaign.revoke("Zembla")
    assert gate.by_discord_user(7) is None


def test_a_code_outlives_a_rename_and_a_correction_of_the_founding(realm, gate):
    code = realm.campaign.invite("A").code
    realm.given("rename A Albion")
    realm.campaign.overturn(3, FOUND.format("A"), why="too much food")
    assert nation(gate.by_code(code)) == "Albion"


def test_a_code_does_not_pass_to_a_later_nation_of_the_same_name(realm, gate):
    code = realm.campaign.invite("Zembla").code
    realm.campaign.undo()
    assert gate.by_code(code) is None
    realm.campaign.redo()
    assert nation(gate.by_code(code)) == "Zembla"
    realm.campaign.undo()
    realm.given(FOUND.format("Zembla"))
    assert gate.by_code(code) is None


def test_a_code_opens_a_restored_backup_but_no_other_campaign_at_that_path(realm, gate, start):
    code = realm.campaign.invite("A").code
    gate.join(7, "ann", code)
    realm.campaign.backup("kept.ledger")
    other = start().given("house-rule events off", FOUND.format("A"))
    shutil.copy(other.path, realm.path)
    assert (gate.by_code(code), gate.by_discord_user(7)) == (None, None)
    assert realm.campaign.invitations().invitations == []
    shutil.copy("kept.ledger", realm.path)
    assert nation(gate.by_code(code)) == "A"


def test_secrets_are_in_one_file_that_only_its_owner_reads(realm):
    seal = realm.campaign.seal()
    code = realm.campaign.invite("A").code
    realm.campaign.channel("A", "http://127.0.0.1/api/webhooks/1/hush-hush")
    realm.campaign.backup("kept.ledger")
    realm.campaign.export("kept.jsonl")
    holding = lambda text: [f for f in Path().iterdir() if text.encode() in f.read_bytes()]  # noqa: E731
    assert (holding(code), holding("hush-hush"), realm.campaign.seal()) == ([], [PRIVATE], seal)
    assert os.name == "nt" or PRIVATE.stat().st_mode & 0o777 == 0o600
    realm.campaign.remove_channel("A")
    assert holding("hush-hush") == []


def test_reading_and_dry_runs_make_no_file(gate):
    assert kingdoms("invite A --dry-run --json").json["code"] is None
    kingdoms("channel A http://127.0.0.1/hook --dry-run")
    kingdoms("invite --list")
    assert gate.join(7, "ann", "guess") is None
    assert not PRIVATE.exists()


def test_writers_in_threads_and_another_process_lose_nothing(realm, gate):
    script = (
        "from kingdoms_ledger import Campaign\n"
        "with Campaign.open('campaign.ledger') as campaign:\n"
        "    for _ in range(20): print(campaign.invite('Zembla').code, flush=True)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, text=True
    ) as other:
        codes = [other.stdout.readline().strip()]
        with ThreadPoolExecutor(4) as threads:
            codes += threads.map(lambda _: realm.campaign.invite("A").code, range(20))
        codes += other.stdout.read().split()
    assert sum(gate.by_code(code) is not None for code in codes) == 40


@pytest.mark.parametrize("content", ["not a database", "a ledger", "a newer field"])
def test_a_bad_private_file_is_named_to_the_dm_alone_and_left_as_it_is(realm, gate, content):
    code = realm.campaign.invite("A").code
    if content == "a newer field":
        with closing(sqlite3.connect(PRIVATE)) as database, database:
            database.execute("UPDATE campaigns SET private = ?", [b'{"pigeons": []}'])
    else:
        PRIVATE.write_bytes(realm.path.read_bytes() if content == "a ledger" else b"x" * 999)
    before = PRIVATE.read_bytes()
    assert "campaign.ledger.private" in kingdoms("invite A", 1).err
    assert PRIVATE.read_bytes() == before
    with pytest.raises(LedgerError) as raised:
        gate.by_code(code)
    assert "private" not in str(raised.value)


@pytest.mark.skipif(os.name != "posix", reason="on Windows, a symbolic link needs special rights")
def test_the_file_follows_a_link_to_the_ledger(realm):
    code = realm.campaign.invite("A").code
    Path("alias.ledger").symlink_to(realm.path)
    with Campaign.open("alias.ledger") as aliased:
        assert nation(Gate(aliased).by_code(code)) == "A"


@pytest.mark.parametrize("url", ["game.example.org", "ftp://x", "https://x/?a", "https://[", ""])
def test_a_sites_address_that_would_break_the_link_is_refused(realm, url):
    with pytest.raises(Refused, match="address"):
        realm.campaign.invite("A", url=url)


@pytest.mark.parametrize("words", ["", "--revoke", "A --list", "A --revoke --url https://x"])
def test_a_misuse_of_invite_says_what_there_is(realm, words):
    assert "invite --list" in kingdoms(f"invite {words}", 2).err
