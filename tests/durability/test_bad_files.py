"""Each bad file or folder works, or gets one message that names the cause, and changes nothing."""

import errno
import os
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.durability.ledgers import LEDGER, contents, folder, query, sql
from tests.support.cli import COMMAND, kingdoms

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX permissions or links")


def refused(command):
    before = folder()
    ran = kingdoms(command, code=1)
    assert (folder(), ran.out, ran.err.count("\n")) == (before, "", 1)
    return ran.err


def test_a_missing_ledger_is_not_created():
    assert "no ledger at campaign.ledger" in refused("show")


def test_a_folder_is_not_a_ledger():
    assert "is a folder" in refused("-l . show")


def test_a_new_ledger_needs_its_folder():
    assert "no such folder" in refused("-l nowhere/a.ledger init T")


@pytest.mark.parametrize("command", ["show", "advance", "verify", "backup b", "export e"])
@pytest.mark.parametrize("keep", [50, 100, 4096, 5000, -4096, -1])
def test_a_truncated_ledger_is_refused(ledger, keep, command):
    ledger.write_bytes(ledger.read_bytes()[:keep])
    message = refused(command)
    assert "cut short" in message or (keep == 50 and "not a Kingdoms ledger" in message)


def test_an_empty_file_is_called_empty():
    LEDGER.touch()
    assert "is empty" in refused("show")


def test_an_export_is_not_opened_as_a_ledger(export):
    LEDGER.write_text(export)
    assert "use import" in refused("show")


def test_nobody_is_told_to_save_a_ledger_as_text(ledger):
    assert "is a ledger, not a file of orders" in refused(f"run {ledger}")


def test_someone_elses_database_is_left_alone():
    sql("CREATE TABLE recipes (name)")
    assert "not a Kingdoms ledger" in refused("show")


def test_someone_elses_database_is_not_even_recovered():
    with closing(sqlite3.connect("theirs.db")) as theirs:
        theirs.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")
        shutil.copy("theirs.db", LEDGER)
        shutil.copy("theirs.db-wal", f"{LEDGER}-wal")
    assert "not a Kingdoms ledger" in refused("show")


@pytest.mark.parametrize("command", ["show", "undo", "verify", "backup b"])
def test_a_newer_format_is_refused(ledger, command):
    sql("PRAGMA user_version = 4")
    assert "format 4" in (message := refused(command))
    assert "upgrade" in message


def test_an_order_on_a_ledger_that_will_not_open_is_refused_for_that_cause(ledger):
    sql("PRAGMA user_version = 4")
    assert "format 4" in refused("advance")


@pytest.mark.parametrize(
    "name",
    ["my game.ledger", "#1.ledger", "100%25.ledger", "a&mode=memory", "Bánh 日本.ledger"]
    + ["what?.ledger", ":memory:", "file:x?mode=ro"] * (os.name == "posix"),
)
def test_any_file_name_means_that_file(name):
    kingdoms(["-l", name, "init", "T"])
    kingdoms(["-l", name, "advance"])
    kingdoms(["-l", name, "backup", f"{name} copy"])
    assert set(folder()) == {name, f"{name} copy"}
    assert kingdoms(["-l", f"{name} copy", "show", "--json"]).json["month"] == 1


def test_the_librarys_own_variables_redirect_nothing(ledger, monkeypatch):
    before = contents()
    for prefix in ("", "APPLICATION_", "CAMPAIGN_", "KINGDOMS_", "STORE_"):
        monkeypatch.setenv(f"{prefix}SQLITE_DBNAME", "elsewhere.db")
        monkeypatch.setenv(f"{prefix}PERSISTENCE_MODULE", "eventsourcing.popo")
        monkeypatch.setenv(f"{prefix}COMPRESSOR_TOPIC", "zlib")
        monkeypatch.setenv(f"{prefix}CIPHER_KEY", "nonsense")
        monkeypatch.setenv(f"{prefix}CREATE_TABLE", "no")
    assert contents() == before
    kingdoms("note here")
    kingdoms("-l new.ledger init T")
    assert set(folder()) == {"campaign.ledger", "new.ledger"}
    assert len(contents()[0]) == len(before[0]) + 1


def test_the_one_file_holds_everything_even_while_it_is_open(start):
    game = start().given("advance", "note last")
    assert set(folder()) == {"campaign.ledger"}
    shutil.copy(game.path, "mailed.ledger")
    assert contents("mailed.ledger") == contents()
    assert query("PRAGMA journal_mode") == [("delete",)]


@pytest.mark.parametrize("command", ["init T", "import e", "demo", "backup other", "export other"])
def test_nothing_is_created_over_an_existing_file(ledger, export, command):
    Path("e").write_text(export)
    Path("other").write_text("precious")
    assert "never overwritten" in refused(f"-l {ledger} {command}")


