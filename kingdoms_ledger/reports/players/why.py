"""How a number came about in one month, and what changed between two."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ...core.errors import Refused
from ...core.goods import COPPER
from ...core.page import Block, Heading, Line, Readable
from ...core.ruleset import Facts
from ...core.text import slug, unknown
from ...core.values import NATION, PLACE
from ...core.view import View
from ...ledger.replay.point_in_time import PointInTime
from ..telling.changes import Change, by_place, compare, number_text, quantities
from ..telling.reader import Reader, find
from ..telling.replay import Replay

UNDISCLOSED = "an undisclosed cause"

Fact = int | str | None


class Step(Struct):
    entry: int | None
    amount: int | None
    """None for a fact that is not a number, such as a building's state."""
    reason: str
    value: Fact


class Why(Readable):
    nation: str
    """Whose page it is."""
    place: str
    quantity: str
    month: int
    opening: Fact
    changes: list[Step]
    closing: Fact
    in_words: tuple[str, str] | None = None
    """The opening and the closing, where people know the number by name."""

    def page(self) -> list[Block]:
        def shown(value: Fact, sign: str = "") -> str:
            if not isinstance(value, int):
                return value or "none"
            return (sign if value > 0 else "") + number_text(self.quantity, value)

        what = "money" if self.quantity == COPPER else self.quantity
        steps = (
            Line(
                f"{shown(step.value if step.amount is None else step.amount, '+')}: {step.reason}",
                tag=f"#{step.entry or '?'}",
            )
            for step in self.changes
        )
        whose = "" if self.nation == self.place else f", for {self.nation}"
        began, ended = (f" ({words})" for words in self.in_words) if self.in_words else ("", "")
        return [
            Heading(f"{self.place}{whose}: {what} in month {self.month}", 1),
            Line(f"It began at {shown(self.opening)}{began}."),
            *steps,
            Line(f"That makes {shown(self.closing)}{ended}.", "good"),
        ]


class Diff(Readable):
    nation: str
    from_month: int
    to_month: int
    changes: list[Change]

    def page(self) -> list[Block]:
        title = f"{self.nation}, between the ends of months {self.from_month} and {self.to_month}"
        return [Heading(title, 1), *map(Line, by_place(self.changes) or ["Nothing changed."])]


def diff(reader: Reader, first: int, second: int) -> Diff:
    views = [reader.view(reader.point.aggregates_in(month)) for month in (first, second)]
    changes = compare(views[first <= second], *(view.facts(reader.nation) for view in views))
    return Diff(reader.name(reader.nation), first, second, changes)


def why(
    point: PointInTime, place: str, word: str, nation: str | None, month: int | None, dm: bool
) -> Why:
    month = point.check_month(month)
    place = find(point, PLACE, place, month, dm)
    whose = None if nation is None else find(point, NATION, nation, month, dm)
    place, whose = _whose(point.view(month), place, whose, dm)
    return explain(Reader(point, whose, dm), place, word, month)


def explain(reader: Reader, place: str, word: str, month: int) -> Why:
    """The page of a place, given by its id, that the reader's nation has held."""
    replay = Replay(reader, month, month)
    states = [(None, "", replay.facts()), *_states(reader, replay)]
    place, quantity = _find(
        replay.view, [facts for _, _, facts in states], place, reader.nation, word
    )
    values = [facts.get(place, {}).get(quantity) for _, _, facts in states]
    if not any(isinstance(value, str) for value in values):
        values = [value or 0 for value in values]
    steps = [
        Step(
            entry, new - old if isinstance(new, int) and isinstance(old, int) else None, reason, new
        )
        for (entry, reason, _), old, new in zip(states[1:], values, values[1:], strict=False)
        if old != new
    ]
    found = Why(
        reader.name(reader.nation),
        reader.name(place),
        quantity,
        month,
        values[0],
        steps,
        values[-1],
    )
    if (declared := quantities(replay.view).get(quantity)) and declared.words:
        found.in_words = declared.words(int(values[0] or 0)), declared.words(int(values[-1] or 0))
    return found


def _whose(view: View[Any], place: str, whose: str | None, dm: bool) -> tuple[str, str]:
    """The place, and the nation whose page it is."""
    if whose is not None:
        if whose not in view.world.things[place].holders:
            raise Refused(f"{view.name(whose)} has never held {view.name(place)}. Leave out --for.")
        return place, whose
    if not dm and (loser := view.namesake(place)):
        # A player's page, asked for by their nation's name, is never their conqueror's.
        return view.ruleset.capital(view, view.nation(loser)) or place, loser
    return place, view.holder(place)


def _states(reader: Reader, replay: Replay) -> Iterator[tuple[int | None, str, Facts]]:
    """The facts after each event, with the entry and the reason that the reader may be given."""
    voice = reader.name.speaking_for(reader.nation)
    for written in replay.entries():
        record = written.record
        if reader.withholds(record) or not reader.concerns(record):
            replay.apply(written)
            if reader.concerns(record):
                yield None, UNDISCLOSED, replay.facts()
            continue
        because = f" ({reason})" if (reason := reader.reason(record)) else ""
        for owner, event in replay.steps(written):
            if not reader.sees(owner, event):
                yield None, UNDISCLOSED, replay.facts()
            else:
                told = event.tell(voice) or f"A side effect of {record.verb}."
                yield record.number, told + because, replay.facts()


def _find(
    view: View[Any], seen: list[Facts], place: str, nation: str, word: str
) -> tuple[str, str]:
    """The fact that a word means: the place's own, or else its nation's."""
    wanted = COPPER if slug(word) in ("money", "gp", "sp") else slug(word)
    proper = next((name for part in view.parts() if (name := part.quantity(view, wanted))), None)
    known = {
        fact: where for where in (nation, place) for facts in seen for fact in facts.get(where, {})
    }
    for fact in (*(fact for fact in known if slug(fact) == wanted), proper):
        if fact in known:
            return known[fact], fact
    raise unknown(f"number of {view.name(place)}'s", word, known)
