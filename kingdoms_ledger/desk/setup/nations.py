"""Founding nations, and saying who plays each."""

import json
from typing import NamedTuple

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ... import catalogue
from ...core.basics.text import unknown
from ...core.contract.adoption import adoption_of
from ...core.contract.standard import PREFIX
from ...reports.formats import render
from ...reports.players.forms import Form
from ...web.answers import posted_draft
from ..actions import press, preview_then_confirm
from ..order_form import forms_in_words
from ..pages import campaign, typed
from ..results import InWords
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


def nation_rows() -> list[NationRow]:
    return list(map(_row, campaign().overview().nations))


@routes.get("/nations")
def nations(preview: InWords | None = None) -> str:
    return step_page("nations", rows=nation_rows(), form=_founding_form(), preview=preview)


@routes.post("/nations")
def found() -> ResponseReturnValue:
    def command(dry_run: bool) -> InWords:
        if (form := _founding_form()) is None:
            raise unknown("order", "found", ())
        order = campaign().fill(form.verb, posted_draft(form).answers)
        return InWords(campaign().record(order, why=typed("why"), dry_run=dry_run))

    return preview_then_confirm(command, then="nations", again=nations)


@routes.post("/nation-player")
def change() -> ResponseReturnValue:
    def command() -> InWords:
        if typed("change") not in _CHANGES:
            raise unknown("change", typed("change"), _CHANGES)
        held, (verb, given) = campaign(), _CHANGES[typed("change")]
        answers = {"nation": typed("nation"), "name": typed("player"), **given}
        return InWords(held.record(held.fill(standard_form(held.forms(), verb).verb, answers)))

    return press(command, then="nations", again=nations)


def _founding_form() -> Form | None:
    verb = adoption_of(catalogue.ruleset(campaign().overview().rules)).verb
    return next((form for form in forms_in_words().forms if form.verb == verb), None)


def _row(nation: str) -> NationRow:
    sheet = json.loads(render(campaign().sheet(nation, dm=True), "json"))
    player, npc, paused = (sheet.get(PREFIX + k, sheet.get(k)) for k in ("player", "npc", "paused"))
    return NationRow(nation, str(player or ""), bool(npc), bool(paused))
