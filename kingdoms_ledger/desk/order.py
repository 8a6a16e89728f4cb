"""Any order or ruling, previewed before it is recorded, and the game's own questions."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ..core.basics.errors import Refused
from ..core.basics.text import unknown
from ..web.answers import controls_for, posted_draft
from .actions import preview_then_confirm, refused
from .offers import offer
from .order_form import OrderForm, forms_in_words, posted_faces
from .pages import campaign, link, page, typed
from .results import InWords

routes = Blueprint("order", __name__)


@routes.route("/order", methods=["GET", "POST"])
def order() -> ResponseReturnValue:
    giving = OrderForm()
    line = typed("line").strip() or giving.line

    def draw(preview: InWords | None = None) -> str:
        # A line that is refused may be easier to finish in its form, or may belong to another page.
        is_stuck = typed("line") and not preview and "\n" not in line
        return giving.draw("order/new.html", preview, instead=is_stuck and offer(line))

    if "\n" not in line and line.partition(" ")[0] in (q.verb for q in giving.forms.queries):
        return redirect(link("ask", line=line), 303)
    if request.method != "POST":
        return draw()
    return preview_then_confirm(lambda dry_run: _record(giving, dry_run), then="order", again=draw)


def _record(giving: OrderForm, dry_run: bool) -> InWords:
    given, why, faces = giving.order(), typed("why"), posted_faces()
    secret, known_to = bool(typed("secret")), request.form.getlist("known-to")
    if isinstance(given, str) and "\n" in given:
        if faces:
            raise Refused("Dice go with a single order. Empty those boxes, or give one line.")
        ran = campaign().run(given, why=why, secret=secret, known_to=known_to, dry_run=dry_run)
        return InWords(ran)
    return InWords(
        campaign().record(
            given, why=why, dice=faces, secret=secret, known_to=known_to, dry_run=dry_run
        )
    )


@routes.route("/ask", methods=["GET", "POST"])
def ask() -> ResponseReturnValue:
    """A question's form and its answer. Given a `line`, the form is filled in and answered."""
    line = request.args.get("line", "").strip()
    verb = request.args.get("verb") or line.partition(" ")[0]
    forms = {form.verb: form for form in forms_in_words().queries}
    if not (form := forms.get(verb)):
        raise unknown("question", verb, forms)
    (draft,) = campaign().drafts([line])
    given = request.form or controls_for(form, draft.answers if draft else {})
    answer, status = None, 200
    try:
        if request.method == "POST":
            answer = campaign().ask(campaign().fill_query(verb, posted_draft(form).answers))
        elif line or not form.questions:
            answer = campaign().ask(line or verb)
    except Refused as refusal:
        status = refused(refusal)
    return page("order/ask.html", form=form, given=given, answer=answer), status
