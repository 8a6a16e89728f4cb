"""The chronicle's list of corrections, each with what was said before it and after it."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from ...core.basics.page import Table
from ...core.basics.text import listing
from ...core.contract.view import View
from ..players.corrections import Correction, Revision, corrections
from ..players.history import History
from ..telling.changes import fact_text, quantities, quantity_title
from ..telling.reader import Reader


class NationRevision(Struct):
    revision: Revision
    whose: str = ""
    """The nations that the revision is about. Only a page about all nations fills this in."""


class Amendment(Struct):
    correction: Correction
    secret: bool
    """On the DM's page, whether players are told only the amounts that it changed."""
    own: list[NationRevision]
    """The revisions of the entries that the DM corrected."""
    followed: list[NationRevision]
    """The revisions of later entries that came out differently."""
    outcomes: dict[str, Table]
    """For each nation, a table of its figures just before the correction and just after it."""


def amendments(reader: Reader, view: View[Any], history: History) -> list[Amendment]:
    each_nations = {} if reader.nation else _each_nations(reader, view)
    secret_entries = {entry.number for entry in history.entries if entry.secret}
    found = []
    for correction in history.corrections:
        shares = {
            nation: made[correction.number]
            for nation, made in each_nations.items()
            if correction.number in made
        }
        # A secret correction has no number, and a player learns only its amounts.
        revisions = correction.revisions if correction.number else []
        revised = [part for revision in revisions for part in _by_nation(revision, shares)]
        changed = {history.nation: correction} if history.nation else shares
        found.append(
            Amendment(
                correction,
                secret=reader.dm
                and (correction.entry in secret_entries or _is_secret(reader, correction)),
                own=[it for it in revised if it.revision.entry in correction.entries],
                followed=[it for it in revised if it.revision.entry not in correction.entries],
                outcomes={name: _outcome(view, c) for name, c in changed.items() if c.changes},
            )
        )
    return found


def _each_nations(reader: Reader, view: View[Any]) -> dict[str, dict[int | None, Correction]]:
    """For each nation, the corrections as its own page would show them, by number."""
    return {
        reader.name(nation): {
            correction.number: correction
            for correction in corrections(
                Reader(reader.point, nation, reader.dm), 0, view.month, with_before=True
            )
        }
        for nation in view.world.nations
    }


def _by_nation(revision: Revision, shares: Mapping[str, Correction]) -> Iterator[NationRevision]:
    """Split a revision into each nation's part, unless all of them read the same."""
    parts = {
        nation: part
        for nation, correction in shares.items()
        for part in correction.revisions
        if part.entry == revision.entry
    }
    if all(part == revision for part in parts.values()):
        yield NationRevision(revision, listing(parts))
    else:
        yield from (NationRevision(part, nation) for nation, part in parts.items())


def _is_secret(reader: Reader, correction: Correction) -> bool:
    point = reader.point
    written = point.journal.written(point.position(correction.number or 0))
    entry = Reader(point, dm=reader.dm).entry(written)
    return entry is not None and entry.secret


def _outcome(view: View[Any], correction: Correction) -> Table:
    declared = quantities(view)
    rows = [
        (
            f"{change.place}: {quantity_title(change.quantity)}",
            fact_text(change.quantity, change.before, declared),
            fact_text(change.quantity, change.after, declared),
        )
        for change in correction.changes
    ]
    return Table(("What", "Just before", "Just after"), rows)
