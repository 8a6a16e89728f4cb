"""What the world hears of the nations' own affairs, where the house rule `gazette` is on."""

from collections.abc import Iterator

from msgspec import Struct

from ...core.model.events import split_stream
from ...core.parts.calendar import Open
from ...ledger.journal.records import Written
from ..telling.reader import Reader

_UNKNOWN = "an undisclosed "


class Hearsay(Struct):
    """It names no entry and no nation, which could tell who holds a place."""

    month: int
    text: str


def gazette(public: Reader, first: int, last: int) -> list[Hearsay]:
    found = []
    for written in public.read(public.point.months(first, last)):
        record = written.record
        was_posted = record.verb == Open.verb and record.month < last
        if record.status == "standing" and public.reads(record) and not was_posted:
            found += [Hearsay(record.month, text) for text in sorted(set(_heard(public, written)))]
    return found


def _heard(public: Reader, written: Written) -> Iterator[str]:
    for stream, row in written.rows.items():
        owner = split_stream(stream)[1]
        if not (owner and public.name.is_known(owner)):
            continue
        for event in public.point.journal.game.events(stream, row):
            if event.audience == "nation" and not public.is_undisclosed(event):
                text = event.hearsay(public.name.speaking_for(owner))
                if text and _UNKNOWN not in text:
                    yield text
