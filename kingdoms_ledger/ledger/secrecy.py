"""Who may read which entry. No other module decides that.

A player may read a revision of an entry only if they could read it while it stood, and the entry is
not secret from them now. Hides and reveals count up to the end of the ledger, even when an earlier
point is being read.
"""

from functools import cached_property

from msgspec import Struct

from ..core.contract.orders import FollowOnOrder
from ..core.model.names import Source
from ..core.parts.calendar import MONTH_VERBS
from ..core.parts.common_orders import Note
from .journal.docket import Corrected, VisibilitySet
from .journal.records import Record
from .replay.follow_ons import source_of
from .replay.point_in_time import PointInTime


class EntryAccess(Struct, frozen=True):
    """Whether an entry is secret. The nations in `known_to` may read it in any case."""

    secret: bool
    known_to: frozenset[str] = frozenset()

    def admits(self, nation: str) -> bool:
        return not self.secret or nation in self.known_to

    def after(self, setting: VisibilitySet) -> "EntryAccess":
        if setting.hidden:
            return EntryAccess(True)
        if setting.to:
            return EntryAccess(self.secret, self.known_to.union(setting.to))
        return EntryAccess(False, self.known_to)

    def readers(self, record: Record) -> frozenset[str] | None:
        """The nations that may read the record in full, or None if everyone may."""
        if self.secret:
            return self.known_to
        return None if is_shared(record) else self.known_to.union(record.nations)


def is_shared(record: Record) -> bool:
    """Whether an entry concerns every nation, as a month's close or a house rule does."""
    return record.verb in MONTH_VERBS or not record.nations


class Secrecy:
    """Answers what a nation may know. A nation is given by its id, and the public as ""."""

    def __init__(self, present: PointInTime) -> None:
        self._present = present
        self._settings = present.timeline.visibility
        self._revised = present.timeline.revisions(present.head)
        self._records: dict[tuple[int, int], Record] = {}

    @classmethod
    def of(cls, point: PointInTime) -> "Secrecy":
        return point.present.once("secrecy", lambda: cls(point.present))

    def withholds(self, record: Record, nation: str) -> bool:
        """Whether a revision is secret from a nation. If so, it learns only the amounts changed."""
        if self._follows_from_secret(record, nation):
            return True
        if record.number not in self._revised:
            return not self.access(record).admits(nation)
        now = self.current(record.number)
        then = self.access(record, superseded=now.revision != record.revision)
        return not (then.admits(nation) and self.access(now).admits(nation))

    def concerns(self, record: Record, nation: str) -> bool:
        """Whether a revision belongs in a nation's history, if it is not secret."""
        if record.verb == Note.verb and record.number in self._revised:
            # If a correction sent a note to another nation, the first loses its old wording too.
            now = self.current(record.number)
            if now.nations and not self._is_for(now, nation):
                return not (nation or is_shared(record))
        return is_shared(record) or not nation or self._is_for(record, nation)

    def reason(self, record: Record, nation: str) -> str:
        """The reason of a revision that the nation may read, or "" if that reason is hidden.

        All the entries of one advance share their reason, so hiding any of them hides it on all.
        """
        if record.reason_for not in ("", nation):
            return ""
        if record.why and record.verb in MONTH_VERBS:
            hidden = self._hidden_advances.get((record.at, record.why), ())
            told = nation in self.access(record).known_to
            if not (told or all(access.admits(nation) for access in hidden)):
                return ""
        return record.why

    def may_know(self, point: PointInTime, nation: str, source: Source) -> bool:
        """Whether a nation may know of the entry that `source`, in the game at `point`, names."""
        entry = source.entry
        plain = not (source.secret or entry in self._revised or entry in self._settings)
        if plain or not 0 < entry <= point.last_number:
            return not source.secret
        return not self.withholds(self._record(point, entry), nation)

    def current(self, entry: int) -> Record:
        """The revision of an entry that counts now."""
        return self._record(self._present, entry)

    def access(self, record: Record, superseded: bool = False) -> EntryAccess:
        """Who may read a revision, after the hides and reveals that apply to it.

        A reveal applies to the wording that stood when it was given and to later corrections of
        that, but never to an earlier wording. Pass `superseded` if a correction has replaced this
        revision.
        """
        access = EntryAccess(record.secret, frozenset(record.known_to))
        for position, setting in self._settings.get(record.number, ()):
            if record.number in self._revised:
                shown = self._shown(position, record.number)
                came_later = record.corrected_by < setting.number
                if superseded and came_later and shown.revision != record.revision:
                    continue
                if not (setting.hidden or self._descends(record, shown, setting.number)):
                    continue
            access = access.after(setting)
        return access

    def awaits_reveal(self, record: Record, nation: str) -> bool:
        """Whether an order follows from a secret, and revealing it would show it to the nation."""
        order = self._follow_on(record)
        return bool(order and order.can_be_revealed and self._follows_from_secret(record, nation))

    def _follow_on(self, record: Record) -> FollowOnOrder | None:
        if not record.part.startswith("core."):  # only a standard part has such orders
            return None
        order = self._present.journal.game.order(record.part, record.verb, record.order)
        return order if isinstance(order, FollowOnOrder) else None

    def _follows_from_secret(self, record: Record, nation: str) -> bool:
        """Whether an order acts on something from an entry that is secret from the nation."""
        if (order := self._follow_on(record)) is None:
            return False
        if order.can_be_revealed:
            reveals = (s for _, s in self._settings.get(record.number, ()) if not s.hidden)
            if any(nation in reveal.to or not reveal.to for reveal in reveals):
                return False
        source = source_of(self._present, record, order)
        return source is not None and self.withholds(source, nation)

    def _is_for(self, record: Record, nation: str) -> bool:
        if nation in record.nations:
            return True
        could_be_told = record.known_to or record.number in self._settings
        return bool(could_be_told) and nation in self.access(record).known_to

    def _record(self, point: PointInTime, entry: int) -> Record:
        if (point.at, entry) not in self._records:
            self._records[point.at, entry] = point.journal.record(point.position(entry))
        return self._records[point.at, entry]

    def _shown(self, position: int, entry: int) -> Record:
        """The revision that stood once the docket row at that position had taken effect."""
        if isinstance(self._present.timeline.docket[position], Corrected):
            position += 1
        if found := self._records.get((position, entry)):
            return found
        return self._record(self._present.at_position(position), entry)

    def _descends(self, record: Record, shown: Record, since: int) -> bool:
        """Whether `record` has the words of `shown`, or was made from it after entry `since`."""
        while (record.verb, record.order, record.why) != (shown.verb, shown.order, shown.why):
            if record.corrected_by <= since or not record.replaces:
                return False
            record = self._present.journal.record(record.replaces)
        return True

    @cached_property
    def _hidden_advances(self) -> dict[tuple[int, str], list[EntryAccess]]:
        """Who may read each hidden close or opening, by its advance's time and reason."""
        found: dict[tuple[int, str], list[EntryAccess]] = {}
        for entry, settings in self._settings.items():
            if any(setting.hidden for _, setting in settings):
                record = self.current(entry)
                if record.verb in MONTH_VERBS:
                    found.setdefault((record.at, record.why), []).append(self.access(record))
        return found
