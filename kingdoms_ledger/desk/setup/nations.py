"""Founding nations, and saying who plays each."""

import json
from typing import NamedTuple

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ... import catalogue
from ...core.basics.text import unknown
from ...core.contract.adoption import adoption_of
from ...core.contract.standard import PREFIX
from ...reports.dm.recorded import Recorded
from ...reports.formats import render
from ...reports.players.forms import Form
from ...web.answers import posted_draft
from ..actions import press, preview_then_confirm
from ..pages import campaign, typed
from .steps import standard_form, step_page

routes = Blueprint("nations", __name__)
_CHANGES = {
    "player": ("player", {}),
    "npc": ("npc", {}),
    "not-npc": ("npc", {"off": "on"}),
    "pause": ("pause", {}),
    "resume": ("resume", {}),
}
"""Each button's order, with the answers that the button itself gives."""


class NationRow(NamedTuple):
    name: str
    player: str
    is_npc: bool
    is_paused: bool


@routes.get("/nations")
def nations(preview: Recorded | None = None) -> str:
    rows = list(map(_row, campaign().overview().nations))
    return step_page("nations", rows=rows, form=_founding_form(), preview=preview)


@routes.post("/nations")
def found() -> ResponseReturnValue:
    def command(dry_run: bool) -> Recorded:
        if (form := _founding_form()) is None:
            raise unknown("order", "found", ())
        order = campaign().fill(form.verb, posted_draft(form).answers)
        return campaign().record(order, why=typed("why"), dry_run=dry_run)

    return preview_then_confirm(command, then="nations", again=nations)


@routes.post("/nation-player")
def change() -> ResponseReturnValue:
    def command() -> Recorded:
        if typed("change") not in _CHANGES:
            raise unknown("change", typed("change"), _CHANGES)
        held, (verb, given) = campaign(), _CHANGES[typed("change")]
        answers = {"nation": typed("nation"), "name": typed("player"), **given}
        return held.record(held.fill(standard_form(held.forms(), verb).verb, answers))

    return press(command, then="nations", again=nations)


def _founding_form() -> Form | None:
    verb = adoption_of(catalogue.ruleset(campaign().overview().rules)).verb
    return next((form for form in campaign().forms().forms if form.verb == verb), None)


def _row(nation: str) -> NationRow:
    sheet = json.loads(render(campaign().sheet(nation, dm=True), "json"))
    player, npc, paused = (sheet.get(PREFIX + k, sheet.get(k)) for k in ("player", "npc", "paused"))
    return NationRow(nation, str(player or ""), bool(npc), bool(paused))
