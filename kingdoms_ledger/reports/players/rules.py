"""The tables, costs and house rules in force."""

from collections.abc import Sequence
from typing import Any

from ...core.basics.errors import Refused
from ...core.basics.page import Block, Heading, Line, Readable, Table
from ...core.basics.text import listing, slug, unknown
from ...core.contract.fields import bind
from ...core.contract.orders import Query
from ...core.contract.standard import Standard, spelling
from ...core.contract.values import PLACE, Ref
from ...core.contract.view import View
from ...core.language.loose_lines import understand
from ..telling.changes import quantities


class Rulebook(Readable):
    rules: str
    title: str
    house_rules: dict[str, str]
    topics: dict[str, list[Block]]

    def page(self) -> list[Block]:
        blocks: list[Block] = [Heading(self.title, 1)]
        for topic, page in self.topics.items():
            blocks += Heading(topic[0].upper() + topic[1:].replace("-", " ")), *page
        if len(self.topics) > 1:
            hint = f"One topic: rules {listing(self.topics, 'or')}. Prices at a place: rules PLACE."
            blocks.append(Line(hint, "quiet"))
        return blocks


class Definitions(Readable):
    """An orders file."""

    orders: list[str]

    def page(self) -> list[Block]:
        return [Line(order, "command") for order in self.orders or ["# Nothing is defined."]]


def rulebook(
    view: View[Any], topic: str | None, place: str | None, places: Ref = PLACE
) -> Rulebook:
    """`places` are those whose prices may be asked for."""
    rules = [rule for part in view.parts() for rule in part.house_rules]
    changed = {r.name: told[-1].value for r in rules if (told := view.settings(r.name))}
    values = {r.name: changed.get(r.name, r.default) for r in rules}
    rows = [
        (
            r.name,
            values[r.name],
            f"{r.help} Changed from {r.default}." if r.name in changed else r.help,
        )
        for r in rules
    ]
    topics: dict[str, list[Block]] = {}
    for part in view.parts():
        for name, page in part.reference(view).items():
            topics[spelling(name, topics) if isinstance(part, Standard) else name] = page
    topics.setdefault("quantities", []).insert(
        0, Line(f"The orders rule and why know these: {', '.join(quantities(view))}.")
    )
    topics["house-rules"] = [Table(("Name", "Value", "Meaning"), rows)]
    wanted = slug(topic or "").removesuffix("s")
    chosen = {name: page for name, page in topics.items() if name.removesuffix("s") == wanted}
    if topic and not chosen and not place and view.name.find(topic):
        place = topic
    elif topic and not chosen:
        raise unknown("topic or place", topic, [*topics, *places.choices(view)])
    if place:
        place = places.read(place, view)
        ours = (block for part in view.game.standard for block in part.prices(view, place))
        prices = [*view.ruleset.prices(view, place), *ours]
        chosen[f"prices at {view.name(place)}"] = prices or [Line("Costs are the same everywhere.")]
    return Rulebook(
        view.ruleset.name, view.ruleset.title or view.ruleset.name, values, chosen or topics
    )


def answer(view: View[Any], question: Query | str | Sequence[str]) -> Readable:
    """Answer one of the game's own questions, given as a typed query, a line or its words."""
    parsed = understand(question, view.game.verbs(view.world.addons), view)
    query = bind(parsed.command, parsed.typed, view)
    if not isinstance(query, Query):
        raise Refused(f"{query.verb} is an order: record it instead of asking it.")
    return query.answer(view)
