"""The oracle: play a list of orders from the start, in memory, with no ledger.

It knows nothing of positions, rewinds or snapshots. From the ledger it takes only each entry's
dice and serial numbers, whose holding still is checked apart.
"""

from copy import deepcopy
from typing import NamedTuple

from kingdoms_ledger.core import Names, Order, Refused, Turn, View
from kingdoms_ledger.core.turn import Claims
from kingdoms_ledger.core.world import SERIALS, WORLD


class Play(NamedTuple):
    number: int
    order: Order
    why: str
    secret: bool
    void: bool = False


class _States(dict):
    game = None

    def get(self, stream):
        if stream not in self:
            self[stream] = self.game.empty_state(stream)
        return self[stream]


class _RecordedDice:
    def __init__(self, record):
        self.left = list(record.dice)
        self._lapsed = record.status == "lapsed"

    def roll(self, die, given):
        if self._lapsed:
            return 1
        recorded = self.left.pop(0)
        for field in ("month", "subject", "purpose", "of", "sides"):
            assert getattr(recorded, field) == getattr(die, field)
        return recorded.face


def serials(game, written):
    return game.events(SERIALS, written.rows.get(SERIALS, b"[]"))


def recompute(game, plays, stored):
    """The states at each month's end, and the entries that the rules refuse."""
    states, months, lapsed = _States(), [], set()
    states.game = game

    def register():
        return states.get(WORLD).register()

    view = View(game, states, Names([register], register))
    for play in (play for play in plays if not play.void):
        written = stored[play.number]
        dice = _RecordedDice(written.record)
        claims = Claims(serials=[(n.of, n) for n in serials(game, written)])
        before = deepcopy(dict(states)) if written.record.status == "lapsed" else {}
        try:
            Turn(view, dice, play.number, play.why, play.secret, claims).play(play.order)
        except Refused:
            assert before, f"entry {play.number} stands, and the rules refuse it"
            lapsed.add(play.number)
            states.clear()
            states.update(before)
        assert not dice.left
        if play.order.verb == "close":
            months.append(deepcopy(dict(states)))
    return [*months, dict(states)], lapsed
