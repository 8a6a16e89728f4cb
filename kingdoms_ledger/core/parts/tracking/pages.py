"""How tracked things show on a sheet, in a to-do list and in a forecast."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from ...basics.page import Block, Heading, Line
from ...basics.text import plural
from ...contract.ruleset import Concern, Risk
from ...contract.standard import SheetField, SheetList
from ...contract.view import View
from ...model.events import Event
from ...stock.moving import lacks
from .events import TrackedRan, finish_text, summary, title
from .state import Tracked, Tracking, Whereabouts, known


class TrackedRow(Struct):
    name: str
    place: str
    text: str
    months_left: int | None
    stalled: bool


def placed(view: View[Any], tracking: Tracking) -> list[tuple[Tracked, str]]:
    """Each thing that the reader knows of, with the id of its place."""
    if not (things := known(view, tracking)):
        return []
    where = Whereabouts(view, tracking.id)
    return [(thing, where(thing)) for thing in things]


def fields(view: View[Any], tracking: Tracking) -> dict[str, SheetField]:
    rows: list[TrackedRow] = []
    lines: list[Block] = []
    for thing, place in placed(view, tracking):
        terms, stalled = thing.terms, bool(thing.lacked)
        rows.append(
            TrackedRow(terms.name, view.name(place), terms.text, thing.months_left, stalled)
        )
        lines.append(Line(_line(view, thing, place), "warning" if stalled else "plain"))
    return {"tracked": SheetList(rows, [Heading("Tracked"), *lines] if rows else [])}


def _line(view: View[Any], thing: Tracked, place: str) -> str:
    terms = thing.terms
    secret = " (tracked in secret)" if view.dm and terms.source.secret else ""
    progress = f": {thing.counted} of {plural(terms.months, 'month')} done" if terms.months else ""
    stalled = f" It is stalled: at the opening it {thing.lacked}." if thing.lacked else ""
    name = f"{terms.name}, at {view.name(place)}{secret}"
    return f"{name}{progress}.{stalled} {summary(terms)}".strip()


def as_facts(view: View[Any], nation: str) -> Iterator[tuple[str, str, str]]:
    """Each thing's place, name and state, for comparing the game before and after a correction."""
    if nation not in view.world.nations:
        return
    for thing, place in placed(view, view.state(Tracking, nation)):
        terms = thing.terms
        notes = (
            f"{thing.counted} of {plural(terms.months, 'month')} done" if terms.months else "",
            "stalled" if thing.lacked else "",
            summary(terms).removesuffix("."),
        )
        name = f"{'the secret ' if terms.source.secret else ''}“{terms.name}”"
        yield place, name, "; ".join(filter(None, notes)) or "tracked"


def in_overview(view: View[Any], tracking: Tracking) -> dict[str, list[str]]:
    """The things that need the DM soonest come first, since the overview has room for a few."""

    def urgency(thing: Tracked) -> tuple[bool, bool, int]:
        return not thing.lacked, thing.months_left is None, thing.months_left or 0

    return {"Tracked": [_phrase(thing) for thing in sorted(known(view, tracking), key=urgency)]}


def _phrase(thing: Tracked) -> str:
    notes = {
        f"{plural(thing.months_left or 0, 'month')} left": thing.months_left is not None,
        "stalled": bool(thing.lacked),
        "secret": thing.terms.source.secret,
    }
    shown = ", ".join(note for note, applies in notes.items() if applies)
    return f"{thing.terms.name} ({shown})" if shown else thing.terms.name


def concerns(view: View[Any], tracking: Tracking) -> Iterator[Concern]:
    # A player reads of an ending in the report's news.
    for ending in tracking.endings if view.dm else ():
        if ending.month == view.month:
            told = finish_text(ending.terms.name, view.name(ending.place), ending.terms.text)
            yield Concern(" ".join((told, *ending.failures)))
    for thing, place in placed(view, tracking):
        if thing.lacked and (short := lacks(view, place, thing.terms.upkeep)):
            name = title(thing.terms.name, view.name(place))
            yield Concern(f"{name} is stalled. To go on at the next opening it {short}.")


def forewarnings(view: View[Any], tracking: Tracking) -> Iterator[str]:
    for thing, place in placed(view, tracking):
        if thing.months_left == 1:
            proviso = ", if its upkeep is paid" if thing.terms.upkeep else ""
            yield f"{title(thing.terms.name, view.name(place))} will run its course{proviso}."


def risks(tracking: Tracking, events: Sequence[Event]) -> Iterator[Risk]:
    for event in events:
        if isinstance(event, TrackedRan) and event.lacked:
            yield Risk(f"“{event.name}” stalling")
