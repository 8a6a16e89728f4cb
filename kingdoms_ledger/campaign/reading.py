"""Everything that can be asked of a campaign.

`month` is the end of that month, or now for the current one. `as_of` is the ledger just
after the command that first recorded that entry. `dm` lifts the player filter.
"""

from collections.abc import Sequence
from typing import Any

from ..core.errors import Refused
from ..core.fields import bind
from ..core.forgiving import understand
from ..core.orders import Query
from ..core.page import Readable
from ..core.values import NATION, PLACE
from ..reports.dm.audit import Audit
from ..reports.dm.audit import audit as audit_page
from ..reports.dm.log import Filters, Log
from ..reports.dm.log import log as log_page
from ..reports.dm.todo import Todo
from ..reports.dm.todo import todo as todo_page
from ..reports.players.disputes import Disputes, Evidence
from ..reports.players.disputes import disputes as disputes_page
from ..reports.players.disputes import evidence as evidence_page
from ..reports.players.history import History
from ..reports.players.history import history as history_page
from ..reports.players.post import Post, posts
from ..reports.players.post import post as post_page
from ..reports.players.rules import Rulebook
from ..reports.players.rules import rulebook as rulebook_page
from ..reports.players.sheets import Overview
from ..reports.players.sheets import overview as overview_page
from ..reports.players.sheets import sheet as sheet_page
from ..reports.players.why import Diff, Why
from ..reports.players.why import diff as diff_page
from ..reports.players.why import why as why_page
from ..reports.telling.reader import Reader
from ..reports.verbs import Verb, describe_all
from ..reports.verbs import completions as next_words
from .holder import HasLedger


def overview(self: HasLedger, *, month: int | None = None, as_of: int | None = None) -> Overview:
    """The campaign's own sheet, for the DM."""
    with self._ledger.read(as_of) as point:
        return overview_page(point.view(month))


def sheet(
    self: HasLedger,
    nation: str,
    *,
    month: int | None = None,
    as_of: int | None = None,
    dm: bool = False,
) -> Any:
    """A nation's sheet, of the Sheet type that its ruleset exports."""
    with self._ledger.read(as_of) as point:
        reader = Reader.named(point, nation, dm, month)
        return sheet_page(reader.view(point.aggregates_in(month)), reader.nation)


def history(
    self: HasLedger,
    nation: str,
    *,
    from_month: int | None = None,
    to_month: int | None = None,
    everything: bool = False,
    as_of: int | None = None,
    dm: bool = False,
) -> History:
    """A nation's story. `everything` adds what no longer stands."""
    with self._ledger.read(as_of) as point:
        reader = Reader.named(point, nation, dm)
        return history_page(reader, from_month, to_month, everything)


def why(
    self: HasLedger,
    place: str,
    quantity: str,
    *,
    nation: str | None = None,
    month: int | None = None,
    as_of: int | None = None,
    dm: bool = False,
) -> Why:
    """How a number came about in one month, for the place's holder or an earlier `nation`."""
    with self._ledger.read(as_of) as point:
        return why_page(point, place, quantity, nation, month, dm)


def diff(
    self: HasLedger,
    nation: str,
    from_month: int,
    to_month: int,
    *,
    as_of: int | None = None,
    dm: bool = False,
) -> Diff:
    """What changed between two months' ends."""
    with self._ledger.read(as_of) as point:
        return diff_page(Reader.named(point, nation, dm), from_month, to_month)


def report(
    self: HasLedger,
    nation: str | None = None,
    *,
    month: int | None = None,
    as_of: int | None = None,
    dm: bool = False,
) -> Post:
    """The day's post: one nation's, or the public one."""
    with self._ledger.read(as_of) as point:
        reader = Reader(point, dm=dm) if nation is None else Reader.named(point, nation, dm, month)
        return post_page(reader, month)


