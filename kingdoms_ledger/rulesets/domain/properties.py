"""Building property, searching for it and buying it."""

from typing import Annotated

from ...core import (
    COPPER,
    MONEY,
    NAME,
    NATION,
    SETTLEMENT,
    Arg,
    Cue,
    ForDM,
    Message,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Ref,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
    call_for,
    money_text,
    pay_for,
)
from .checks import Checking, judge
from .events.checks import Searched
from .events.properties import BuildingBegun, Purchased
from .house_rules import SEARCH_REQUIRED, SHARES
from .state import Domain, Property
from .tables import KIND, KINDS, SEARCH_DCS, divide, kind_row
from .treasury import PRICE, require_money

PROPERTY = Ref("property", SETTLEMENT)
MOST_DAYS = 1_000_000

_KindOption = Annotated[str, Opt(KIND, f"One of {', '.join(KINDS)}.")]
_CostOption = Annotated[
    int | None, Opt(PRICE, "Its building cost. An inn and a palace have their own.")
]
_EVERYDAY_NAMES = {
    "tavern, pub, alehouse": "inn",
    "shop, store, smithy, workshop, brewery, bakery, mill": "business",
    "temple, church, shrine, chapel, monastery, cathedral": "religious",
    "house, manor, mansion, villa, cottage": "domestic",
    "fortress, barracks, watchtower, stronghold": "military",
}


def property_of(view: View[Domain], domain: Domain, place: str) -> Property:
    if held := domain.properties.get(place):
        return held
    owned = ", ".join(map(view.name, domain.properties)) or "none"
    raise Refused(
        f"{view.name(place)} is not a property of {view.name(domain.id)}, which has: {owned}."
    )


def asking_price(view: View[Domain], kind: str, cost: int) -> int:
    return divide(cost * view.rule(SHARES[kind_row(kind).use]), 100)


def _given_or_preset(given: int | None, preset: int | None, kind: str, options: Message) -> int:
    if value := given or preset:
        return value
    raise Refused(
        f"Only an inn and a palace have a set cost. For {kind_row(kind).words}, ",
        ForDM(("add ", options, "."), "the order waits for the DM to set the terms."),
        kind="incomplete",
        facts={"field": "cost"},
    )


class Build(Order):
    """Pay for a property and start building it.

    Work goes on at each close, this month's included. An inn then starts to trade, and a keep to
    cost its upkeep.
    """

    verb = "build"
    example = 'build Avalon "The Green Man" --kind inn'
    sentence = Sentence(
        "build [a military building{kind=military}|a religious building{kind=religious}|"
        "a residence{kind=domestic}|{kind:a}]"
        " called {name}[, for {cost}][, in {days:day/days}]"
    )
    permission = Permission("nation", dm_only=["cost", "days"])
    phrasing = Phrasing(
        "~build",
        "start, begin, open, found, establish, make, create, add, want, like, fund, get, order, "
        "plant, dig, lay, do, have, put, go with, invest in, consecrate",
        cues={"kind": Cue(tells=True, means=_EVERYDAY_NAMES)},
        extras="property, building",
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]
    kind: _KindOption
    cost: _CostOption = None
    days: Annotated[int | None, Opt(Whole(1, MOST_DAYS), "The days that it takes, likewise.")] = (
        None
    )

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, preset = turn.nation(self.nation), kind_row(self.kind)
        wanted = Option("cost", "MONEY"), " and ", Option("days", "N")
        if self.kind in KINDS:
            cost, goods = _given_or_preset(self.cost, preset.cost, self.kind, wanted), {}
        else:
            goods = dict(KIND.definition(turn, self.kind).cost)
            defined_cost = goods.pop(COPPER, 0)
            cost = self.cost or defined_cost
        days = _given_or_preset(self.days, preset.days, self.kind, wanted)
        require_money(turn, domain, cost, f"build {self.name}")
        place = turn.christen(SETTLEMENT, self.name, domain.id)
        turn.emit(domain, BuildingBegun(place, self.kind, cost, days))
        pay_for(turn, domain.id, goods, self.kind)


