"""Finding the house rules that an entry used. They are not stored, so the entry is played again."""

from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.contract.declarations import HouseRule
from ...core.contract.turn import Claims, Turn
from ...core.contract.view import View
from ...core.dice.keyed import EntryDice, UsedDice
from ...core.language.wording import in_words
from ...core.model.world import MonthOpened
from ...core.parts.calendar import MONTH_VERBS, Close, steps_of
from ...ledger.journal.records import Record, StoredEntry
from ..telling.reader import Reader

T = TypeVar("T")


class Reading(Struct):
    """A house rule and its value, which is how this table reads a gap in the rulebook."""

    rule: str
    value: str
    meaning: str


class _WatchedTurn(Turn[Any]):
    """A turn that notes each house rule that the game asks for."""

    def __init__(self, view: View[Any], record: Record) -> None:
        # Any new die shows 1, since its real face could give away a future roll.
        dice = EntryDice(lambda die: 1, UsedDice(), record.dice, record.unused)
        super().__init__(view, dice, record.number, record.why, record.secret, Claims())
        self.used: dict[HouseRule[Any], None] = {}
        self.watching = True

    def rule(self, rule: HouseRule[T]) -> T:
        if self.watching:
            self.used[rule] = None
        return super().rule(rule)


def readings(reader: Reader, written: StoredEntry) -> list[Reading]:
    """The house rules used for the reader's own nation. Another's could reveal its troubles."""
    record = written.record
    if record.status != "standing" or reader.nation not in record.nations:
        return []
    turn = _WatchedTurn(reader.point.at_position(written.position - 1).view(), record)
    with suppress(Refused):  # a newer version of the rules may refuse the order
        if record.verb in MONTH_VERBS:
            _play_phases(turn, record.verb == Close.verb, reader.nation)
        else:
            turn.play(turn.game.order(record.part, record.verb, record.order))
    then, found = reader.view_at(written.position - 1), []
    for rule in turn.used:
        name = then.game.rule_name(rule, then.world.addons)
        told = then.settings(name)
        meaning = rule.help if reader.dm else in_words(rule.message, then)
        found.append(Reading(name, told[-1].value if told else rule.default, meaning))
    return found


def _play_phases(turn: _WatchedTurn, closing: bool, watched: str) -> None:
    """Play an opening or a close, and note house rules only in the `watched` nation's phases."""
    turn.watching = False
    if not closing:
        turn.emit("", MonthOpened(turn.month + 1))
    for standard in turn.game.standard:
        (standard.before_closing if closing else standard.before_opening)(turn)
    for part in turn.parts():
        for phase, nation in steps_of(turn, part, part.closing if closing else part.opening):
            turn.watching = nation == watched
            phase(turn, turn.state_in(part, nation))
