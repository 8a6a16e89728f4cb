"""One entry as its nation reads it: the page that a player disputes it from."""

from ..telling.reader import Reader
from .corrections import correction_at
from .history import History, history
from .seat import require_readable


def entry_page(reader: Reader, entry: int) -> History:
    """The nation's history, cut down to one entry or one correction."""
    require_readable(reader, entry)
    month = reader.secrecy.current(entry).month
    found = history(reader, month, month, everything=True)
    found.entries = [each for each in found.entries if each.number == entry]
    position = reader.point.position(entry)
    told = position in reader.point.timeline.docket and correction_at(reader, position)
    found.corrections = [told] if told else []
    return found