def reports(
    self: HasLedger, *, month: int | None = None, as_of: int | None = None, dm: bool = False
) -> list[Post]:
    """The public post, then each nation's, all of the same instant."""
    with self._ledger.read(as_of) as point:
        readers = ["", *point.view(month).world.nations]
        return posts([Reader(point, nation, dm) for nation in readers], month)


def chronicle(
    self: HasLedger,
    nation: str | None = None,
    *,
    month: int | None = None,
    as_of: int | None = None,
    dm: bool = False,
) -> str:
    """One self-contained HTML page. With `dm` and no nation, it compares them all."""
    from ..reports.chronicle import chronicle as chronicle_page

    with self._ledger.read(as_of) as point:
        if nation is None and not dm:
            raise Refused(
                "Name the nation whose chronicle you want, or add --dm to compare them all."
            )
        reader = (
            Reader(point, dm=True) if nation is None else Reader.named(point, nation, dm, month)
        )
        return chronicle_page(reader, point.check_month(month))


def log(
    self: HasLedger,
    *,
    nation: str | None = None,
    from_month: int | None = None,
    to_month: int | None = None,
    verb: str = "",
    by: str = "",
    search: str = "",
    last: int | None = None,
    everything: bool = False,
    as_of: int | None = None,
) -> Log:
    """The DM's journal, by entry number. `everything` adds what no longer stands."""
    with self._ledger.read(as_of) as point:
        whose = NATION.read(nation, point.view()) if nation else ""
        return log_page(
            point, Filters(whose, from_month or 0, to_month, verb, by, search, last, everything)
        )


def audit(self: HasLedger, entry: int, *, as_of: int | None = None) -> Audit:
    """Every revision of one entry, and who corrected it and why."""
    with self._ledger.read(as_of) as point:
        return audit_page(point, entry)


def todo(self: HasLedger, *, month: int | None = None, as_of: int | None = None) -> Todo:
    """What needs the DM's eye before the close."""
    with self._ledger.read(as_of) as point:
        return todo_page(point, month)


def disputes(self: HasLedger, *, month: int | None = None, as_of: int | None = None) -> Disputes:
    """Every dispute opened so far."""
    with self._ledger.read(as_of) as point:
        return disputes_page(point, month)


def evidence(
    self: HasLedger, dispute: int, *, as_of: int | None = None, dm: bool = False
) -> Evidence:
    """The contested entry, replayed, as the nation that contests it may see it."""
    with self._ledger.read(as_of) as point:
        return evidence_page(point, dispute, dm)


def rules(
    self: HasLedger,
    topic: str | None = None,
    *,
    place: str | None = None,
    month: int | None = None,
    as_of: int | None = None,
) -> Rulebook:
    """The tables and house rules in force; with a place, today's prices there."""
    with self._ledger.read(as_of) as point:
        return rulebook_page(point.view(month), topic, place)


def ask(
    self: HasLedger,
    question: Query | str | Sequence[str],
    *,
    month: int | None = None,
    as_of: int | None = None,
) -> Readable:
    """Answer one of the game's own questions, such as `citizen`."""
    with self._ledger.read(as_of) as point:
        view = point.view(month)
        parsed = understand(question, view.game.verbs(view.world.addons), view)
        query = bind(parsed.command, parsed.typed, view)
        if not isinstance(query, Query):
            raise Refused(f"{query.verb} is an order: record it instead of asking it.")
        return query.answer(view)


def verbs(self: HasLedger) -> list[Verb]:
    """The orders and questions of this game and its add-ons, with their help."""
    with self._ledger.read() as point:
        return describe_all(point.journal.game, point.world.addons)


def completions(self: HasLedger, words: Sequence[str] = ()) -> list[str]:
    """What may be typed next after a verb and its words; with none, every place."""
    with self._ledger.read() as point:
        view = point.view()
        command = view.game.verbs(view.world.addons).get(words[0]) if words else None
        return next_words(view, command, words[1:]) if command else list(PLACE.choices(view))
