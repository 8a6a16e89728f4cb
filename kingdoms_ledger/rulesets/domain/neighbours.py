"""Trade and battle between domains."""

from collections.abc import Callable
from typing import Annotated

from ...core import (
    COPPER,
    MONEY,
    NATION,
    SETTLEMENT,
    TEXT,
    Arg,
    Choice,
    Cue,
    Defined,
    ForDM,
    Goods,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    Value,
    View,
    Whole,
    exchange,
    goods_text,
    joined,
    require_stock,
    warn_if_allied,
)
from .checks import BONUS, throw
from .events.checks import BattleFought
from .events.land import BorderMoved
from .events.properties import PropertyGained, PropertyLost
from .house_rules import BATTLE_TIE
from .properties import PROPERTY, property_of
from .state import Domain
from .tables import MOST_HEXES
from .treasury import require_money

_GOOD = Defined("good", Choice("good", (COPPER,)))
Payment = int | dict[str, int]
"""Copper, or goods that the DM defined, with or without money."""


class _PaymentValue(Value[Payment]):
    metavar = "MONEY"

    def read(self, text: str, view: View[Domain]) -> Payment:
        try:
            return MONEY.read(text, view)
        except Refused:
            if not any(word != COPPER for word in _GOOD.choices(view)):
                raise
        return Goods(_GOOD).read(text, view)

    def write(self, value: Payment, name: Callable[[str], str]) -> str:
        return goods_text(_goods(value))


def _goods(payment: Payment) -> dict[str, int]:
    return payment if isinstance(payment, dict) else {COPPER: payment} if payment else {}


def _require(turn: Turn[Domain], giver: Domain, payment: Payment, taker: str) -> None:
    goods = dict(_goods(payment))
    require_money(turn, giver, goods.pop(COPPER, 0), f"pay {turn.name(taker)}")
    require_stock(turn, giver.id, goods)


def _hand_over(
    turn: Turn[Domain], giver: Domain, taker: Domain, payment: Payment, places: list[str]
) -> None:
    if payment:
        exchange(turn, giver.id, taker.id, _goods(payment), {})
    for place in dict.fromkeys(places):
        held = giver.properties[place]
        turn.emit(giver, PropertyLost(place, taker.id))
        turn.transfer(place, taker.id)
        turn.emit(
            taker, PropertyGained(place, held.kind, held.days_left, held.days_traded, giver.id)
        )


def cede_settlement(turn: Turn[Domain], settlement: str, nation: str) -> None:
    giver = turn.nation(settlement)
    property_of(turn, giver, settlement)
    _hand_over(turn, giver, turn.nation(nation), 0, [settlement])


def _two_domains(turn: Turn[Domain], one: str, other: str, doing: str) -> tuple[Domain, Domain]:
    if one == other:
        raise Refused(f"{turn.name(one)} cannot {doing} itself. Name another domain.")
    return turn.nation(one), turn.nation(other)


def _own_properties(view: View[Domain], nation: str) -> list[str]:
    return [view.name(place) for place in view.nation(nation).properties]


def _foreign_properties(view: View[Domain], nation: str) -> list[str]:
    places = (thing for thing in view.world.things if thing.startswith(f"{SETTLEMENT}:"))
    return [view.name(p) for p in places if view.holder(p) != nation and view.name.is_known(p)]


