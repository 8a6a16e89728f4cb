"""What every game gets from the ledger, shown over random play."""

import sqlite3
from contextlib import closing
from typing import NamedTuple

import pytest

from kingdoms_ledger import Campaign, render, verbs_of
from kingdoms_ledger.core import quote
from kingdoms_ledger.core.language.syntax import parse
from kingdoms_ledger.ledger.recording.transaction import Transaction
from kingdoms_ledger.ledger.replay import aggregates
from tests.support.game import Game, now
from tests.support.random_play import EVERY_GAME, NATIONS, RandomPlay

ORDERS = 50


class Played(NamedTuple):
    game: Game
    first: int
    """The first entry after `init`."""
    in_memory: dict
    """Each stream as the last command to change it left it."""
    answers: list


@pytest.fixture(scope="module", params=[pytest.param(g.values, id=g.id) for g in EVERY_GAME])
def played(request, tmp_path_factory):
    """Playing is most of the cost, so each game is played once, and each test has a copy."""
    rules, addons = request.param
    in_memory, commit = {}, Transaction.commit

    def remember(transaction):
        commit(transaction)
        in_memory.update(
            {s: transaction.aggregates.get(s) for w in transaction.entries for s in w.rows}
        )

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KINGDOMS_USER", "DM")
        patch.setattr(aggregates, "SNAPSHOT_BYTES", 400)
        patch.setattr(Transaction, "commit", remember)
        game = Game(tmp_path_factory.mktemp("played") / "played.ledger", rules, addons)
        first = RandomPlay(game, f"{rules} {addons}").play(ORDERS)[0].entries[0].number
    with game.campaign as campaign:
        return Played(game, first, in_memory, everything(campaign))


@pytest.fixture
def table(played, monkeypatch, tmp_path):
    monkeypatch.setattr(aggregates, "SNAPSHOT_BYTES", 400)
    game = played.game.copy(tmp_path / "campaign.ledger")
    with game.campaign:
        yield RandomPlay(game, 0)


def everything(campaign):
    months = range(campaign.overview().month + 1)
    sheets = [campaign.sheet(n, month=month, dm=True) for n in NATIONS for month in months]
    histories = [campaign.history(nation, dm=True) for nation in NATIONS]
    return [render(page, "json") for page in (*sheets, *histories)]


def test_a_reopened_ledger_gives_the_state_that_was_in_memory(table, played):
    found = now(table.game.campaign).aggregates
    assert {stream: found.get(stream) for stream in played.in_memory} == played.in_memory


def test_snapshots_change_no_answer(table, played):
    with closing(sqlite3.connect(table.game.path)) as file, file:
        assert file.execute("DELETE FROM stored_snapshots").rowcount > 0
    assert everything(table.game.campaign) == played.answers


def test_undo_then_redo_changes_nothing(table, played):
    for step in ["undo"] * 5 + ["redo"] * 5:
        getattr(table.game.campaign, step)()
    assert everything(table.game.campaign) == played.answers


def test_what_undo_lists_can_be_typed_again_and_is_no_reroll(table, played):
    before = table.sheets()
    undone = table.game.campaign.undo(to=played.first)
    assert table.sheets() == []
    table.game.campaign.run("\n".join(undone.orders))
    assert table.sheets() == before


def test_an_export_imports_as_the_same_campaign(table, tmp_path):
    campaign = table.game.campaign
    late = campaign.insert("note late", month=0, why="missed").entries[1].number
    campaign.record(f"note more --for {NATIONS[0]}")
    campaign.undo()
    campaign.hide(late)
    seal = campaign.export(tmp_path / "all.jsonl").seal
    with Campaign.import_from(tmp_path / "all.jsonl", tmp_path / "copy.ledger") as copy:
        assert copy.verify(seal).seal == seal
        assert everything(copy) == everything(campaign)


def test_why_adds_up_for_every_number_on_the_sheet(table):
    campaign = table.game.campaign
    view = now(campaign).view()
    facts, nation = view.facts(view.world.nations[0]), view.name(view.world.nations[0])
    numbers = [(p, q, n) for p in facts for q, n in facts[p].items() if isinstance(n, int)]
    assert numbers or view.ruleset.has_fallen(view.nations()[0])
    for place, quantity, number in numbers:
        why = campaign.why(view.name(place), quantity, nation=nation, dm=True)
        assert why.opening + sum(step.amount for step in why.changes) == why.closing == number


def test_todo_mends_are_orders_and_sheets_fit_80_columns(table):
    campaign = table.game.campaign
    view = now(campaign).view()
    verbs = view.game.verbs(view.world.addons)
    for month in range(view.month + 1):
        for warning in campaign.todo(month=month).warnings:
            assert warning.mend is None or parse(warning.mend, verbs)
    for nation in NATIONS:
        lines = render(campaign.sheet(nation, dm=True)).splitlines()
        assert max(map(len, lines)) <= 80
        assert render(campaign.rules(place=nation)).startswith(view.ruleset.title), quote(nation)


def test_every_verb_has_help_an_example_and_a_name_of_its_own(table):
    from kingdoms_cli.root import COMMANDS

    view = now(table.game.campaign).view()
    rules, addons = view.ruleset.name, view.world.addons
    verbs = verbs_of(rules, addons)
    names = [verb.name for verb in verbs] + [n for _, own in COMMANDS.values() for n in own]
    assert len(names) == len(set(names))
    for verb in verbs:
        assert verb.help
        assert parse(verb.example, view.game.verbs(addons)).command.verb == verb.name
