"""The DM's own goods, buildings and tables. A table is pasted as text, and no file is read."""

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from ...core.basics.errors import Refused
from ...core.basics.text import unknown
from ...core.contract.standard import PREFIX
from ...web.answers import posted_draft
from ..actions import preview_then_confirm
from ..order_form import forms_in_words
from ..pages import campaign, link, typed
from ..results import InWords
from .steps import standard_form, step_page

routes = Blueprint("homebrew", __name__)
_QUESTIONS = {
    "good": ("name", "text"),
    "building": ("name", "cost", "upkeep", "yields", "gives", "text"),
    "table": ("name", "die", "every", "text"),
}
"""The fields of the order `define` that each kind of thing takes."""


@routes.get("/homebrew")
def homebrew(preview: InWords | None = None) -> str:
    held, kind = campaign(), _kind()
    asked = {each.name: each for each in standard_form(forms_in_words(), "define").questions}
    topics = held.rules().topics
    return step_page(
        "homebrew",
        kinds=list(_QUESTIONS),
        kind=kind,
        questions=[asked[name] for name in _QUESTIONS[kind]],
        defined=topics.get(f"{PREFIX}homebrew", topics.get("homebrew", [])),
        orders="\n".join(held.definitions().orders),
        preview=preview,
        table_warnings=g.get("table_warnings", []),
    )


@routes.post("/homebrew")
def define() -> ResponseReturnValue:
    def command(dry_run: bool) -> InWords:
        held = campaign()
        form = standard_form(held.forms(), "define")
        answers = {**posted_draft(form).answers, "kind": [kind]}
        if kind == "table":
            if not typed("rows").strip():
                raise Refused("Paste the table's rows.", kind="incomplete")
            table = held.read_table(typed("rows"), die=typed("q-die").strip())
            answers |= {"die": [table.die], "row": table.rows}
            g.table_warnings = table.warnings
        order = held.fill(form.verb, answers)
        return InWords(held.record(order, secret=bool(typed("secret")), dry_run=dry_run))

    kind = _kind()
    return preview_then_confirm(command, then=link("homebrew", kind=kind), again=homebrew)


def _kind() -> str:
    if (kind := request.args.get("kind", "good")) not in _QUESTIONS:
        raise unknown("kind of homebrew", kind, _QUESTIONS)
    return kind