class Trade(Order):
    """Trade money and property between two domains.

    A property passes as it stands: half built, or on whatever day of trading.
    """

    verb = "trade"
    example = 'trade Avalon Karrak --give "3,000 gp" --get-property "The Green Man"'
    sentence = Sentence(
        "[offer {partner:you} {give}[ and {give_property}]|"
        "offer {partner:you} {give_property}|"
        "offer {partner:you} nothing][ for {get}[ and {get_property}]| for {get_property}|"
        " as a gift]"
    )
    permission = Permission("nation", consent=["partner"])
    phrasing = Phrasing(
        "~trade",
        "~receive, propose, make, do",
        "~deal",
        {
            "give_property": Cue(side="own", tells=True),
            "get_property": Cue(side="foreign", tells=True),
        },
        extras="inn, property, deed",
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    partner: Annotated[str, Arg(NATION, "PARTNER")]
    give: Annotated[
        Payment,
        Opt(
            _PaymentValue(),
            ForDM("What the first domain pays, in money or goods.", "What you pay."),
        ),
    ] = 0
    get: Annotated[
        Payment, Opt(_PaymentValue(), ForDM("What the first domain is paid.", "What you are paid."))
    ] = 0
    give_property: Annotated[
        tuple[str, ...],
        Opt(PROPERTY, "One that it gives. Repeatable.", many=True, offers=_own_properties),
    ] = ()
    get_property: Annotated[
        tuple[str, ...],
        Opt(PROPERTY, "One that it gets. Repeatable.", many=True, offers=_foreign_properties),
    ] = ()

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, partner = _two_domains(turn, self.nation, self.partner, "trade with")
        self._require_something()
        sides = (
            (domain, partner, self.give, self.give_property),
            (partner, domain, self.get, self.get_property),
        )
        # Both sides are judged first, so that neither can pay with what it is about to get.
        for giver, taker, money, places in sides:
            _require(turn, giver, money, taker.id)
            for place in places:
                property_of(turn, giver, place)
        for giver, taker, money, places in sides:
            _hand_over(turn, giver, taker, money, list(places))

    def _require_something(self) -> None:
        if not (self.give or self.get or self.give_property or self.get_property):
            options = map(Option, ("give", "get", "give-property", "get-property"))
            raise Refused("A trade needs ", joined(options, "or"), ".", kind="incomplete")

    def own_side(self, turn: Turn[Domain]) -> None:
        self._require_something()
        domain = turn.nation(self.nation)
        _require(turn, domain, self.give, self.partner)
        for place in self.give_property:
            property_of(turn, domain, place)
        if self.give or self.get:
            exchange(turn, domain.id, "", _goods(self.give), _goods(self.get))


class Battle(Order):
    """One domain attacks another. Each rolls 2d10 (purpose NATION.check), and the higher wins.

    The DM names the stakes. The winner takes them from the loser, as far as the loser has them.
    """

    verb = "battle"
    example = 'battle Avalon Karrak --bonus 2 --hexes 1 --money "500 gp"'
    sentence = Sentence(
        "attack {foe:you}[, with {money} at stake][, with {hexes:hex/hexes} at stake][, "
        "with {property} at stake][, for these stakes: {stakes}][. "
        "The attacker's bonus is {bonus}][. The defender's bonus is {foe_bonus}]"
    )
    permission = Permission(
        "nation", dm_only=["bonus", "foe_bonus", "money", "hexes", "property", "stakes"]
    )
    phrasing = Phrasing(
        "~attack, march on, march against, declare war, ride on",
        cues={"foe": Cue(before="on, against, with, upon", side="foreign")},
        extras="~troops",
        drastic=True,
    )

    nation: Annotated[str, Arg(NATION)]
    foe: Annotated[str, Arg(NATION, "FOE")]
    bonus: Annotated[int, Opt(BONUS, "The attacker's bonus.")] = 0
    foe_bonus: Annotated[int, Opt(BONUS, "The defender's bonus.")] = 0
    money: Annotated[int, Opt(MONEY, "Money at stake.")] = 0
    hexes: Annotated[int, Opt(Whole(0, MOST_HEXES), "Hexes at stake.")] = 0
    property: Annotated[
        tuple[str, ...], Opt(PROPERTY, "Either side's property at stake. Repeatable.", many=True)
    ] = ()
    stakes: Annotated[str, Opt(TEXT, "Anything else at stake, in words for all to read.")] = ""

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, foe = _two_domains(turn, self.nation, self.foe, "fight")
        for place in self.property:
            property_of(turn, domain if place in domain.properties else foe, place)
        warn_if_allied(turn, domain.id, foe.id)
        attack = throw(turn, domain.id, self.verb, self.bonus)
        defence = throw(turn, foe.id, self.verb, self.foe_bonus)
        winner, loser = (domain, foe) if attack.total > defence.total else (foe, domain)
        drawn = attack.total == defence.total and turn.rule(BATTLE_TIE) == "draw"
        victor = "" if drawn else winner.id
        for side in (domain, foe):
            turn.emit(side, BattleFought(domain.id, foe.id, attack, defence, victor, self.stakes))
        if not drawn:
            self._take_stakes(turn, winner, loser)

    def _take_stakes(self, turn: Turn[Domain], winner: Domain, loser: Domain) -> None:
        if hexes := min(self.hexes, loser.hexes, MOST_HEXES - winner.hexes):
            turn.emit(loser, BorderMoved(-hexes))
            turn.emit(winner, BorderMoved(hexes))
        places = [place for place in self.property if place in loser.properties]
        _hand_over(turn, loser, winner, min(self.money, max(loser.treasury, 0)), places)
