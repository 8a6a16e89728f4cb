"""What a seat can read, and its disputes. `month` and `as_of` are as for a Campaign."""

from collections.abc import Sequence
from typing import Any

from ..core.basics.errors import Refused
from ..ledger.corrections.disputes import cases
from ..ledger.corrections.disputes import open_dispute as record_dispute
from ..ledger.recording.transaction import Stamp, Transaction
from ..ledger.replay.point_in_time import PointInTime
from ..reports.players.corrections import correction_at
from ..reports.players.disputes import Disputes, Evidence, own_disputes
from ..reports.players.disputes import evidence as evidence_page
from ..reports.players.figures import Figures
from ..reports.players.figures import figures as figures_page
from ..reports.players.history import History
from ..reports.players.history import history as history_page
from ..reports.players.post import Post, post
from ..reports.players.rules import Rulebook, rulebook
from ..reports.players.seat import DisputeFiled, OwnPlace, Seated, require_readable
from ..reports.players.sheets import sheet as sheet_page
from ..reports.players.why import Diff, Why, explain
from ..reports.players.why import diff as diff_page
from ..reports.verbs import player_completions
from .seat_holder import HasSeat, for_player, reader_of, seated

OPEN_DISPUTES = 20
"""The most that one seat may have waiting, since each is in the ledger for good."""


def about(self: HasSeat) -> Seated:
    """The campaign's name, the nation's own, and the month."""
    with seated(self) as reader:
        view = reader.view(reader.point.aggregates)
        season = view.ruleset.season(view, view.month)
        return Seated(view.world.title, reader.name(reader.nation), view.month, season)


def sheet(self: HasSeat, *, month: int | None = None, as_of: int | None = None) -> Any:
    """The nation's sheet, of the Sheet type that its ruleset exports."""
    with seated(self, as_of, month) as reader:
        return sheet_page(reader.view(reader.point.aggregates_in(month)), reader.nation)


def figures(self: HasSeat, *, month: int | None = None) -> Figures:
    """The nation's numbers by place, with how each moved that month. `why` explains any of them."""
    with seated(self, month=month) as reader:
        view = reader.view(reader.point.aggregates_in(month))
        before = reader.view(reader.point.aggregates_in(view.month - 1)) if view.month else None
        return figures_page(view, before, reader.nation)


def entry(self: HasSeat, entry: int) -> History:
    """The history, cut down to one entry or one correction."""
    with seated(self) as reader:
        require_readable(reader, entry)
        month = reader.secrecy.current(entry).month
        found = history_page(reader, month, month, everything=True)
        found.entries = [each for each in found.entries if each.number == entry]
        position = reader.point.position(entry)
        told = position in reader.point.timeline.docket and correction_at(reader, position)
        found.corrections = [told] if told else []
        return found


def history(
    self: HasSeat,
    *,
    from_month: int | None = None,
    to_month: int | None = None,
    everything: bool = False,
    as_of: int | None = None,
) -> History:
    """The nation's story. `everything` adds what no longer stands."""
    with seated(self, as_of) as reader:
        return history_page(reader, from_month, to_month, everything)


def why(
    self: HasSeat, place: str, quantity: str, *, month: int | None = None, as_of: int | None = None
) -> Why:
    """How a number came about in one month, at a place that the nation holds or once held."""
    with seated(self, as_of, month) as reader:
        view = reader.view(reader.point.aggregates_in(month))
        own = OwnPlace(reader.nation, lost=True).read(place, view)
        return explain(reader, own, quantity, view.month)


def diff(self: HasSeat, from_month: int, to_month: int, *, as_of: int | None = None) -> Diff:
    """What changed between two months' ends."""
    with seated(self, as_of) as reader:
        return diff_page(reader, from_month, to_month)


def report(self: HasSeat, *, month: int | None = None, as_of: int | None = None) -> Post:
    """The nation's post for the day."""
    with seated(self, as_of, month) as reader:
        return post(reader, month)


def chronicle(self: HasSeat, *, month: int | None = None, as_of: int | None = None) -> str:
    """One self-contained HTML page."""
    from ..reports.chronicle import chronicle as chronicle_page

    with seated(self, as_of, month) as reader:
        return chronicle_page(reader, reader.point.check_month(month))


def rules(
    self: HasSeat,
    topic: str | None = None,
    *,
    place: str | None = None,
    month: int | None = None,
    as_of: int | None = None,
) -> Rulebook:
    """The rules as the player knows them; with one of their places, today's prices there."""
    with seated(self, as_of, month) as reader:
        view = reader.view(reader.point.aggregates_in(month))
        return rulebook(view, topic, place, OwnPlace(reader.nation))


def completions(self: HasSeat, words: Sequence[str] = ()) -> list[str]:
    """What may be typed next after a verb and its words; with none, the nation's own places."""
    with seated(self) as reader:
        view = reader.view(reader.point.aggregates)
        command = view.game.verbs(view.world.addons).get(words[0]) if words else None
        if command is None:
            return list(OwnPlace(reader.nation).choices(view))
        return player_completions(view, reader.nation, command, words[1:])


def quantities(self: HasSeat, place: str) -> list[str]:
    """What `why` can explain at one of the nation's places."""
    with seated(self) as reader:
        view = reader.view(reader.point.aggregates)
        facts = view.facts(reader.nation)
        own = OwnPlace(reader.nation, lost=True).read(place, view)
        return list(facts.get(own, {}) | facts.get(reader.nation, {}))


def disputes(self: HasSeat, *, as_of: int | None = None) -> Disputes:
    """The nation's own disputes."""
    with seated(self, as_of) as reader:
        return own_disputes(reader)


def evidence(self: HasSeat, dispute: int, *, as_of: int | None = None) -> Evidence:
    """The entry that one of the nation's disputes contests, replayed."""
    with seated(self, as_of) as reader:
        found = cases(reader.point).get(dispute)
        if found is None or found.opened.nation != reader.nation:
            name = reader.name(reader.nation)
            raise Refused(f"{name} has no dispute {dispute}.", suggestion="dispute list")
        return evidence_page(reader.point, dispute, dm=False)


def open_dispute(self: HasSeat, entry: int, claim: str) -> DisputeFiled:
    """Contest an entry of the nation's history. It is recorded under the nation's name.

    The same claim is filed only once while it is open, so that a retry is harmless.
    """

    def decide(point: PointInTime) -> tuple[Transaction, DisputeFiled]:
        reader, transaction = reader_of(self, point), Transaction(point)
        require_readable(reader, entry)
        waiting = [d for d in own_disputes(reader).disputes if d.status == "open"]
        for filed in waiting:
            if (filed.entry, filed.claim) == (entry, claim):
                return transaction, DisputeFiled(filed.number, entry, filed.claim)
        if len(waiting) >= OPEN_DISPUTES:
            raise Refused(f"{OPEN_DISPUTES} disputes are already waiting for the DM.")
        stamp = Stamp.now(reader.name(reader.nation))
        opened = record_dispute(transaction, stamp, entry, reader.nation, claim)
        return transaction, DisputeFiled(opened.dispute, entry, opened.claim)

    with for_player():
        return self._ledger.write(decide, dry_run=False)