class Search(Checking):
    """Spend a day looking for a property for sale.

    It is a check whose DC rises with the building cost. Success at a cost also finds one.
    """

    verb = "search"
    example = 'search Avalon --cost "15,000 gp" --bonus 2'
    sentence = Sentence(
        "search for a property for sale that would cost {cost} to build[, "
        "with a bonus of {bonus}][, with advantage{advantage}][, "
        "with disadvantage{disadvantage}]"
    )
    permission = Permission("nation", dm_only=["bonus", "advantage", "disadvantage"])
    phrasing = Phrasing(
        "",
        "search, look, hunt, find, shop, seek, scout, browse",
        "property, for sale, real estate, inn, building",
        {"cost": Cue(before="for, worth, costing, around, about, of, to")},
        "worth, costing, cost, around, about, buy",
    )

    nation: Annotated[str, Arg(NATION)]
    cost: Annotated[int, Opt(PRICE, "The building cost of what is sought.")]

    def carry_out(self, turn: Turn[Domain]) -> None:
        up_to = next((most for most in SEARCH_DCS if self.cost <= most), None)
        if up_to is None:
            raise Refused(
                f"A search finds nothing built for more than {money_text(max(SEARCH_DCS))}, and "
                f"that is {money_text(self.cost)}. Seek less, or ",
                ForDM("use check with a DC of your own.", "ask the DM."),
            )
        thrown, dc = self._throw(turn, self.nation), SEARCH_DCS[up_to]
        result = judge(thrown, dc)
        turn.emit(self.nation, Searched(thrown, dc, result, up_to, result in ("success", "cost")))


class Purchase(Order):
    """Buy a standing property for a share of its building cost.

    "rules property" gives the shares. An inn starts from its first day of trading.
    """

    verb = "purchase"
    example = 'purchase Avalon Greywatch --kind military --cost "15,000 gp"'
    sentence = Sentence(
        "buy [a military building{kind=military}|a religious building{kind=religious}|"
        "a residence{kind=domestic}|{kind:a}]"
        " called {name}[, which would cost {cost} to build][, for {price}]"
    )
    permission = Permission("nation", dm_only=["cost", "price"])
    phrasing = Phrasing(
        "purchase",
        "buy, acquire, buy up, buy out, snap up, pick up, take over",
        cues={"kind": Cue(tells=True, means=_EVERYDAY_NAMES)},
        extras="property, building, existing, standing, outright",
    )

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]
    kind: _KindOption
    cost: _CostOption = None
    price: Annotated[int | None, Opt(MONEY, "Another price, if the DM agrees one.")] = None

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, preset = turn.nation(self.nation), kind_row(self.kind)
        if self.kind not in KINDS:
            goods = KIND.definition(turn, self.kind).cost
            if set(goods) != {COPPER} and not (self.cost or self.price):
                raise Refused(
                    f"The cost of {preset.words} is not money alone, so none is for sale unless "
                    "the DM names a ",
                    ForDM(Option("price"), "price"),
                    ". Build one instead.",
                )
            preset = preset._replace(cost=goods.get(COPPER))
        cost = _given_or_preset(
            self.cost, preset.cost or self.price, self.kind, Option("cost", "MONEY")
        )
        lead = self._lead(turn, domain, cost) if turn.rule(SEARCH_REQUIRED) else 0
        share, price = turn.rule(SHARES[preset.use]), asking_price(turn, self.kind, cost)
        terms = f"{share}% of {money_text(cost)}"
        if self.price is not None:
            price, terms = self.price, "the agreed price"
        require_money(turn, domain, price, f"buy {self.name} at {terms}")
        place = turn.christen(SETTLEMENT, self.name, domain.id)
        turn.emit(
            domain, Purchased(place, self.kind, cost, share, price, lead, self.price is not None)
        )

    def _lead(self, turn: Turn[Domain], domain: Domain, cost: int) -> int:
        if leads := [lead for lead in domain.leads if lead >= cost]:
            return min(leads)
        name = turn.name(domain.id)
        raise Refused(
            f"{name} has found no property built for {money_text(cost)}, and the house rule "
            "search-required is on. First: ",
            call_for(Search(domain.id, cost), turn.name),
        )
