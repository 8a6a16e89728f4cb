"""Changing a guess in a box that is already filled in.

A guess of one order opens as that order's form, and an unfinished order as its one open question.
Any other guess opens as the player's own words, to be said another way. A box's id holds the
request's number and mark, so it outlives a restart and refuses if the guess has changed.
"""

from collections.abc import Mapping

from discord import TextStyle, ui

from ..campaign.gate import Player
from ..campaign.seat import Seat
from ..core.basics.errors import Refused
from ..reports.players.requests import Request, Requests

_MOST_FIELDS = 5
_LONGEST_LABEL = 45
_LONGEST_HINT = 100


def box_for(seat: Seat, request: Request, shown: str, key: int) -> ui.Modal:
    forms, title = seat.changes(request.number, shown=shown), f"Request {request.number}"
    address = f"{request.number}:{shown}:{key}"
    if len(forms) == 1 and len(request.guess) <= 1:
        draft = forms[0].draft
        form, answers = seat.form(draft.verb), draft.answers
        typable = [q for q in (*form.questions, *form.loan) if q.kind not in ("self", "flag")]
        if draft.ask:
            unanswered = (q for q in typable if q.name not in answers)
            typable = [q for q in unanswered if q.required or q.name == draft.ask]
        needed = [q for q in typable if q.required or q.name in (*answers, draft.ask)]
        spare = [q for q in typable if q not in needed and not q.has_no_answer()]
        if 0 < len(needed) <= _MOST_FIELDS:
            box = ui.Modal(title=title, custom_id=f"form:{address}")
            for each in [*needed, *spare][:_MOST_FIELDS]:
                given = ("\n" if each.many else ", ").join(answers.get(each.name, ()))
                hint = ", ".join([*each.own, *each.choices]) or each.example
                required = each.required or each.name == draft.ask
                box.add_item(_field(each.name, each.label, given, hint, required, each.many))
            return box
    box = ui.Modal(title=title, custom_id=f"reword:{address}")
    return box.add_item(_field("text", "Say it another way", request.text, "", True, True))


def _field(
    name: str, label: str, given: str, hint: str, required: bool, is_long: bool
) -> ui.Label[ui.Modal]:
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=name,
        style=TextStyle.paragraph if is_long else TextStyle.short,
        default=given[: Player.CHARACTERS] or None,
        placeholder=hint[:_LONGEST_HINT] or None,
        required=required,
        max_length=Player.CHARACTERS,
    )
    return ui.Label(text=label[:_LONGEST_LABEL], component=field)


def send_box(seat: Seat, custom_id: str, values: Mapping[str, str]) -> Requests:
    """Send what was typed in a box. The box's id is the key, so a second sending adds nothing."""
    kind, *address = custom_id.split(":")
    if kind == "orders":
        return seat.submit(values["text"], key=custom_id)
    number, shown = int(address[0]), address[1]
    if kind == "reword":
        return seat.submit(values["text"], key=custom_id, instead_of=number, shown=shown)
    if not (forms := seat.changes(number, shown=shown)):
        raise Refused(f"Request {number} has no guess to change.")
    draft = forms[0].draft
    draft.answers = {**draft.answers, **{name: text.splitlines() for name, text in values.items()}}
    return seat.submit_form(draft, key=custom_id, check=False)
