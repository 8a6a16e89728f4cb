"""Paying for things. Only upkeep, attacks and rulings can run a treasury into debt."""

from typing import Any

from ...core import COPPER, MONEY, Refused, Turn, Value, View, money_text, shortfall
from .events.money import WrittenOff
from .house_rules import DEBT
from .state import Domain


class _Price(Value[int]):
    metavar = MONEY.metavar
    write = staticmethod(MONEY.write)

    def read(self, text: str, view: View[Any]) -> int:
        if price := MONEY.read(text, view):
            return price
        raise Refused('A cost must be above 0, such as "5,000 gp".')


PRICE = _Price()


def require_money(turn: Turn[Domain], domain: Domain, price: int, doing: str) -> None:
    if price and price > domain.treasury:
        has = "has" if domain.treasury >= 0 else "owes"
        raise shortfall(
            turn.name(domain.id),
            {COPPER: price},
            {COPPER: domain.treasury},
            f"{turn.name(domain.id)} cannot {doing}: it needs {money_text(price)} and {has} "
            f"{money_text(abs(domain.treasury))}. It must raise "
            f"{money_text(price - domain.treasury)} first, by tax, trade or a ruling.",
        )


def write_off(turn: Turn[Domain], domain: Domain) -> None:
    if domain.treasury < 0 and not turn.rule(DEBT):
        turn.emit(domain, WrittenOff(-domain.treasury))
