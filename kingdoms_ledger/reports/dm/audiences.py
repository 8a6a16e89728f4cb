"""Which players can read an entry, so that the DM knows it before recording or revealing one."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from ...core.contract.orders import FollowOnOrder
from ...core.contract.view import View
from ...core.model.events import split_stream
from ...core.parts.builtin import GAZETTE
from ...core.parts.calendar import MONTH_VERBS
from ...ledger.journal.docket import Corrected, VisibilitySet
from ...ledger.journal.records import DOCKET, Record, StoredEntry
from ...ledger.journal.storage import docket_events_in
from ...ledger.recording.transaction import Transaction
from ...ledger.replay.point_in_time import PointInTime
from ...ledger.secrecy import EntryAccess, Secrecy


class Audience(Struct, kw_only=True):
    """Who reads one entry. Nations are given by name."""

    entry: int
    readers: list[str]
    """The nations whose players read the order and its reason."""
    everyone: bool
    """Whether that is every nation, including any that is founded later."""
    secret: bool
    amounts_only: list[str]
    """The nations that it affects but is secret from. They see only how their numbers move."""
    own_part: bool
    """Whether each reader sees only their own nation's part, as in a month's opening."""
    public: list[str]
    """What the public report tells every player of it."""


def audience(point: PointInTime, entry: int) -> Audience | None:
    """Who reads an entry now. It is None for an undo, a correction or a dispute."""
    written, secrecy = point.journal.written(point.position(entry)), Secrecy.of(point)
    record, view = written.record, point.view()
    if record.part == DOCKET:
        return None
    kept_from = [n for n in ("", *view.world.nations) if secrecy.withholds(record, n)]
    return _audience(written, secrecy.access(record), kept_from, view)


def audiences(transaction: Transaction) -> list[Audience]:
    """Who would read each order that a command records, corrects, hides or reveals."""
    point, view = transaction.point, transaction.view
    secrecy, found = Secrecy.of(point), []
    for written, settings in _affected(transaction):
        record = written.record
        access = secrecy.access(record)
        for setting in settings:
            access = access.after(setting)
        order = view.game.order(record.part, record.verb, record.order)
        follows = _source_secret_from(transaction, record, order, settings)
        kept_from = [n for n in ("", *view.world.nations) if not access.admits(n) or follows(n)]
        found.append(_audience(written, access, kept_from, view))
    return found


def _affected(transaction: Transaction) -> Iterator[tuple[StoredEntry, list[VisibilitySet]]]:
    """The orders that a command is about, each with the hides and reveals that it gives them."""
    entries, point = transaction.entries, transaction.point
    if not entries or entries[0].record.part != DOCKET:
        yield from ((written, []) for written in entries)
        return
    events = docket_events_in(entries[0].rows[DOCKET])
    settings = [event for event in events if isinstance(event, VisibilitySet)]
    if isinstance(events[0], Corrected):
        entries = entries[1 : 1 + events[0].count]
    else:
        entries = [point.journal.written(point.position(each.entry)) for each in settings]
    for written in entries:
        if written.record.part != DOCKET:
            yield written, [each for each in settings if each.entry == written.record.number]


def _source_secret_from(
    transaction: Transaction, record: Record, order: object, settings: Sequence[VisibilitySet]
) -> Callable[[str], bool]:
    """Says whether an order acts on something, such as a treaty, that is secret from a nation."""
    point, secrecy = transaction.point, Secrecy.of(transaction.point)
    if not (isinstance(order, FollowOnOrder) and record.part.startswith("core.")):
        return lambda nation: False
    source = order.source_entry(lambda: transaction.view)
    earlier = (each for _, each in point.timeline.visibility.get(record.number, ()))
    reveals = [each for each in (*earlier, *settings) if order.can_be_revealed and not each.hidden]
    return lambda nation: (
        0 < source <= point.last_number
        and secrecy.withholds(secrecy.current(source), nation)
        and not any(nation in each.to or not each.to for each in reveals)
    )


def _audience(
    written: StoredEntry, access: EntryAccess, kept_from: Sequence[str], view: View[Any]
) -> Audience:
    """Work out who reads one entry.

    `kept_from` holds the nations that the entry is secret from, and "" if it is secret from the
    public.
    """
    record = written.record
    allowed = access.readers(record)
    readers = [
        nation
        for nation in view.world.nations
        if nation not in kept_from and (allowed is None or nation in allowed)
    ]
    is_month, is_open = record.verb in MONTH_VERBS, "" not in kept_from
    has_news = is_open and allowed is not None
    return Audience(
        entry=record.number,
        readers=list(map(view.name, readers)),
        everyone=is_open and allowed is None,
        secret=not is_open,
        amounts_only=[view.name(nation) for nation in record.nations if nation in kept_from],
        own_part=is_month,
        public=list(dict.fromkeys(filter(None, _public(written, view)))) if has_news else [],
    )


def _public(written: StoredEntry, view: View[Any]) -> Iterator[str]:
    for stream, row in written.rows.items():
        owner = split_stream(stream)[1]
        voice = view.name.speaking_for(owner)
        for event in view.game.events(stream, row):
            if event.audience == "public" or (event.audience != "dm" and not owner):
                yield event.tell(voice)
            elif event.audience == "nation" and view.rule(GAZETTE):
                yield event.hearsay(voice)
