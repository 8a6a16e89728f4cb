"""A nation's sheet, and the campaign's."""

from typing import Any, cast

from msgspec import Struct

from ...core.page import Block, Heading, Line, Readable, Table
from ...core.ruleset import Sheet
from ...core.standard import spelling
from ...core.view import View
from ..telling.changes import amount_text, quantities, totals
from .history import month_title


class Standing(Struct):
    name: str
    status: str
    totals: dict[str, int]


class Overview(Readable):
    name: str
    month: int
    season: str | None
    rules: str
    addons: list[str]
    nations: list[str]
    standings: list[Standing]

    def page(self) -> list[Block]:
        rows = [
            (
                s.name,
                "fallen"
                if s.status == "fallen"
                else ", ".join(amount_text(q, n, "") for q, n in s.totals.items() if n),
            )
            for s in self.standings
        ]
        empty = Line("No nations yet. The order found adds one.", "quiet")
        return [
            Heading(self.name, 1),
            Line(
                f"{month_title(self.month, self.season)}. "
                f"Rules: {' + '.join([self.rules, *self.addons])}."
            ),
            Table(("Nation", "Has"), rows) if rows else empty,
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
    return own


def overview(view: View[Any]) -> Overview:
    charted = {name for name, quantity in quantities(view).items() if quantity.chart}
    standings = [
        Standing(
            view.name(nation.id),
            "fallen" if view.ruleset.has_fallen(nation) else "active",
            {q: n for q, n in totals(view, view.facts(nation.id)).items() if q in charted},
        )
        for nation in view.nations()
    ]
    world, season = view.world, view.ruleset.season(view, view.month)
    nations = [standing.name for standing in standings]
    return Overview(
        world.title, world.month, season, view.ruleset.name, list(world.addons), nations, standings
    )
