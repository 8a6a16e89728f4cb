"""`kingdoms desk`: one process, whose parts fail apart."""

import html
import re
import socket
from threading import Event
from urllib.parse import urlencode

import pytest
from freezegun import freeze_time

from kingdoms_ledger import Refused
from kingdoms_ledger.desk.running.chores import Chores
from kingdoms_ledger.desk.running.jobs import Job, running
from tests.support.cli import kingdoms

from .running import fetch, running_desk

ANY_PORTS = "desk --port 0 --site-port 0 --dry-run"


def test_one_desk_serves_both_addresses_and_keeps_a_second_off_until_it_dies(realm):
    with running_desk(realm.path) as desk:
        assert "Nothing waits" in fetch(desk.link)[1]
        assert fetch(f"{desk.site}/{realm.campaign.invite('A').code}/")[0] == 200
        second = kingdoms(ANY_PORTS, code=1)
        assert "A desk is already open on campaign.ledger" in second.err
        desk.process.kill()
        desk.process.wait()
        assert "The desk can open" in kingdoms(ANY_PORTS).out


@pytest.mark.parametrize("share_left", [0, 0.5])
def test_a_damaged_ledger_opens_the_desk_at_its_backups(realm, share_left):
    realm.campaign.backup("sound.ledger")
    realm.campaign.close()
    whole = realm.path.read_bytes()
    realm.path.write_bytes(whole[: int(len(whole) * share_left)])
    assert "kingdoms restore BACKUP" in kingdoms("show", code=1).err
    with running_desk(realm.path) as desk:
        assert 'href="restore"' in fetch(f"{desk.link}setup")[1]
        answers, own = {"other": "sound.ledger"}, {"Sec-Fetch-Site": "same-origin"}
        preview = fetch(f"{desk.link}restore", "POST", urlencode(answers), own)[1]
        answers["confirm"] = html.unescape(re.search('name="confirm" value="(.*?)"', preview)[1])
        assert fetch(f"{desk.link}restore", "POST", urlencode(answers), own)[0] == 303
        assert "Zembla" in fetch(f"{desk.link}world")[1]


def test_a_port_in_use_stops_the_desk_or_only_the_site(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = kingdoms(f"desk --no-browser --port {port}", code=1)
        assert f"port {port}: address already in use" in refused.err
        assert "--port" in refused.err
        with running_desk(tmp_path / "new.ledger", port) as desk:
            assert f"port {port}: address already in use" in fetch(f"{desk.link}setup")[1]
    assert "--site-port" in desk.said
    assert desk.said.endswith("The desk has stopped.\n")
    assert not (tmp_path / "new.ledger").exists()


def test_a_part_that_fails_is_shown_and_stops_no_other(dm):
    warnings, told, worked = [], Event(), Event()

    def crash():
        raise KeyError("a secret token")

    def warn(text):
        warnings.append(text)
        told.set()

    jobs = [Job("Collecting", 60, crash), Job("The clock", 60, lambda: worked.set() or "")]
    with running(jobs, dm.holder, warn):
        assert told.wait(10)
        assert worked.wait(10)
        assert "Collecting: It met a fault in the program (KeyError)" in dm.read("world").text
    assert "secret" not in "".join(warnings)


def test_a_problem_is_told_once_and_goes_when_it_is_mended(dm):
    warnings, faults = [], [Refused("No."), Refused("No.")]

    def work():
        if faults:
            raise faults.pop()
        return ""

    for shown in {"Notices": "No."}, {"Notices": "No."}, {}:
        Job("Notices", 60, work).take_turn(dm.holder, warnings.append)
        assert dm.holder.problems == shown
    assert warnings == ["Notices: No."]


def test_the_clock_holds_for_a_late_guess_and_plays_once_it_is_settled(realm, dm):
    chores = Chores(dm.holder)
    with freeze_time("2040-03-01 09:00") as clock:
        realm.campaign.record("deadline 20:00 --zone UTC --auto")
        assert "20:00 (UTC), in 11 hours" in dm.read("./").text
        clock.move_to("2040-03-01 20:05")
        realm.campaign.seat("A").submit("we should dig a mine")
        assert "a guess at" in chores.tick()
        today = dm.read("./")
        assert "Late A" in today.text
        dm.press(today, "Refuse it: request 1", {"reason": "Too late."})
        assert chores.tick() == ""
    assert realm.campaign.overview().month == 1


def test_no_two_pages_share_an_address(dm):
    rules = dm.app.url_map.iter_rules()
    addresses = [(rule.rule, method) for rule in rules for method in rule.methods - {"OPTIONS"}]
    assert len(addresses) == len(set(addresses))
