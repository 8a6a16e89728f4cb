"""A nation's sheet, and the overview of all nations."""

from collections import Counter
from typing import Any, cast

from msgspec import Struct

from ...core.basics.page import Block, Heading, Line, Readable, Table
from ...core.contract.ruleset import Facts, Quantity, Sheet
from ...core.contract.standard import spelling
from ...core.contract.view import View
from ...core.model.events import State
from ...core.parts.players import name_player
from ..telling.changes import amount_text, quantities, totals
from ..telling.entries import month_title


class Standing(Struct):
    name: str
    status: str
    totals: dict[str, int]
    sizes: dict[str, str] = {}
    """The totals that are sizes, in words such as "Town, Village ×2"."""

    def row(self) -> tuple[str, str, str]:
        if self.status == "fallen":
            return self.name, "fallen", ""
        goods = (amount_text(q, n, "") for q, n in self.totals.items() if n and q not in self.sizes)
        return self.name, ", ".join(self.sizes.values()), ", ".join(goods)


class Overview(Readable):
    name: str
    month: int
    season: str | None
    rules: str
    addons: list[str]
    nations: list[str]
    standings: list[Standing]

    def page(self) -> list[Block]:
        rows = [standing.row() for standing in self.standings]
        empty = Line("No nations yet. The order found adds one.", "quiet")
        return [
            Heading(self.name, 1),
            Line(
                f"{month_title(self.month, self.season)}. "
                f"Rules: {' + '.join([self.rules, *self.addons])}."
            ),
            Table(("Nation", "Size", "Has"), rows) if rows else empty,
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


def _standing(view: View[Any], nation: State) -> Standing:
    declared, facts = quantities(view), view.facts(nation.id)
    sums = {name: n for name, n in totals(view, facts).items() if declared[name].chart}
    sizes = {
        name: _size(declared[name], facts, n)
        for name, n in sums.items()
        if declared[name].chart == "size"
    }
    status = "fallen" if view.ruleset.has_fallen(nation) else "active"
    return Standing(view.name(nation.id), status, sums, sizes)


def _size(quantity: Quantity, facts: Facts, total: int) -> str:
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
