"""The page on which the DM gives an order, by its form or as a typed line.

Recording an order, replacing one and inserting one all use it. In its address, `verb` chooses a
form, and `line` fills one in. With neither, the page lists the forms under a box for a typed line.
"""

from functools import cached_property

from flask import request
from werkzeug.datastructures import MultiDict

from ..core.basics.page import Block
from ..core.basics.text import unknown
from ..core.contract.orders import Order
from ..core.parts.calendar import Advance
from ..core.parts.ruling import Rule
from ..reports.dm.order_forms import OrderDraft
from ..reports.players.forms import Form, Forms
from ..reports.telling.entries import EntryDie
from ..web.answers import controls_for, linked_controls, posted_draft
from .pages import campaign, page, typed
from .results import InWords
from .words import blocks_for_desk, help_for_desk

_DIE = "die-"


class OrderForm:
    """The order form as one visit to a page sees it.

    For a correction, `month` or `before` says when the order is given. `line` is the order that the
    form starts with, unless the address has one.
    """

    def __init__(self, *, month: int | None = None, before: int | None = None, line: str = ""):
        self._month, self._before = month, before
        self.line = request.args.get("line") or line
        self.forms = forms_in_words(month, before)
        if (month, before) != (None, None):
            self.forms.forms = [form for form in self.forms.forms if form.verb != Advance.verb]

    @cached_property
    def _draft(self) -> OrderDraft | None:
        return campaign().drafts([self.line])[0]

    @cached_property
    def form(self) -> Form | None:
        """The form that is shown, or None on the page for a typed line."""
        by_verb = {form.verb: form for form in self.forms.forms}
        if verb := request.args.get("verb"):
            if verb not in by_verb:
                raise unknown("order", verb, by_verb)
            return by_verb[verb]
        if "typed" in request.args or not self._draft:
            return None
        return by_verb.get(self._draft.verb)

    def what_can_be_ruled(self) -> list[Block]:
        """On the form for a ruling, the rules' page on what it can give and take."""
        if not (self.form and self.form.verb == Rule.verb):
            return []
        return blocks_for_desk(campaign().rules("quantities").topics["quantities"])

    def order(self) -> Order | str:
        """The order that was posted."""
        if self.form is None:
            return typed("line").strip()
        answers = posted_draft(self.form).answers
        return campaign().fill(self.form.verb, answers, month=self._month, before=self._before)

    def draw(self, template: str, preview: InWords | None, **context: object) -> str:
        given = request.form or self._controls()
        rolled = [die for entry in preview.entries for die in entry.dice] if preview else []
        return page(
            template,
            giving=self,
            given=given,
            preview=preview,
            dice=_dice_boxes(rolled, given),
            nations=next(q.choices for q in self.forms.options if q.name == "known_to"),
            **context,
        )

    def _controls(self) -> MultiDict[str, str]:
        form, draft = self.form, self._draft
        if form is None:
            return MultiDict({"line": self.line})
        if draft is None or draft.verb != form.verb:
            return linked_controls(form)
        given = controls_for(form, draft.answers)
        given["why"] = draft.why
        if "line" in request.args:  # an entry that is replaced keeps its own secrecy and dice
            given["secret"] = "on" if draft.secret else ""
            given.update(("known-to", nation) for nation in draft.known_to)
            for purpose, _, faces in (each.rpartition("=") for each in draft.dice):
                given[_DIE + purpose] = faces
        return given


def forms_in_words(month: int | None = None, before: int | None = None) -> Forms:
    """The DM's forms, with help that names boxes instead of flags."""
    forms = campaign().forms(month=month, before=before)
    for form in (*forms.forms, *forms.queries):
        form.summary, *form.details = map(help_for_desk, (form.summary, *form.details))
        # Of two fields that share a flag, the parser fills the later one, and so does the form.
        form.questions = list({question.label: question for question in form.questions}.values())
        for question in form.questions:
            question.help = help_for_desk(question.help)
    return forms


def posted_faces() -> list[str]:
    """The faces that were typed into the form's boxes for dice, as PURPOSE=FACES."""
    boxes = (name for name in request.form if name.startswith(_DIE))
    faces = {name.removeprefix(_DIE): typed(name).replace(",", " ").split() for name in boxes}
    return [f"{purpose}={','.join(each)}" for purpose, each in faces.items() if each]


def _dice_boxes(rolled: list[EntryDie], given: MultiDict[str, str]) -> dict[str, str]:
    """The name and the label of a box for each kind of die, and for any that already has faces."""
    boxes = {
        name: name.removeprefix(_DIE) for name in given if name.startswith(_DIE) and given[name]
    }
    for die in rolled:
        count = sum(each.purpose == die.purpose for each in rolled)
        boxes[_DIE + die.purpose] = f"{die.words} ({count if count > 1 else ''}d{die.sides})"
    return boxes
