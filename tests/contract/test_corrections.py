"""A correction gives exactly the game that would have been played, in every game."""

import os
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

import pytest

from kingdoms_ledger.core.world import SERIALS
from kingdoms_ledger.ledger.replay import aggregates
from kingdoms_ledger.ledger.replay.point_in_time import PointInTime
from tests.contract.naive import Play, recompute, serials
from tests.support.random_play import EVERY_GAME, RandomPlay

SEEDS = range(int(os.environ.get("SEEDS", "1")))
STEPS = 70


class Machine(RandomPlay):
    """Acts at random, and keeps its own account of which orders stand."""

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.plays = [self.play_of(1)]
        self.undoable, self.redoable = [], []
        self.views, self.rows, self.stored = {}, [], {}
        self.done = Counter()

    @property
    def journal(self):
        return self.game.campaign._ledger.journal

    def play_of(self, number):
        record = self.journal.record(PointInTime(self.journal).position(number))
        order = self.journal.game.order(record.part, record.verb, record.order)
        return Play(number, order, record.why, record.secret)

    def stand(self, plays, kind):
        self.undoable.append(self.plays)
        self.plays, self.redoable = plays, []
        self.done[kind] += 1

    def order(self, line=None):
        if recorded := self.attempt("record", line or self.line()):
            self.stand([*self.plays, *(self.play_of(e.number) for e in recorded.entries)], "order")

    def advance(self):
        self.order("advance")

    def undo(self):
        if len(self.plays) > self.founded and self.attempt("undo"):
            self.redoable.append(self.plays)
            self.plays = self.undoable.pop()
            self.done["undo"] += 1
            self.check()
            self.rng.choice([self.undo, self.redo, self.order])()

    def redo(self):
        assert bool(self.attempt("redo")) == bool(self.redoable)
        if self.redoable:
            self.undoable.append(self.plays)
            self.plays = self.redoable.pop()
            self.done["redo"] += 1

    def pick(self):
        """An entry's index and record. The foundings are seldom touched: all hangs on them."""
        first = 1 if self.rng.random() < 0.05 else min(self.founded, len(self.plays) - 1)
        index = self.rng.randrange(first, len(self.plays))
        return index, self.stored[self.plays[index].number].record

    def overturn(self):
        index, record = self.pick()
        plays, terms = list(self.plays), {"why": "a slip", "force": True}
        if record.dice and self.rng.random() < 0.8:
            die = self.rng.choice(self.game.campaign.audit(record.number).revisions[-1].dice or [0])
            dice = {die.purpose: self.rng.randint(1, die.sides)} if die else {}
            done = dice and self.attempt("overturn", record.number, dice=dice, **terms)
        elif self.rng.random() < 0.5:
            done = self.attempt("overturn", record.number, self.line(month=record.month), **terms)
            plays[index] = self.play_of(record.number)
        else:
            done = self.attempt("overturn", record.number, **terms)
            plays[index] = plays[index]._replace(void=True)
        if done:
            self.stand(plays, "overturn")

    def insert(self):
        index, record = self.pick()
        if self.rng.random() < 0.5:
            where = {"before": record.number}
        else:
            where = {"month": record.month}
            closes = [i for i, play in enumerate(self.plays) if play.order.verb == "close"]
            index = [*closes, len(self.plays)][record.month]
        line = self.line(month=record.month)
        if done := self.attempt("insert", line, why="missed", force=True, **where):
            new = self.play_of(done.entries[1].number)
            self.stand([*self.plays[:index], new, *self.plays[index:]], "insert")

    def aside(self):
        """Acts that undo passes over."""
        number = self.rng.choice(self.plays).number
        self.attempt(self.rng.choice(["hide", "reveal"]), number)
        self.attempt("open_dispute", number, "Arden", "unfair")

    def reopen(self):
        self.game.reopen()

    def check(self):
        point, game = PointInTime(self.journal), self.journal.game
        stored = {w.record.number: w for w in self.journal.entries(point.standing)}
        assert list(stored) == [play.number for play in self.plays]
        months, lapsed = recompute(game, self.plays, stored)
        assert {n for n, w in stored.items() if w.record.status == "lapsed"} == lapsed
        for month, states in enumerate(months):
            found = point.aggregates_in(month)
            for stream in states.keys() - {SERIALS}:
                assert found.get(stream) == states[stream], (month, stream)
        slots = [(d.series(), d.index) for w in stored.values() for d in w.record.dice]
        assert len(slots) == len(set(slots)), "two entries share a die"
        self.stored = stored
        rows = self.stored_rows()
        assert rows[: len(self.rows)] == self.rows
        self.rows = rows
        self.views.setdefault(point.last_number, self.sheets())
        self.check_view(self.rng.choice(list(self.views)))

    def check_view(self, entry):
        assert self.sheets(as_of=entry) == self.views[entry]

    def check_held_still(self, before):
        """Of the entries that a correction ran again, all but its own target."""
        target = PointInTime(self.journal).timeline.docket.popitem()[1].entry
        for number in (before.keys() & self.stored.keys()) - {target}:
            old, new = before[number], self.stored[number]
            was, now = old.record, new.record
            assert (was.by, was.at, was.month) == (now.by, now.at, now.month)
            same = (was.status, was.dice, old.rows) == (now.status, now.dice, new.rows)
            assert same == (was.revision == now.revision)
            for then, since in zip(*map(self.handed_out, (old, new)), strict=True):
                for key in then.keys() & since.keys():
                    assert all(a == b for a, b in zip(then[key], since[key], strict=False)), key

    def handed_out(self, written):
        dice, numbers = defaultdict(list), defaultdict(list)
        for die in written.record.dice:
            dice[die.slot()].append(die.face)
        for serial in serials(self.journal.game, written):
            numbers[serial.series, serial.of].append(serial.number)
        return dice, numbers

    def stored_rows(self):
        with closing(sqlite3.connect(self.game.path)) as file:
            return file.execute("SELECT * FROM stored_events ORDER BY rowid").fetchall()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("rules", "addons"), EVERY_GAME)
def test_any_mix_of_commands_matches_naive_recomputation(start, monkeypatch, rules, addons, seed):
    monkeypatch.setattr(aggregates, "SNAPSHOT_BYTES", 400)
    machine = Machine(start(rules, addons), f"{rules} {addons} {seed}")
    for line in machine.founding():
        machine.order(line)
    machine.founded = len(machine.plays)
    machine.check()
    weights = {"order": 10, "advance": 3, "undo": 2, "redo": 1, "overturn": 4, "insert": 3}
    weights |= {"aside": 1, "reopen": 1}
    for step in machine.rng.choices(list(weights), list(weights.values()), k=STEPS):
        before, count = machine.stored, machine.done[step]
        getattr(machine, step)()
        machine.check()
        if step in ("overturn", "insert") and machine.done[step] > count:
            machine.check_held_still(before)
    for entry in machine.views:
        machine.check_view(entry)
    assert machine.done["overturn"] + machine.done["insert"] > 0
    assert machine.game.campaign.verify().snapshots > 0
