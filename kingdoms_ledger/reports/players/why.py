"""How a number came about in one month, and what changed between two."""

from itertools import pairwise
from typing import Any

from ...core.basics.errors import Refused
from ...core.basics.goods import COPPER
from ...core.basics.messages import Option
from ...core.basics.page import Block, Heading, Line, Readable
from ...core.basics.text import slug, unknown
from ...core.contract.ruleset import facts_of_place
from ...core.contract.values import NATION, PLACE
from ...core.contract.view import View
from ...ledger.replay.point_in_time import PointInTime
from ..telling.changes import Change, Wording, by_place, compare, number_text
from ..telling.reader import Reader, find
from ..telling.replay import Replay
from .steps import Fact, Followed, Step, follow


class Why(Readable):
    nation: str
    """The nation whose player the page is written for."""
    place: str
    quantity: str
    month: int
    opening: Fact
    changes: list[Step]
    closing: Fact
    in_words: tuple[str, str] | None = None
    """The opening and closing values as names, such as "Hamlet" and "Village", if they have any."""
    label: str = ""
    """The quantity as players say it."""

    def page(self) -> list[Block]:
        def shown(value: Fact, sign: str = "") -> str:
            if not isinstance(value, int):
                return value or "none"
            return (sign if value > 0 else "") + number_text(self.quantity, value)

        what = self.label or self.quantity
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
    """Explains the fact that `word` means. `place` is the id of a place the reader has held."""
    view = reader.view(reader.point.aggregates_in(month))
    what = _find(reader, month, place, word)
    steps = follow(reader, month, what)
    if not any(isinstance(step.value, str) for step in steps):
        for step in steps:
            step.value = step.value or 0
    for old, new in pairwise(steps):
        if isinstance(old.value, int) and isinstance(new.value, int):
            new.amount = new.value - old.value
    began, ended = steps[0].value, steps[-1].value
    moves = [step for step in steps[1:] if step.amount != 0]
    names = reader.name(reader.nation), reader.name(what.place)
    found = Why(*names, what.fact, month, began, moves, ended)
    wording = Wording(view)
    found.label = wording.label(what.fact) if isinstance(ended, int) else what.fact
    declared = wording.declared.get(what.fact)
    if declared and declared.words:
        found.in_words = declared.words(int(began or 0)), declared.words(int(ended or 0))
    return found


def _whose(view: View[Any], place: str, whose: str | None, dm: bool) -> tuple[str, str]:
    """Decides which place is meant, and which nation the page is written for."""
    if whose is not None:
        if whose not in view.world.things[place].holders:
            never = f"{view.name(whose)} has never held {view.name(place)}."
            raise Refused(never, " Leave out ", Option("for"), ".")
        return place, whose
    if not dm and (loser := view.namesake(place)):
        # The name is shared by a nation and its lost capital. The player means their own nation.
        return view.ruleset.capital(view, view.nation(loser)) or place, loser
    return place, view.holder(place)


def _find(reader: Reader, month: int, place: str, word: str) -> Followed:
    """Finds the fact that a word means, among the place's facts and then among its nation's."""
    point, nation = reader.point, reader.nation
    view = reader.view(point.aggregates_in(month))
    wanted = COPPER if slug(word) in ("money", "gp", "sp") else slug(word)
    proper = next((name for part in view.parts() if (name := part.quantity(view, wanted))), None)
    stated: dict[str, dict[str, set[str]]] = {nation: {}, place: {}}

    def note(then: View[Any]) -> None:
        for part in then.parts() if nation in then.world.things else ():
            state = then.state_in(part, nation)
            for where, known in stated.items():
                for fact in facts_of_place(part, then, state, where):
                    known.setdefault(fact, set()).add(part.name)

    def match() -> Followed | None:
        known = {fact: where for where, facts in stated.items() for fact in facts}
        for fact in (*(fact for fact in known if slug(fact) == wanted), proper):
            if fact in known:
                parts = stated[known[fact]][fact]
                return Followed(known[fact], fact, [p for p in view.parts() if p.name in parts])
        return None

    replay = Replay([reader], month, month)
    note(reader.view(replay.states))
    note(view)
    if found := match():
        return found
    for written in replay.entries():  # it may have come and gone within the month
        replay.apply(written, "")
        replay.apply(written, nation)
        if reader.concerns(written.record):
            note(reader.view(replay.states))
    if found := match():
        return found
    raise unknown(f"number of {view.name(place)}'s", word, stated[nation] | stated[place])
