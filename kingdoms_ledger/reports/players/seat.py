"""What only a seat needs: checks that a place or an entry is the player's, and small pages."""

import re
from collections.abc import Sequence
from typing import Any

from ...core.basics.errors import Refused
from ...core.basics.limits import TEXT
from ...core.basics.messages import Call
from ...core.basics.page import Block, Line, Readable
from ...core.basics.text import unknown
from ...core.contract.values import Ref
from ...core.contract.view import View
from ...core.model.names import NATION, SETTLEMENT, kind_of
from ...core.parts.map import has_map
from ...ledger.journal.records import DOCKET
from ..formats.controls import RIGHT_TO_LEFT
from ..telling.reader import Reader
from .corrections import correction_at
from .deadlines import DueTime, deadline_of
from .history import History, history


class OwnPlace(Ref):
    """Reads the name of one of a nation's places. With `lost`, a place it once held counts too.

    Another nation's place is refused in the same words as an unknown name, so the refusal leaks
    nothing.
    """

    def __init__(self, nation: str, lost: bool = False) -> None:
        super().__init__("place", SETTLEMENT)
        self._nation, self._lost = nation, lost

    def read(self, text: str, view: View[Any]) -> str:
        bearers = view.name.find(text[:TEXT])
        own = [thing for thing in bearers if self._is_own(thing, view)]
        if self._nation in own:
            if self._is_own(place := view.place(text), view) and view.holder(place) == self._nation:
                return place
            return view.ruleset.capital(view, view.nation(self._nation)) or self._nation
        if own:
            return own[0]
        raise unknown(f"place of {view.name(self._nation)}'s", text, self.choices(view))

    def choices(self, view: View[Any]) -> Sequence[str]:
        own = (thing for thing in view.world.things if self._is_own(thing, view))
        return list(dict.fromkeys(map(view.name, own)))

    def _is_own(self, thing: str, view: View[Any]) -> bool:
        if kind_of(thing) not in (NATION, SETTLEMENT) or thing not in view.world.things:
            return False
        holders = view.world.things[thing].holders
        if self._lost:
            return self._nation in holders

        return holders[-1] == self._nation


class Seated(Readable):
    """Whose seat it is, and where the campaign stands."""

    campaign: str
    nation: str
    month: int
    season: str | None
    names: list[str] = []
    """The right-to-left names that the player knows, which a page must keep whole."""
    has_map: bool = False
    deadline: DueTime | None = None

    def page(self) -> list[Block]:
        return [Line(f"{self.nation}, in month {self.month} of {self.campaign}.")]


def seated(reader: Reader) -> Seated:
    view, nation = reader.view(reader.point.aggregates), reader.nation
    # Of other nations' things, only the places: an army's name may be news to this player.
    names = {
        reader.name(key)
        for key, thing in view.world.things.items()
        if (kind_of(key) in (NATION, SETTLEMENT) or nation in thing.holders)
        and reader.name.is_known(key)
    }
    season = view.ruleset.season(view, view.month)
    right_to_left = sorted(name for name in names if re.search(RIGHT_TO_LEFT, name))
    title, own, due = view.world.title, reader.name(nation), deadline_of(reader.point, view)
    return Seated(title, own, view.month, season, right_to_left, has_map(view), due)


class DisputeFiled(Readable):
    dispute: int
    entry: int
    claim: str

    def page(self) -> list[Block]:
        return [Line(f"Dispute {self.dispute} contests entry {self.entry}: {self.claim}", "good")]


def require_readable(reader: Reader, entry: int) -> None:
    """Refuse an entry that this reader may not read, in the same words as one that is missing."""
    point = reader.point
    if 1 <= entry <= point.last_number:
        record = reader.secrecy.current(entry)
        if record.part != DOCKET and reader.reads(record):
            return
        if record.part == DOCKET and (position := point.position(entry)) in point.in_force:
            told = correction_at(reader, position)
            if told and told.number:
                return
    raise Refused(
        f"There is no entry {entry} in {reader.name(reader.nation)}'s history.",
        suggestion=Call("history"),
        kind="unknown",
        facts={"what": "entry", "typed": str(entry), "near": []},
    )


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
