"""The oracle: a game is a list of orders, played in memory with no ledger and no engine.

It knows nothing of positions, rewinds or snapshots. Each method takes a list of plays and gives
the list that a command should lead to, or raises Refused if the ledger should refuse it.
"""

from typing import NamedTuple

from kingdoms_ledger.core import Names, Order, Refused, Turn, View, normalise
from kingdoms_ledger.core.contract.every_place import spread, word_for_all
from kingdoms_ledger.core.contract.fields import bind
from kingdoms_ledger.core.contract.turn import Claims
from kingdoms_ledger.core.dice.given_faces import GivenFaces
from kingdoms_ledger.core.language.syntax import parse
from kingdoms_ledger.core.model.world import SERIALS, WORLD, Named
from kingdoms_ledger.core.parts.calendar import MONTH_VERBS, Advance, Close, Open
from kingdoms_ledger.ledger.recording.table_orders import completed
from tests.contract import handouts


class Play(NamedTuple):
    """An order, and from `status` on, what came of it when it was last played."""

    number: int
    order: Order
    why: str = ""
    secret: bool = False
    status: str = "standing"
    month: int = 0
    rows: dict = {}
    """Its events in their stored form, by stream."""
    dice: tuple = ()
    spare: tuple = ()
    """Dice that it once rolled, and no longer does."""
    posted: frozenset = frozenset()
    """The keys of those whose faces were an earlier entry's to give."""
    numbers: tuple = ()
    names: dict = {}

    @property
    def substance(self):
        return self.order, self.why, self.secret, self.status, self.dice, self.rows


class States(dict):
    """Each stream after some plays, folded when it is first asked for."""

    def __init__(self, game, plays):
        self.game, self.plays = game, list(plays)

    def get(self, stream):
        if stream not in self:
            self[stream] = self.game.empty_state(stream)
            for row in (play.rows[stream] for play in self.plays if stream in play.rows):
                for event in self.game.events(stream, row):
                    event.apply(self[stream])
        return self[stream]

    def streams(self):
        return {stream for play in self.plays for stream in play.rows}


class _Turn(Turn):
    """With no claims, and numbers of the oracle's own."""

    numbers = None

    def serial(self, owner, series, *, of=""):
        serial = self.numbers.take(f"{series}/{owner}", of)
        self.emit("", serial)
        return serial.number


class Oracle:
    def __init__(self, game, secret):
        self.game, self._secret = game, secret

    def states(self, plays):
        return States(self.game, plays)

    def begin(self, init):
        return self._splice([], 0, 0, [Play(1, init)], [])

    def record(self, plays, number, line):
        play, dice = self._read(plays, len(plays), Play(number, None), line)
        advance = isinstance(play.order, Advance)
        new = (
            [Play(number, Close()), Play(number + 1, Open())]
            if advance
            else self._spread(plays, len(plays), play)
        )
        return self._splice(plays, len(plays), len(plays), new, dice)

    def view(self, plays):
        return self._view(plays, plays)

    def read(self, plays, line):
        """An order that is bound now, to `add` later."""
        return self._read(plays, len(plays), Play(0, None), line)[0]

    def add(self, plays, play):
        return self._splice(plays, len(plays), len(plays), [play], [])

    def insert(self, plays, index, number, line, why):
        if index < len(plays) and plays[index].order.verb == Open.verb:
            raise Refused("Nothing goes between a close and an opening.")
        play, dice = self._read(plays, index, Play(number, None, why), line)
        return self._splice(plays, index, index, self._spread(plays, index, play), dice)

    def overturn(self, plays, index, line=None, dice=(), *, why):
        """Replace an order, or some of its dice. With neither, void it."""
        old = plays[index]
        if old.status == "void" or (old.order.verb in MONTH_VERBS and not dice):
            raise Refused("That cannot be overturned.")
        if line:
            new, dice = self._read(plays, index, old, line)
            if word_for_all(new.order):
                raise Refused("One entry cannot become many.")
            if new.order.needs_reason and not new.why:
                new = new._replace(why=why)
        else:
            new = old if dice else Play(*old[:4], status="void", month=old.month)
        after = self._splice(plays, index, index + 1, [new], dice)
        if after[index].substance == old.substance:
            raise Refused("That is what it already says.")
        return after

    def _read(self, plays, index, play, line):
        view = self._view(plays[:index], plays)
        parsed, _ = completed(parse(line, self.game.verbs(view.world.addons)), view)
        order = bind(parsed.command, parsed.typed, view)
        secret = play.secret or parsed.secret or order.is_secret()
        return play._replace(order=order, why=parsed.why or play.why, secret=secret), parsed.dice

    def _spread(self, plays, index, play):
        """An order for everyone becomes a play for each place."""
        orders = spread(play.order, self._view(plays[:index], plays))
        return [play._replace(number=n, order=o) for n, o in enumerate(orders, play.number)]

    def _view(self, plays, whole_game):
        """An order in the past may use a name that is given later."""
        states, latest = self.states(plays), self.states(whole_game)
        registers = [lambda: states.get(WORLD).register(), lambda: latest.get(WORLD).register()]
        return View(self.game, states, Names(registers, registers[-1]))

    def _splice(self, old, start, stop, new, dice):
        """`new` goes in place of `old[start:stop]`, and must be legal. A later play may lapse."""
        plays, later = old[:start], old[stop:]
        view = self._view(plays, old)
        taken, given = handouts.Taken([*plays, *later]), GivenFaces(dice)
        for play in new:
            plays.append(self._play(view, play, taken, later, given))
        given.check_all_used()
        for done, play in enumerate(later, 1):
            try:
                plays.append(self._play(view, play, taken, later[done:]))
            except Refused:
                if play.order.verb in MONTH_VERBS:
                    raise
                plays.append(_lapsed(play))
                view = self._view(plays, old)
        return plays

    def _play(self, view, play, taken, later, given=None):
        if play.status == "void":
            return play
        dice = handouts.Dice(self._secret, taken, play)
        turn = _Turn(view, dice, play.number, play.why, play.secret, Claims(), given)
        turn.numbers = handouts.Numbers(taken, play)
        turn.play(play.order)
        for serial in turn.numbers.waiting:
            if serial.of:
                turn.emit("", serial)
        rows = {stream: b"[%b]" % b",".join(events) for stream, events in turn.emitted.items()}
        names = {}
        for event in self.game.events(WORLD, rows.get(WORLD, b"[]")):
            if isinstance(event, Named):
                names.setdefault(normalise(event.naming.name), []).append(event)
        numbers = tuple(self.game.events(SERIALS, rows.get(SERIALS, b"[]")))
        now = play._replace(secret=turn.secret, status="standing", month=turn.month, rows=rows)
        now = now._replace(
            dice=tuple(dice.rolled), spare=dice.spare(), numbers=numbers, names=names
        )
        now = now._replace(posted=frozenset(dice.posted))
        handouts.check_names(play, now, turn.world, later)
        taken.add(now)
        return now


def _lapsed(play):
    """It does nothing and gives no name, but keeps its numbers."""
    rows = {stream: row for stream, row in play.rows.items() if stream == SERIALS}
    spare = (*play.dice, *play.spare)
    return play._replace(status="lapsed", rows=rows, dice=(), spare=spare, names={})
