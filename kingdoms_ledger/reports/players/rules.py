"""The tables, prices and house rules in force, and the answers to a game's own questions."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from ...core.basics.errors import Refused
from ...core.basics.messages import ForCommandLine, ForDM
from ...core.basics.page import Block, Heading, Line, PriceRow, Readable, Table
from ...core.basics.text import listing, slug, unknown
from ...core.contract.fields import bind, fields_of
from ...core.contract.orders import Order, Query
from ...core.contract.standard import Standard, spelling
from ...core.contract.values import PLACE, Ref
from ...core.contract.view import View
from ...core.language.loose_lines import understand
from ...core.language.wording import page_in_words
from ...core.model.names import NATION, SETTLEMENT
from ..telling.changes import quantities
from ..telling.reader import Reader
from .forms import filled_order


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
            blocks.append(Line(self._hint(listing(self.topics, "or")), "quiet"))
        return blocks

    def _hint(self, topics: str) -> str:
        return f"One topic: rules {topics}. Prices at a place: rules PLACE."


class _PlayersRulebook(Rulebook):
    def _hint(self, topics: str) -> str:
        return f"You can ask for one topic: {topics}."


class Definitions(Readable):
    """The DM's own goods, buildings and tables, as the lines of an orders file."""

    orders: list[str]

    def page(self) -> list[Block]:
        return [Line(order, "command") for order in self.orders or ["# Nothing is defined."]]


def rulebook(
    view: View[Any],
    topic: str | None,
    place: str | None,
    places: Ref = PLACE,
    ahead: Callable[[], View[Any] | None] | None = None,
) -> Rulebook:
    """One topic, or all of them, or the prices at a place. A topic may also name the place.

    `places` reads the place's name, and so decides whose prices this reader may ask for.
    `ahead` gives the game after a player's waiting orders, or None if they have none.
    """
    rules = [rule for part in view.parts() for rule in part.house_rules]
    changed = {r.name: told[-1].value for r in rules if (told := view.settings(r.name))}
    values = {r.name: changed.get(r.name, r.default) for r in rules}
    rows = [
        (
            r.name,
            values[r.name],
            (r.message, f" Changed from {r.default}.") if r.name in changed else r.message,
        )
        for r in rules
    ]
    topics: dict[str, list[Block]] = {}
    for part in view.parts():
        for name, page in part.reference(view).items():
            topics[spelling(name, topics) if isinstance(part, Standard) else name] = page
    for_dm = ForCommandLine("The orders rule and why know these", "A ruling can move these")
    known = ForDM(for_dm, "The game keeps count of these")
    topics.setdefault("quantities", []).insert(
        0, Line.of(known, f": {', '.join(quantities(view)) or 'none yet'}.")
    )
    topics["house-rules"] = [Table.of(("Name", "Value", "Meaning"), rows)]
    wanted = slug(topic or "").removesuffix("s")
    chosen = {name: page for name, page in topics.items() if name.removesuffix("s") == wanted}
    if topic and not chosen and not place and view.name.find(topic):
        place = topic
    elif topic and not chosen:
        raise unknown("topic or place", topic, [*topics, *places.choices(view)])
    if place:
        place = places.read(place, view)
        later = ahead() if ahead else None
        prices = price_list(later or view, place)
        if prices and later:
            prices.append(Line("This counts your orders that wait for the DM.", "quiet"))
        chosen[f"prices at {view.name(place)}"] = prices or [Line("Costs are the same everywhere.")]
    title, shown = view.ruleset.title or view.ruleset.name, chosen or topics
    if view.dm:
        return Rulebook(view.ruleset.name, title, values, shown)
    worded = {name: page_in_words(page, view) for name, page in shown.items()}
    return _PlayersRulebook(view.ruleset.name, title, values, worded)


def after_waiting_orders(reader: Reader) -> View[Any] | None:
    """The player's rehearsal, or None if no request of theirs is open."""
    from ...ledger.requests.inbox import InboxDraft
    from ...ledger.requests.lookup import queue_of
    from ...ledger.requests.rehearsal import rehearse

    queue = queue_of(reader.point, InboxDraft(reader.point).inbox, reader.nation)
    waits = any(each.sent.choices for each in queue)
    return rehearse(reader.point, reader.nation).view if waits else None


def price_list(view: View[Any], place: str) -> list[Block]:
    """The game's prices at a place, and then those of the standard parts."""
    ours = (block for part in view.game.standard for block in part.prices(view, place))
    return [
        _with_orders(block, view, place) if isinstance(block, Table) else block
        for block in (*view.ruleset.prices(view, place), *ours)
    ]


def _with_orders(table: Table, view: View[Any], place: str) -> Table:
    """Finish each row of a price list: say who acts, and make the typed order if that is all."""
    verbs = view.game.verbs(view.world.addons)
    orders = {verb: order for verb, order in verbs.items() if issubclass(order, Order)}
    rows = []
    for row in table.prices or [_read_plain_row(cells, orders, view) for cells in table.rows]:
        if order := orders.get(row.verb):
            row = replace(row, answers={**_actor_at(place, order, view), **row.answers})
        if order and not row.unanswered:
            with suppress(Refused):  # the player must still choose something, such as a name
                row = replace(row, order=filled_order(order, fields_of(order), row.answers, view))
        rows.append(row)
    return table.with_prices(rows)


def _actor_at(place: str, order: type[Order], view: View[Any]) -> dict[str, str]:
    """The answer to the field that names who acts, if that is the place or its nation."""
    for field in fields_of(order):
        if order.permission and field.name == order.permission.actor:
            kinds = field.spec.value.kinds if isinstance(field.spec.value, Ref) else ()
            if SETTLEMENT in kinds or NATION in kinds:
                return {field.name: view.name(place if SETTLEMENT in kinds else view.holder(place))}
    return {}


def _read_plain_row(
    cells: Sequence[str | int], orders: dict[str, type[Order]], view: View[Any]
) -> PriceRow:
    """A plug-in may give its prices as a plain table, with rows such as "build mine, 3, yes"."""
    verb, *words = str(cells[0] if cells else "").replace(",", " ").split() or [""]
    affordable = any(str(cell).startswith("yes") for cell in cells[1:])
    if verb not in orders:
        return PriceRow(cells, affordable)
    answers = {}
    for field in fields_of(orders[verb]):
        offered = set(field.spec.value.choices(view)) if field.spec.value else set()
        if word := next((word for word in words if word in offered), None):
            answers[field.name] = word
            words.remove(word)
    return PriceRow(cells, affordable, verb, answers)


def answer(view: View[Any], question: Query | str | Sequence[str]) -> Readable:
    """Answer one of the game's own questions, given as a typed query, a line or its words."""
    parsed = understand(question, view.game.verbs(view.world.addons), view)
    query = bind(parsed.command, parsed.typed, view)
    if not isinstance(query, Query):
        raise Refused(f"{query.verb} is an order: record it instead of asking it.")
    return query.answer(view)
