"""What the DM reads of a nation, or hands to its player."""

from ..core.basics.errors import Refused
from ..reports.players.history import History
from ..reports.players.history import history as history_page
from ..reports.players.post import Post, posts
from ..reports.players.post import post as post_page
from ..reports.players.why import Diff, Why
from ..reports.players.why import diff as diff_page
from ..reports.players.why import why as why_page
from ..reports.telling.reader import Reader
from .holder import HasLedger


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
