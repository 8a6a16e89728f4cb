"""Where the game's modules meet the ledger."""

from collections.abc import Mapping

from ...core import (
    Command,
    Ruleset,
    Turn,
    View,
    deal_with_merchants,
    declared_in,
    events_in,
    house_rules_in,
)
from . import (
    building,
    events,
    founding,
    grants,
    house_rules,
    learning,
    month,
    rulings,
    trade,
    war,
    work,
)
from .adoption import ADOPTION
from .concerns import concerns
from .forewarnings import forewarnings
from .hosting import HOSTING
from .reference import price_list, reference
from .risks import risks
from .sheet import sheet
from .state import Tribe, tribe_of
from .tables import DIE_WORDS, STOCK, stock_text


class Tribes(Ruleset[Tribe]):
    name = "tribes"
    title = "Settlements and Tribes"
    version = 2
    state = Tribe
    events = events_in(events)
    verbs = {
        "Settlements and camps": declared_in(Command, founding, work, building, learning),
        "Between tribes": declared_in(Command, trade, war),
    }
    house_rules = house_rules_in(house_rules)
    numbers = rulings.NUMBERS
    adoption = ADOPTION
    hosting = HOSTING
    opening = month.OPENING
    closing = month.CLOSING

    sheet = staticmethod(sheet)
    describe = staticmethod(rulings.describe)
    add = staticmethod(grants.add)
    remove = staticmethod(grants.remove)
    risks = staticmethod(risks)
    concerns = staticmethod(concerns)
    forewarnings = staticmethod(forewarnings)
    die_words = staticmethod(DIE_WORDS.get)
    reference = staticmethod(reference)
    move_goods = staticmethod(trade.move_goods)
    cede_settlement = staticmethod(trade.cede_settlement)
    goods_words = staticmethod(stock_text)
    prices = staticmethod(price_list)

    def capital(self, view: View[Tribe], tribe: Tribe) -> str | None:
        return next(iter(tribe.places), None)

    def has_fallen(self, tribe: Tribe) -> bool:
        return not tribe.communities

    def holding(self, view: View[Tribe], tribe: Tribe, good: str) -> int | None:
        kind = STOCK.find(good, view)
        return tribe.stock.get(kind, 0) if kind else None

    def deal(self, turn: Turn[Tribe], tribe: Tribe, goods: Mapping[str, int], abroad: bool) -> None:
        deal_with_merchants(turn, tribe_of(turn, tribe.id).id, goods, STOCK, abroad)
