"""When orders are due, and whether the clock then closes the month."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...core.parts.deadline import WEEKDAYS, SetDeadline
from ..actions import press, preview_then_confirm
from ..pages import campaign, typed
from ..results import InWords
from .steps import standard_form, step_page

routes = Blueprint("deadline", __name__)


@routes.get("/deadline")
def deadline(preview: InWords | None = None) -> str:
    held = campaign()
    form = standard_form(held.forms(), SetDeadline.verb)
    zones = next(question.choices for question in form.questions if question.name == "zone")
    return step_page("deadline", clock=held.clock(), zones=zones, days=WEEKDAYS, preview=preview)


@routes.post("/deadline")
def set_deadline() -> ResponseReturnValue:
    answers = {name: typed(name) for name in ("time", "zone", "auto")}
    answers["days"] = ",".join(request.form.getlist("day"))
    return preview_then_confirm(
        lambda dry_run: _record(answers, dry_run), then="deadline", again=deadline
    )


@routes.post("/no-deadline")
def end_deadline() -> ResponseReturnValue:
    return press(lambda: _record({"time": "off"}), then="deadline", again=deadline)


def _record(answers: dict[str, str], dry_run: bool = False) -> InWords:
    held = campaign()
    verb = standard_form(held.forms(), SetDeadline.verb).verb
    return InWords(held.record(held.fill(verb, answers), dry_run=dry_run))
