"""The game's house rules in one form, and its add-ons."""

from typing import NamedTuple

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...core.basics.command_line import spell
from ...core.basics.errors import Refused
from ...core.basics.messages import Call
from ...core.basics.page import Table
from ...core.parts.calendar import Enable
from ...core.parts.common_orders import SetHouseRule
from ..actions import press, preview_then_confirm
from ..pages import campaign, typed
from ..results import InWords
from ..words import blocks_for_desk
from .starting import addons
from .steps import standard_form, step_page

routes = Blueprint("house_rules", __name__)


class RuleRow(NamedTuple):
    name: str
    value: str
    meaning: str


@routes.get("/house-rules")
def house_rules(preview: InWords | None = None) -> str:
    return step_page("house-rules", rules=_rules(), addons=addons(), preview=preview)


@routes.post("/house-rules")
def change() -> ResponseReturnValue:
    def command(dry_run: bool) -> InWords:
        held = campaign()
        verb = standard_form(held.forms(), SetHouseRule.verb).verb
        # A box counts only if the DM changed it, so an old page takes back no later change.
        names = (rule.name for rule in _rules() if f"rule-{rule.name}" in request.form)
        values = {name: " ".join(typed(f"rule-{name}").split()) for name in names}
        changed = {name: value for name, value in values.items() if value != typed(f"was-{name}")}
        if not changed:
            raise Refused("Every rule is as it was. Change one, and then press Preview.")
        for name, value in changed.items():
            if not value:
                raise Refused(f"The rule {name} needs a value.", kind="incomplete")
            # Tried alone first, since a refusal from `run` speaks of lines in a file.
            held.record(held.fill(verb, {"name": name, "value": value}), dry_run=True)
        lines = (spell(Call(verb, pair)) for pair in changed.items())
        return InWords(held.run("\n".join(lines), dry_run=dry_run))

    return preview_then_confirm(command, then="house-rules", again=house_rules)


@routes.post("/add-on")
def enable() -> ResponseReturnValue:
    return press(
        lambda: InWords(campaign().record(Enable(typed("addon")))),
        then="house-rules",
        again=house_rules,
    )


def _rules() -> list[RuleRow]:
    (table,) = blocks_for_desk(campaign().rules("house-rules").topics["house-rules"])
    assert isinstance(table, Table)
    return [RuleRow(*map(str, row)) for row in table.rows]
