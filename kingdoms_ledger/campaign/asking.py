"""Questions about the game itself: its rules, its verbs and what may be typed."""

from collections.abc import Sequence

from ..core.basics.errors import Refused
from ..core.basics.page import Readable
from ..core.contract.fields import bind
from ..core.contract.orders import Query
from ..core.contract.values import PLACE
from ..core.language.loose_lines import understand
from ..core.parts.homebrew.reference import as_orders
from ..reports.players.rules import Definitions, Rulebook
from ..reports.players.rules import rulebook as rulebook_page
from ..reports.verbs import Verb, describe_all
from ..reports.verbs import completions as next_words
from .holder import HasLedger


def rules(
    self: HasLedger,
    topic: str | None = None,
    *,
    place: str | None = None,
    month: int | None = None,
    as_of: int | None = None,
) -> Rulebook:
    """The tables and house rules in force; with a place, today's prices there."""
    with self._ledger.read(as_of) as point:
        return rulebook_page(point.view(month), topic, place)


def definitions(
    self: HasLedger, *, month: int | None = None, as_of: int | None = None
) -> Definitions:
    """The DM's own goods, buildings and tables, as the orders that would define them elsewhere."""
    with self._ledger.read(as_of) as point:
        return Definitions(as_orders(point.view(month)))


def ask(
    self: HasLedger,
    question: Query | str | Sequence[str],
    *,
    month: int | None = None,
    as_of: int | None = None,
) -> Readable:
    """Answer one of the game's own questions, such as `citizen`."""
    with self._ledger.read(as_of) as point:
        view = point.view(month)
        parsed = understand(question, view.game.verbs(view.world.addons), view)
        query = bind(parsed.command, parsed.typed, view)
        if not isinstance(query, Query):
            raise Refused(f"{query.verb} is an order: record it instead of asking it.")
        return query.answer(view)


def verbs(self: HasLedger) -> list[Verb]:
    """The orders and questions of this game and its add-ons, with their help."""
    with self._ledger.read() as point:
        return describe_all(point.journal.game, point.world.addons, point.view())


def completions(self: HasLedger, words: Sequence[str] = ()) -> list[str]:
    """What may be typed next after a verb and its words; with none, every place."""
    with self._ledger.read() as point:
        view = point.view()
        command = view.game.verbs(view.world.addons).get(words[0]) if words else None
        return next_words(view, command, words[1:]) if command else list(PLACE.choices(view))
