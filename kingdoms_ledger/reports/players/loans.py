"""The treaty's form can make a loan: a trade at once, plus the treaty that pays it back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ...core.contract.fields import fields_of
from ...core.contract.orders import Order
from ...core.contract.values import Ref
from ...core.contract.view import View
from ...core.model.names import SETTLEMENT
from .questions import Question

TRADE_FIELDS = {"lend": "give", "borrow": "get"}
"""Each of a loan's questions, and the field of the trade that it answers."""
_HELP = {
    "lend": "You hand this over at once. Put their repayments under “Get”.",
    "borrow": "You receive this at once. Put your repayments under “Give”.",
}


def trade_order(view: View[Any]) -> type[Order] | None:
    """The game's trade, if it has one that gives and gets goods with another nation's consent."""
    trade = view.game.verbs(view.world.addons).get("trade")
    if trade and issubclass(trade, Order) and trade.permission and trade.permission.consent:
        fields = {field.name for field in fields_of(trade)}
        return trade if fields >= {*TRADE_FIELDS.values()} else None
    return None


def questions(of_trade: Iterable[Question]) -> list[Question]:
    asked = {question.name: question for question in of_trade}
    return [
        replace(asked[field], name=name, label=name.capitalize(), help=_HELP[name])
        for name, field in TRADE_FIELDS.items()
        if field in asked and not asked[field].has_no_answer()
    ]


def trade_answers(
    trade: type[Order], treaty: Mapping[str, str | Sequence[str]], view: View[Any]
) -> dict[str, str | Sequence[str]]:
    """The trade's answers, from a treaty form's. There are none unless it lends or borrows."""
    goods = {field: treaty.get(name, "") for name, field in TRADE_FIELDS.items()}
    if not (trade.permission and any("".join(words).strip() for words in goods.values())):
        return {}
    values = {field.name: field.spec.value for field in fields_of(trade)}
    sides = {trade.permission.actor: "place", trade.permission.consent[0]: "partner"}
    for field, side in sides.items():
        name, value = "".join(treaty.get(side, "")), values[field]
        takes_places = isinstance(value, Ref) and SETTLEMENT in value.kinds
        place = "" if takes_places else view.place(name)
        goods[field] = view.name(view.holder(place)) if place else name
    return goods
