"""Follows one fact through a month, event by event, to find what moved it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from ...core.contract.ruleset import Part, facts_of_place
from ...core.model.events import Event
from ...core.model.names import SETTLEMENT, kind_of
from ...core.parts.calendar import MONTH_VERBS
from ...ledger.journal.records import Record
from ..telling.reader import Reader
from ..telling.replay import Replay

UNDISCLOSED = "an undisclosed cause"

Fact = int | str | None


class Step(Struct):
    """One move of a fact: the entry that caused it, and the value that it left."""

    entry: int | None
    amount: int | None
    """How far the number moved. It is None for a fact in words, such as a building's state."""
    reason: str
    value: Fact


class Followed(Struct, frozen=True):
    """A fact of one place, and the parts of the game that state it."""

    place: str
    fact: str
    parts: Sequence[Part[Any]]


class _Missed(Exception):
    """The fact moved during events that were passed over."""


def follow(reader: Reader, month: int, what: Followed) -> list[Step]:
    """The fact's value as the month began, then after each event that moved it.

    The caller works out each step's `amount`.
    """
    try:
        return list(_follow(reader, month, what, kind_of(what.place) == SETTLEMENT))
    except _Missed:
        return list(_follow(reader, month, what, pass_over=False))


def _follow(reader: Reader, month: int, what: Followed, pass_over: bool) -> Iterator[Step]:
    """With `pass_over`, events that name only other settlements are checked together.

    Reading a fact is slow in a large nation, so it is read once after each run of such events.
    If it did move in that run, this raises _Missed, and the caller starts again event by event.
    """
    replay, nation = Replay([reader], month, month), reader.nation
    view = reader.view(replay.states)

    def now() -> Fact:
        if nation not in view.world.things:
            return None
        values = [
            facts_of_place(part, view, view.state_in(part, nation), what.place).get(what.fact)
            for part in what.parts
        ]
        return next((value for value in reversed(values) if value is not None), None)

    value, passed = now(), False
    yield Step(None, None, "", value)
    for written in replay.entries():
        for owner in ("", nation):
            for event, state in replay.events(written, owner):
                if pass_over and _is_elsewhere(event, what.place):
                    event.apply(state)
                    passed = True
                    continue
                if passed and now() != value:
                    raise _Missed
                event.apply(state)
                old, value, passed = value, now(), False
                if value != old:
                    entry, reason = _cause(reader, written.record, owner, event, what.fact)
                    yield Step(entry, None, reason, value)
    if passed and now() != value:
        raise _Missed


def _is_elsewhere(event: Event, place: str) -> bool:
    named = [v for v in astuple(event) if isinstance(v, str) and v.startswith(f"{SETTLEMENT}:")]
    return bool(named) and place not in named


def _cause(
    reader: Reader, record: Record, owner: str, event: Event, fact: str
) -> tuple[int | None, str]:
    if not (reader.reads(record) and reader.sees(owner, event)):
        return None, UNDISCLOSED
    told = event.tell(reader.name.speaking_for(reader.nation))
    unsaid = "The month turns." if record.verb in MONTH_VERBS else f"It follows from {record.verb}."
    told = f"{told} {event.explain(fact)}".strip() or unsaid
    reason = reader.reason(record)
    return record.number, f"{told} ({reason})" if reason else told
