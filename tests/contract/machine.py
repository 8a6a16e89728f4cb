"""Gives each command to a ledger and to the oracle, and holds the one to the other.

To add a kind of command: teach the oracle what it leads to, and call `both` with that.
"""

import sqlite3
from contextlib import closing, suppress
from itertools import takewhile

from kingdoms_ledger import Refused
from kingdoms_ledger.core.contract.game import encode
from kingdoms_ledger.core.model.events import split_stream
from kingdoms_ledger.core.model.world import WORLD
from tests.contract import handouts
from tests.contract.naive import Oracle
from tests.contract.requests import Requests
from tests.support.game import now
from tests.support.random_play import RandomPlay

NUMBERED = {
    "crowns battalion-raised": lambda event: (event.battalion, (event.place, event.barracks)),
    "domain attacked": lambda event: (event.attack.number, event.attack.day),
}
"""Where one entry may number unlike things in one series: the number, and what it is on.

It is read from what players are told, so it does not trust the game to pass `of`.
"""


class Machine(RandomPlay):
    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.point = now(game.campaign)
        journal = self.point.journal
        init = journal.record(1)
        self.oracle = Oracle(journal.game, init.dice_secret.encode())
        self.plays = self.oracle.begin(journal.game.order(init.part, init.verb, init.order))
        self.undoable, self.redoable = [], []
        self.requests = Requests(self)
        self._stored, self._rows, self._numbered = {}, [], {}
        self._past_states, self._past_sheets = {}, {}
        self.check()

    def record(self, line):
        if line.startswith("advance") and self.requests.waiting():
            assert not self.attempt("record", line), "the month closed on waiting orders"
            line += " --anyway"
        number = self.point.last_number + 1
        return self.both(lambda: self.oracle.record(self.plays, number, line), "record", line)

    def run_partly(self, lines):
        plays, text = self.plays, "\n".join(lines)
        for line in lines:
            number = self.point.last_number + 1 + len(plays) - len(self.plays)
            with suppress(Refused):
                plays = self.oracle.record(plays, number, line)
        if plays is self.plays:
            assert not self.game.campaign.run(text, partial=True).entries
        else:
            self.both(lambda: plays, "run", text, partial=True)

    def overturn(self, number, line=None, dice=()):
        why, index = "a slip", self.index(number)
        return self.both(
            lambda: self.oracle.overturn(self.plays, index, line, dice, why=why),
            "overturn",
            number,
            line,
            dice=dice,
            why=why,
            force=True,
        )

    def insert(self, line, **where):
        if "before" in where:
            index = self.index(where["before"])
        else:
            closes = [i for i, play in enumerate(self.plays) if play.order.verb == "close"]
            index = [*closes, len(self.plays)][where["month"]]
        why, number = "missed", self.point.last_number + 2
        return self.both(
            lambda: self.oracle.insert(self.plays, index, number, line, why),
            "insert",
            line,
            why=why,
            force=True,
            **where,
        )

    def undo(self, commands=1):
        undone, self.undoable[-commands:] = self.undoable[-commands:], []
        first, plays = undone[0]
        self.game.campaign.undo(to=first if commands > 1 else None)
        self.redoable.append((undone, self.plays))
        self._arrive(plays)

    def redo(self):
        assert bool(self.attempt("redo")) == bool(self.redoable)
        if self.redoable:
            undone, plays = self.redoable.pop()
            self.undoable += undone
            self._arrive(plays)

    def aside(self, action, *arguments):
        """A command that leaves the game as it is, and that undo passes over."""
        if self.attempt(action, *arguments):
            self._arrive(self.plays)

    def both(self, expect, action, *arguments, **options):
        """A command that undo takes back. Returns what the ledger did, or None if both refuse."""
        expected, before = None, self._stored
        with suppress(Refused):
            expected = expect()
        if expected is None:
            assert not self.attempt(action, *arguments, **options), "it should have been refused"
            return None
        done = getattr(self.game.campaign, action)(*arguments, **options)
        self.undoable.append((self.point.last_number + 1, self.plays))
        self.redoable = []
        self._arrive(expected)
        self._check_revisions(before)
        return done

    def index(self, number):
        return [play.number for play in self.plays].index(number)

    def nations(self, **when):
        plays = [play for play in self.plays if play.month <= when.get("month", play.month)]
        world = self.oracle.states(plays).get(WORLD)
        return [world.things[nation].namings[-1].name for nation in world.nations]

    def sheets(self, **when):
        """Today's, which the bots ask for anyway, are kept to hold `as_of` to."""
        if when.get("month", self.plays[-1].month) < self.plays[-1].month:
            return super().sheets(**when)
        if self.point.last_number not in self._past_sheets:
            self._past_sheets[self.point.last_number] = super().sheets()
        return list(self._past_sheets[self.point.last_number])

    def _arrive(self, plays):
        alike = sum(old is new for old, new in zip(self.plays, plays, strict=False))
        self.plays = plays
        self.check(alike)
        self.requests.check()

    def check(self, unchanged=0):
        """No stored row changes, so the first so many entries need not be read again."""
        with closing(sqlite3.connect(self.game.path)) as file:
            rows = file.execute("SELECT * FROM stored_events ORDER BY rowid").fetchall()
        assert rows[: len(self._rows)] == self._rows, "a stored row changed"
        self._rows = rows
        self.point = point = now(self.game.campaign)
        known = takewhile(lambda w: w.position in point.standing, self._stored.values())
        stored = list(known)[:unchanged]
        stored += point.journal.entries(point.standing.after(stored[-1].position if stored else 0))
        self._stored = {written.record.number: written for written in stored}
        assert len(stored) == len(point.standing)
        assert list(self._stored) == [play.number for play in self.plays]
        for play, written in zip(self.plays, stored, strict=True):
            record = written.record
            assert (record.status, record.month) == (play.status, play.month), record
            assert record.dice == play.dice, record
            assert written.rows == play.rows, record
        for written in stored[unchanged:]:
            self._check_numbers(written)
        for month in range(self.plays[max(unchanged - 1, 0)].month, self.plays[-1].month + 1):
            plays = [play for play in self.plays if play.month <= month]
            keys = [handouts.key(d) for play in plays if play.month == month for d in play.dice]
            assert len(keys) == len(set(keys)), "two entries share a die"
            states = self.oracle.states(plays)
            _check_states(point.aggregates_in(month), states)
        self._past_states[point.last_number] = states

    def finish(self):
        """The ledger still shows each point as it was."""
        self.check()
        for entry, states in self._past_states.items():
            _check_states(self.point.as_of(entry).aggregates, states)
        for entry, sheets in self._past_sheets.items():
            sheet = self.rng.choice(sheets)
            assert self.game.sheet(sheet["name"], dm=True, as_of=entry) == sheet
        assert self.game.campaign.overview().nations == self.nations()

    def _check_numbers(self, written):
        record = written.record
        for stream, row in written.rows.items():
            for event in self.oracle.game.events(stream, row):
                if read := NUMBERED.get(f"{split_stream(stream)[0]} {event.__struct_config__.tag}"):
                    number, thing = read(event)
                    key = record.number, encode(record.order), stream, number
                    assert self._numbered.setdefault(key, thing) == thing, f"{number} has moved"

    def _check_revisions(self, before):
        for number in before.keys() & self._stored.keys():
            old, new = before[number], self._stored[number]
            was, is_ = old.record, new.record
            assert (was.by, was.at, was.month) == (is_.by, is_.at, is_.month)
            assert (_substance(old) == _substance(new)) == (was.revision == is_.revision)


def _substance(written):
    record = written.record
    return record.verb, record.order, record.why, record.status, record.dice, written.rows


def _check_states(found, expected):
    for stream in expected.streams():
        assert found.get(stream) == expected.get(stream), stream
