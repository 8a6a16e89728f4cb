"""The definitions as `rules` prints them: to read, to price, and to share."""

from typing import Any

from ...basics.goods import goods_text
from ...basics.page import Block, Line, Table
from ...contract.view import View
from ...language.syntax import order_text
from ...stock.amounts import amounts_text
from .defining import Define
from .hosting import support_of
from .moving import lacks
from .state import Definition, definitions
from .wording import faces_text, summary

TOPIC = "homebrew"


def reference(view: View[Any]) -> dict[str, list[Block]]:
    blocks: list[Block] = []
    for found in _goods_first(view):
        secret = ", defined in secret" if view.dm and found.source.secret else ""
        blocks.append(Line(f"{found.name} is a {found.kind}{secret}. {summary(found)}".strip()))
        if found.rows:
            rows = [(faces_text(row), row.text, amounts_text(row.amounts)) for row in found.rows]
            blocks.append(Table((f"d{found.die}", "Result", "Amounts"), rows))
    return {TOPIC: blocks or [Line("The DM has defined no goods, buildings or tables.", "quiet")]}


def _goods_first(view: View[Any]) -> list[Definition]:
    return sorted(definitions(view).values(), key=lambda found: found.kind != "good")


def prices(view: View[Any], place: str) -> list[Block]:
    nation, offer = view.nation(place), support_of(view.ruleset).offer
    kinds = definitions(view, "building")
    if not kinds or view.ruleset.has_fallen(nation) or place not in view.facts(nation.id):
        return []
    rows = []
    for kind in kinds.values():
        cost, verdict = offer(view, place, kind) if offer else (kind.cost, "")
        if not verdict:
            verdict = f"no: it {short}" if (short := lacks(view, place, cost)) else "yes"
        rows.append((f"build {kind.name}", goods_text(cost), verdict))
    return [Table(("The DM's building", "Price", "Affordable"), rows)]


def as_orders(view: View[Any]) -> list[str]:
    """The lines that define the same in another campaign."""
    return [
        order_text(_order(found), view.name, secret=found.source.secret)
        for found in _goods_first(view)
    ]


def _order(found: Definition) -> Define:
    return Define(
        kind=found.kind,
        name=found.name,
        cost=found.cost,
        yields=found.yields,
        upkeep=found.upkeep,
        gives={**found.gives},
        die=found.die,
        row=found.rows,
        every=found.every,
        text=found.text,
    )
