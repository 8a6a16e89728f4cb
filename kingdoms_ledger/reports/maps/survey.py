"""Finding what a Reader knows of the map: places, their holders and sizes, and forces."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

from ...core.basics.text import plural
from ...core.contract.game import encode
from ...core.contract.released_hooks import forces_of
from ...core.contract.view import View
from ...core.model.events import split_stream
from ...core.model.names import NATION, kind_of
from ...core.parts.map import Atlas, in_month, places_in
from ...core.parts.treaties.armies import SIGHTINGS, forces_seen
from ...ledger.journal.pictures import load_picture
from ...ledger.replay.marches import last_march
from ...ledger.replay.point_in_time import PointInTime
from ..players.sheets import size_text
from ..telling.reader import Reader
from .world_map import MapBackdrop, MapForce, MapPlace, WorldMap, with_picture_loader


def world_map(
    reader: Reader,
    month: int | None,
    guard: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> WorldMap:
    """The map as the reader knows it at the end of `month`.

    Its picture is loaded later, and only if it is drawn. That is done inside `guard`, so that a
    seat can reword any error for its player.
    """
    point = reader.point

    def load(digest: str) -> bytes:
        with guard():
            return load_picture(point.journal.store, digest)

    survey = _Survey(reader, point.check_month(month))
    view, today = survey.view, survey.today
    picture = in_month(survey.atlas.pictures, view.month, today)
    known = WorldMap(
        campaign=view.world.title,
        nation=reader.name(reader.nation) if reader.nation else None,
        month=view.month,
        dm=reader.dm,
        places=[found for place in places_in(view.world) if (found := survey.place(place))],
        forces=survey.forces(),
        nations=[reader.name(n) for n in today.world.nations if reader.name.is_known(n)],
        picture=MapBackdrop(picture.digest, picture.width, picture.height) if picture else None,
    )
    return with_picture_loader(known, load)


class _Survey:
    def __init__(self, reader: Reader, month: int) -> None:
        self.reader, self.point = reader, reader.point
        self.view = reader.view(self.point.aggregates_in(month))
        self.today = reader.view(self.point.aggregates)
        self.atlas = self.today.shared(Atlas)
        self._facts = cache(self.view.facts)
        self._sizes = [q for q in self.view.quantities().values() if q.chart == "size"]

    def place(self, place: str) -> MapPlace | None:
        """A place as the reader knows it, or None if it is not on their map."""
        reader, view, thing = self.reader, self.view, self.view.world.things[place]
        if not reader.name.is_known(place):
            return None
        position = in_month(self.atlas.positions.get(place, ()), view.month, self.today)
        # Some places, such as a domain's inns, are founded without any public news.
        is_shown = reader.dm or position or reader.nation in thing.holders
        if not (is_shown or self._was_news(self.point.position(thing.namings[0].source.entry))):
            return None
        holder, facts = view.holder(place), self._facts(thing.holders[-1])
        if kind_of(place) != NATION and place not in facts and (end := _end_of(self.point, place)):
            if reader.dm or self._was_news(end, place):
                return None
            # The place was lost in secret. Its old holder must not learn whether it was ruined or
            # conquered, so it stays on their map with no holder.
            holder = "" if holder == reader.nation else holder
        found = MapPlace(reader.name(place), self._known(holder), None, None)
        if position:
            found.x, found.y = position.x, position.y
        if reader.dm or holder == reader.nation == thing.holders[-1]:
            own = facts.get(place, {})
            sizes = (
                size_text(quantity, {place: own}, number)
                for quantity in self._sizes
                if isinstance(number := own.get(quantity.name), int)
            )
            found.size = ", ".join(sizes) or None
        return found

    def _known(self, thing: str) -> str | None:
        return self.reader.name(thing) if thing and self.reader.name.is_known(thing) else None

    def _was_news(self, position: int, about: str = "") -> bool:
        """Whether an entry has an event for the public or for this reader.

        With `about`, only an event that names that thing counts.
        """
        reader, journal = self.reader, self.point.journal

        def is_told() -> bool:
            written = journal.written(position)
            return not reader.withholds(written.record) and any(
                (event.audience == "public" or (event.audience, owner) == ("nation", reader.nation))
                and not reader.is_undisclosed(event)
                and (not about or encode(about) in encode(event))
                for stream, row in written.rows.items()
                if (owner := split_stream(stream)[1])
                for event in journal.game.events(stream, row)
            )

        return self.point.once(("news", reader.nation, position, about), is_told)

    def forces(self) -> list[MapForce]:
        """The reader's own forces and those that they sight. The DM knows them all."""
        reader, view = self.reader, self.view
        nations = view.world.nations if reader.dm else [reader.nation] if reader.nation else []
        found = Counter(each for nation in nations for each in self._forces_of(nation))
        if reader.nation and not reader.dm and view.rule(SIGHTINGS):
            found.update((owner, at, "", "", None) for at, owner in forces_seen(view, nations[0]))
        words = forces_of(view.ruleset).words
        known = self._known
        return [
            MapForce(reader.name(by), n, plural(n, *words), known(at), known(start), known(to), due)
            for (by, at, start, to, due), n in found.items()
        ]

    def _forces_of(self, nation: str) -> Iterator[tuple[str, str, str, str, int | None]]:
        """For each force: its nation, where it stands, and a march's start, goal and last month."""
        forces, state = forces_of(self.view.ruleset), self.view.nation(nation)
        standing, marches = forces.positions(state), forces.marches(state)
        for place in standing.values():
            yield nation, place, "", "", None
        for force, (goal, due) in marches.items():
            yield nation, "", self._start_of(nation, force), goal, due
        # In a game whose forces have no positions, they are with their nation.
        for _ in range(forces.count(state) - len(standing) - forces.marching(state)):
            yield nation, nation, "", "", None

    def _start_of(self, nation: str, force: Hashable) -> str:
        """Where a marching force stood before it set out, which no state keeps."""
        point, view = self.point, self.view
        order = last_march(point, view.month, nation, force)
        if order is None or not view.may_know(order):
            return ""
        before = _view_at(point, point.position(order.entry) - 1)
        if nation not in before.world.things:
            return ""
        return forces_of(view.ruleset).positions(before.nation(nation)).get(force, "")


def _view_at(point: PointInTime, position: int) -> View[Any]:
    return View(point.journal.game, point.aggregates_at(position), point.names())


def _end_of(point: PointInTime, place: str) -> int:
    """The position of the entry that took a lost settlement out of its holder's facts.

    It is 0 if the game never stated any fact of that settlement, which then counts as standing.
    """

    def is_gone(position: int) -> bool:
        view = _view_at(point, position)
        return place in view.world.things and place not in view.facts(view.holder(place))

    def find() -> int:
        index = min(bisect_left(point.standing, True, key=is_gone), len(point.standing) - 1)
        stood = place in _view_at(point, point.standing[index - 1]).world.things
        return point.standing[index] if stood else 0

    return point.once(("end of", place), find)
