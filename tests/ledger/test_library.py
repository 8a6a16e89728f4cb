"""What we assume of eventsourcing. When one of these fails, read store/connection.py again."""

import inspect
from contextlib import closing

from eventsourcing.application import Repository
from eventsourcing.persistence import EventStore
from eventsourcing.sqlite import SQLiteConnectionPool, SQLiteDatastore

from tests.durability.ledgers import LEDGER, contents, play, query, sql


def test_the_hook_is_still_needed_as_the_librarys_own_pool_forces_wal():
    with closing(SQLiteDatastore("stock.db")) as stock, stock.transaction(commit=True) as cursor:
        cursor.execute("CREATE TABLE anything (at_all)")
    assert query("PRAGMA journal_mode", "stock.db") == [("wal",)]


def test_the_recorders_reach_the_file_through_the_hook_alone(monkeypatch):
    assert list(inspect.signature(SQLiteDatastore.transaction).parameters) == ["self", "commit"]
    monkeypatch.delattr(SQLiteDatastore, "get_connection")
    monkeypatch.delattr(SQLiteConnectionPool, "_create_connection")
    play(LEDGER, months=45)
    assert contents()
    assert query("SELECT 1 FROM stored_snapshots")
    assert query("PRAGMA journal_mode") == [("delete",)]


def test_the_recorders_lay_the_tables_out_as_format_1_does(start):
    start()
    columns = (
        "(originator_id TEXT, originator_version INTEGER, topic TEXT, state BLOB, "
        "PRIMARY KEY (originator_id, originator_version))"
    )
    assert query("SELECT sql FROM sqlite_master WHERE type = 'table' ORDER BY name") == [
        (f"CREATE TABLE stored_events {columns}",),
        (f"CREATE TABLE stored_snapshots {columns} WITHOUT ROWID",),
    ]


def test_a_nation_is_rebuilt_by_the_librarys_repository(realm, monkeypatch):
    rebuilt, get = {}, Repository.get

    def watched(repository, stream, **options):
        assert type(repository.event_store) is type(repository.snapshot_store) is EventStore
        rebuilt[stream] = get(repository, stream, **options)
        return rebuilt[stream]

    monkeypatch.setattr(Repository, "get", watched)
    realm.campaign.sheet("Zembla")
    assert rebuilt["crowns/nation:zembla"].version == 4


def test_standing_rows_are_found_among_pages_of_undone_ones(realm):
    gift = 'rule A --gain "1 coal" --why gift\n'
    for given, undone in ((230, False), (450, True), (3, False), (200, True), (1, False)):
        realm.campaign.run(gift * given)
        if undone:
            realm.campaign.undo()
    sql("DELETE FROM stored_snapshots")
    assert realm.sheet("A")["stock"]["coal"] == 234
