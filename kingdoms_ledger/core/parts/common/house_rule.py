"""Changing a house rule."""

from collections.abc import Iterable
from typing import Annotated, Any

from ...basics.errors import Refused
from ...basics.text import slug, unknown
from ...contract.fields import Arg
from ...contract.orders import Order
from ...contract.turn import Turn
from ...contract.values import TEXT, Value
from ...contract.view import View
from ...model.world import HouseRuleSet, Setting


class _RuleName(Value[str]):
    metavar = "NAME"

    def read(self, text: str, view: View[Any]) -> str:
        known = list(self.choices(view))
        if slug(text) not in known:
            raise unknown("house rule", text, known)
        return slug(text)

    def choices(self, view: View[Any]) -> Iterable[str]:
        return (rule.name for part in view.parts() for rule in part.house_rules)


class SetHouseRule(Order):
    """Change a house rule from this entry on. The past is untouched.

    "rules house-rules" lists them. To change one retroactively, insert this order.
    """

    verb = "house-rule"
    example = "house-rule NAME VALUE"
    by_player = False

    name: Annotated[str, Arg(_RuleName())]
    value: Annotated[str, Arg(TEXT, "VALUE")]

    def carry_out(self, turn: Turn[Any]) -> None:
        name = _RuleName().read(self.name, turn)
        rule = next(r for part in turn.parts() for r in part.house_rules if r.name == name)
        try:
            value = rule.value.write(rule.read(self.value, turn), turn.name)
        except Refused as refusal:
            raise Refused(f"{name}: {refusal} Its default is {rule.default}.") from None
        turn.emit("", HouseRuleSet(name, Setting(value, turn.source)))
