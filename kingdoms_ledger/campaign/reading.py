"""Everything that can be asked of a campaign."""

from collections.abc import Sequence
from typing import Any

from ..core.errors import Refused
from ..core.orders import Query, bind
from ..core.page import Readable
from ..core.syntax import parse_given
from ..core.values import NATION, PLACE
from ..ledger.journal.storage import Journal
from ..ledger.replay.point_in_time import PointInTime
from ..reports.dm.audit import Audit, audit
from ..reports.dm.log import Filters, Log, log
from ..reports.dm.todo import Todo, todo
from ..reports.players.disputes import Disputes, Evidence, disputes, evidence
from ..reports.players.history import History, history
from ..reports.players.post import Post, post
from ..reports.players.rules import Rulebook, rulebook
from ..reports.players.sheets import Overview, overview, sheet
from ..reports.players.why import Diff, Why, diff, why
from ..reports.telling.reader import Reader
from ..reports.verbs import Verb, completions, describe_all


class Reading:
    """Every method that takes them treats these alike.

    `month` is the end of that month, or now for the current one. `as_of` is the ledger just
    after the command that first recorded that entry. `dm` lifts the player filter.
    """

    _journal: Journal

    def _point(self, as_of: int | None = None) -> PointInTime:
        return PointInTime(self._journal).as_of(as_of)

    def overview(self, *, month: int | None = None, as_of: int | None = None) -> Overview:
        """The campaign's own sheet, for the DM."""
        return overview(self._point(as_of).view(month))

    def sheet(
        self, nation: str, *, month: int | None = None, as_of: int | None = None, dm: bool = False
    ) -> Any:
        """A nation's sheet, of the Sheet type that its ruleset exports."""
        point = self._point(as_of)
        view = point.view(month)
        reader = Reader(point, NATION.read(nation, view), dm)
        return sheet(reader.view(view.states), reader.nation)

    def history(
        self,
        nation: str,
        *,
        from_month: int | None = None,
        to_month: int | None = None,
        everything: bool = False,
        as_of: int | None = None,
        dm: bool = False,
    ) -> History:
        """A nation's story. `everything` adds what no longer stands."""
        reader = Reader.named(self._point(as_of), nation, dm)
        return history(reader, from_month, to_month, everything)

    def why(
        self,
        place: str,
        quantity: str,
        *,
        nation: str | None = None,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> Why:
        """How a number came about in one month, for the place's holder or an earlier `nation`."""
        return why(self._point(as_of), place, quantity, nation, month, dm)

    def diff(
        self,
        nation: str,
        from_month: int,
        to_month: int,
        *,
        as_of: int | None = None,
        dm: bool = False,
    ) -> Diff:
        """What changed between two months' ends."""
        return diff(Reader.named(self._point(as_of), nation, dm), from_month, to_month)

    def report(
        self,
        nation: str | None = None,
        *,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> Post:
        """The day's post: one nation's, or the public one."""
        point = self._point(as_of)
        reader = Reader(point, dm=dm) if nation is None else Reader.named(point, nation, dm, month)
        return post(reader, month)

    def reports(
        self, *, month: int | None = None, as_of: int | None = None, dm: bool = False
    ) -> list[Post]:
        """The public post, then each nation's, all of the same instant."""
        point = self._point(as_of)
        readers = ["", *point.view(month).world.nations]
        return [post(Reader(point, nation, dm), month) for nation in readers]

    def chronicle(
        self,
        nation: str | None = None,
        *,
        month: int | None = None,
        as_of: int | None = None,
        dm: bool = False,
    ) -> str:
        """One self-contained HTML page. With `dm` and no nation, it compares them all."""
        from ..reports.chronicle import chronicle

        point = self._point(as_of)
        if nation is None and not dm:
            raise Refused(
                "Name the nation whose chronicle you want, or add --dm to compare them all."
            )
        reader = (
            Reader(point, dm=True) if nation is None else Reader.named(point, nation, dm, month)
        )
        return chronicle(reader, point.check_month(month))

    def log(
        self,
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
        point = self._point(as_of)
        whose = NATION.read(nation, point.view()) if nation else ""
        return log(
            point, Filters(whose, from_month or 0, to_month, verb, by, search, last, everything)
        )

    def audit(self, entry: int, *, as_of: int | None = None) -> Audit:
        """Every revision of one entry, and who corrected it and why."""
        return audit(self._point(as_of), entry)

    def todo(self, *, month: int | None = None, as_of: int | None = None) -> Todo:
        """What needs the DM's eye before the close."""
        return todo(self._point(as_of), month)

    def disputes(self, *, month: int | None = None, as_of: int | None = None) -> Disputes:
        """Every dispute opened so far."""
        return disputes(self._point(as_of), month)

    def evidence(self, dispute: int, *, as_of: int | None = None, dm: bool = False) -> Evidence:
        """The contested entry, replayed, as the nation that contests it may see it."""
        return evidence(self._point(as_of), dispute, dm)

    def rules(
        self,
        topic: str | None = None,
        *,
        place: str | None = None,
        month: int | None = None,
        as_of: int | None = None,
    ) -> Rulebook:
        """The tables and house rules in force; with a place, today's prices there."""
        return rulebook(self._point(as_of).view(month), topic, place)

    def ask(
        self,
        question: Query | str | Sequence[str],
        *,
        month: int | None = None,
        as_of: int | None = None,
    ) -> Readable:
        """Answer one of the game's own questions, such as `citizen`."""
        point = self._point(as_of)
        view = point.view(month)
        parsed = parse_given(question, view.game.verbs(view.world.addons))
        query = bind(parsed.command, parsed.typed, view)
        if not isinstance(query, Query):
            raise Refused(f"{query.verb} is an order: record it instead of asking it.")
        return query.answer(view)

    def verbs(self) -> list[Verb]:
        """The orders and questions of this game and its add-ons, with their help."""
        return describe_all(self._journal.game, self._point().world.addons)

    def completions(self, words: Sequence[str] = ()) -> list[str]:
        """What may be typed next after a verb and its words; with none, every place."""
        view = self._point().view()
        command = view.game.verbs(view.world.addons).get(words[0]) if words else None
        return completions(view, command, words[1:]) if command else list(PLACE.choices(view))
