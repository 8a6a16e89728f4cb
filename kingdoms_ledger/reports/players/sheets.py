"""A nation's sheet, and the overview of all nations."""

from collections import Counter
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from ...core.basics.page import Block, Heading, Line, Readable, Table
from ...core.basics.text import plural
from ...core.contract.released_hooks import forces_of
from ...core.contract.ruleset import Facts, Quantity, Sheet
from ...core.contract.standard import spelling
from ...core.contract.view import View
from ...core.model.events import State
from ...core.parts.players import name_player
from ...ledger.replay.point_in_time import PointInTime
from ..telling.changes import Wording, amount_text, quantities, totals
from ..telling.entries import month_title
from .books import figure_text
from .deadlines import DueTime, NoDueTime, deadline_of

_MOST_PHRASES = 3


class Standing(Struct):
    name: str
    status: str
    totals: dict[str, int]
    sizes: dict[str, str] = {}
    """The totals that are sizes, in words such as "Town, Village ×2"."""
    stocks: list[str] = []
    """The other totals in words, apart from those that are 0."""
    affairs: dict[str, list[str]] = {}
    """Its forces, treaties and so on, as short phrases under their titles."""

    def row(self) -> tuple[str, str, str]:
        if self.status == "fallen":
            return self.name, "fallen", ""
        return self.name, ", ".join(self.sizes.values()), ", ".join(self.stocks)


def _affairs_line(standing: Standing) -> Line:
    told = []
    for title, phrases in standing.affairs.items():
        others = len(phrases) - _MOST_PHRASES
        more = [f"{others:,} more"] if others > 0 else []
        told.append(f"{title}: {'; '.join([*phrases[:_MOST_PHRASES], *more])}.")
    return Line(" ".join([f"{standing.name}.", *told]))


class Overview(Readable):
    name: str
    month: int
    season: str | None
    rules: str
    addons: list[str]
    nations: list[str]
    standings: list[Standing]
    deadline: DueTime | None = None

    def page(self) -> list[Block]:
        rows = [standing.row() for standing in self.standings]
        empty = Line("No nations yet. The order found adds one.", "quiet")
        return [
            Heading(self.name, 1),
            Line(
                f"{month_title(self.month, self.season)}. "
                f"Rules: {' + '.join([self.rules, *self.addons])}."
            ),
            *(self.deadline.page() if self.deadline else ()),
            Table(("Nation", "Size", "Has"), rows) if rows else empty,
            *(_affairs_line(standing) for standing in self.standings if standing.affairs),
        ]


def sheet(view: View[Any], nation: str) -> Sheet:
    theirs = view.ruleset, *map(view.game.part, view.world.addons)
    own, *addons = (part.sheet(view, view.state_in(part, nation)) for part in theirs)
    assert isinstance(own, Sheet), "a ruleset's sheet must be a Sheet"
    own.extra = dict(zip(view.world.addons, addons, strict=True))
    taken = {*own.__struct_encode_fields__, *own.extra}
    for part in view.game.standard:
        for name, field in part.sheet_fields(view, view.state_in(part, nation)).items():
            own.extra[spelling(name, taken)] = cast(Readable, field)
    name_player(view, own, nation)
    return own


def dated_sheet(point: PointInTime, view: View[Any], nation: str) -> Sheet:
    """The sheet with its month's deadline, which depends on when the entries were recorded."""
    own = sheet(view, nation)
    name = spelling("deadline", {*own.__struct_encode_fields__, *own.extra})
    own.extra[name] = cast(Readable, deadline_of(point, view) or NoDueTime.NONE)
    return own


def _standing(view: View[Any], nation: State) -> Standing:
    declared, facts = quantities(view), view.facts(nation.id)
    sums = {name: n for name, n in totals(view, facts).items() if declared[name].chart}
    sizes = {
        name: size_text(declared[name], facts, n)
        for name, n in sums.items()
        if declared[name].chart == "size"
    }
    status = "fallen" if view.ruleset.has_fallen(nation) else "active"
    wording = Wording(view)
    stocks = [figure_text(wording, q, n, 0) for q, n in sums.items() if n and q not in sizes]
    return Standing(view.name(nation.id), status, sums, sizes, stocks, _affairs(view, nation))


def _affairs(view: View[Any], nation: State) -> dict[str, list[str]]:
    marks = {"played by the DM": view.is_npc(nation.id), "paused": view.is_paused(nation.id)}
    found = {"Status": [mark for mark in marks if marks[mark]], "Forces": _forces(view, nation)}
    for part in view.game.standard:
        for title, phrases in part.in_overview(view, view.state_in(part, nation.id)).items():
            found[title] = list(phrases)
    return {title: phrases for title, phrases in found.items() if phrases}


def _forces(view: View[Any], nation: State) -> list[str]:
    """The number of a nation's forces, then where any stand that are away from its own places."""
    forces = forces_of(view.ruleset)
    number, places = forces.count(nation), Counter(forces.positions(nation).values())
    own = view.facts(nation.id)
    if not number:
        return []
    away = [f"{n:,} at {view.name(p)}" for p, n in places.items() if p and p not in own]
    if marching := forces.marching(nation):
        away.append(f"{marching:,} on the march")
    return [plural(number, *forces.words) + (f" ({', '.join(away)})" if away else "")]


def size_text(quantity: Quantity, facts: Facts, total: int) -> str:
    """Word a nation's size, as "9 population" or "Town, Village"."""
    if quantity.words is None:
        singular = (word for word in quantity.also if total == 1 and word in quantity.name)
        return amount_text(next(singular, quantity.name), total, "")
    each = Counter(n for place in facts.values() if isinstance(n := place.get(quantity.name), int))
    return ", ".join(
        f"{quantity.words(n)} ×{each[n]:,}" if each[n] > 1 else quantity.words(n)
        for n in sorted(each, reverse=True)
    )


def overview(view: View[Any]) -> Overview:
    standings = [_standing(view, nation) for nation in view.nations()]
    world, season = view.world, view.ruleset.season(view, view.month)
    nations = [standing.name for standing in standings]
    return Overview(
        world.title, world.month, season, view.ruleset.name, list(world.addons), nations, standings
    )


def dated_overview(point: PointInTime, month: int | None) -> Overview:
    view = point.view(month)
    return replace(overview(view), deadline=deadline_of(point, view))