@pytest.mark.parametrize("command", ["backup", "export"])
def test_a_copy_is_never_given_the_name_of_a_journal_which_sqlite_would_delete(ledger, command):
    assert "ends in -journal" in refused(f"{command} campaign.ledger-journal")


def test_a_stale_journal_is_not_played_into_a_new_ledger():
    Path("campaign.ledger-journal").write_text("left over")
    assert "left from an earlier ledger" in refused("init T")


def test_a_drive_without_links_still_gets_its_backup(ledger, monkeypatch):
    def link(source, target):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", link)
    kingdoms("backup stick.ledger")
    assert contents("stick.ledger") == contents()
    assert set(folder()) == {"campaign.ledger", "stick.ledger"}


@pytest.mark.parametrize(
    "command",
    ["show", "history Avalon", "why Avalon coal", "diff Avalon 0 1", "log", "audit 5", "todo",
     "report", "chronicle Avalon", "rules", "seal", "verify", "dispute list", "dispute show 1"],
)  # fmt: skip
def test_no_output_option_overwrites_the_ledger(ledger, command):
    assert "Choose another name" in refused(f"{command} -o {ledger}")


@pytest.mark.parametrize("name", ["copy.bak", "e.txt", "ruined.LEDGER", "campaign.ledger-journal"])
def test_output_overwrites_no_backup_export_or_journal(ledger, export, name):
    shutil.copy(ledger, "copy.bak")
    Path("e.txt").write_text(export, encoding="utf-8-sig")
    Path("ruined.LEDGER").write_bytes(bytes(100))
    assert "Choose another name" in refused(f"log -o {name}")


@posix
def test_output_does_not_reach_a_ledger_through_a_link(ledger):
    Path("public.txt").symlink_to(ledger)
    assert "Choose another name" in refused("report --each -o .")


def test_output_replaces_an_earlier_report(ledger):
    Path("post.txt").write_text("yesterday")
    kingdoms("show Bánh -o post.txt")
    assert "Bánh" in Path("post.txt").read_text(encoding="utf-8")


def unprivileged(command):
    """Root ignores permissions, so it first gives up the power to."""
    humble = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    if humble and not (
        shutil.which("setpriv") and subprocess.run([*humble, "true"]).returncode == 0
    ):
        pytest.skip("as root, read-only is real only with setpriv")
    return subprocess.run([*humble, *COMMAND, *command.split()], capture_output=True, text=True)


@posix
@pytest.mark.parametrize("locked", ["campaign.ledger", "."])
def test_what_is_read_only_can_be_read_and_says_why_it_cannot_be_written(ledger, locked):
    before = folder()
    Path(locked).chmod(0o555)
    try:
        read, wrote = unprivileged("verify"), unprivileged("advance")
    finally:
        Path(locked).chmod(0o755)
    assert (read.returncode, wrote.returncode, folder()) == (0, 1, before)
    assert wrote.stderr.startswith("campaign.ledger or its folder is read-only.")


@posix
def test_a_read_only_folder_takes_no_backup(ledger):
    Path("shelf").mkdir(mode=0o555)
    done = unprivileged("backup shelf/b")
    assert (done.returncode, done.stderr) == (1, "Cannot create shelf/b: permission denied.\n")


@posix
def test_a_ledger_that_needs_its_journal_and_is_read_only_says_to_keep_them_together(ledger):
    before = contents()
    with closing(sqlite3.connect(ledger)) as writer:
        writer.executescript(
            "PRAGMA cache_size = 1; BEGIN; UPDATE stored_events SET state = zeroblob(9000)"
        )
        shutil.copy(ledger, "stopped")
        shutil.copy(f"{ledger}-journal", "stopped-journal")
    Path("stopped").chmod(0o444)
    assert "together with the -journal file" in unprivileged("-l stopped show").stderr
    Path("stopped").chmod(0o644)
    assert contents("stopped") == before


@posix
def test_a_disk_that_is_really_full_is_named_and_the_ledger_survives(ledger):
    Path("disk").mkdir()
    mount = f"mount -t tmpfs -o size={ledger.stat().st_size + 24_000} small disk"
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", *mount.split()]).returncode:
        pytest.skip("this machine lets a test mount no small disk of its own")
    program = shlex.join(COMMAND)
    script = f"""{mount}; cp {ledger} disk; cd disk
        {program} advance --months 24; echo $?; {program} backup b; echo $?; cp -r . ../after"""
    done = subprocess.run(["unshare", "-rm", "sh", "-c", script], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr.count("the disk is full")) == (["1", "1"], 2)
    assert folder("after") == folder()
