"""A guess in words, and as forms that open filled in."""

from typing import Any

from ...core.basics import limits
from ...core.basics.text import slug
from ...core.contract.fields import fields_of
from ...core.contract.orders import Order
from ...core.contract.view import View
from ...core.language.sentences import (
    bundle_sentences,
    draft_sentence,
    field_label,
    label_of,
    request_sentence,
)
from ...ledger.requests.guesses import AnswerStep, GuessStep, RequestGuess
from ...ledger.requests.rehearsal import order_of
from .drafts import Draft, SuggestedOrder, draft_of_request, draft_of_typed

_ANSWERS = {
    "agree": "Agree to this offer:",
    "decline": "Decline this offer:",
    "withdraw": "Withdraw request {number}:",
}


def guess_sentence(guess: RequestGuess, view: View[Any], sender: str) -> str | None:
    """A whole guess, as the reader of `view` is told it."""
    told = [_step_sentence(step, guess, view, sender) for step in guess.steps]
    if told and guess.left_out:
        told.append(f"These words were left out: “{guess.left_out}”")
    return " ".join(told) or None


def question_about(guess: RequestGuess) -> str | None:
    """For an order that lacks something, what it says so far and what it lacks."""
    if not (lacking := guess.unfinished):
        return None
    field = next(each for each in fields_of(lacking.order) if each.name == lacking.ask)
    so_far = draft_sentence(lacking.order, lacking.typed)
    return f"{so_far} “{field_label(field)}” needs an answer."


def guess_forms(guess: RequestGuess, view: View[Any], sender: str) -> list[SuggestedOrder]:
    """A filled form for each step that a form can hold, or for the order that lacks something."""
    if (lacking := guess.unfinished) and (draft := draft_of_typed(lacking.order, lacking.typed)):
        draft.private, draft.when_able, draft.ask = lacking.secret, lacking.when_able, lacking.ask
        return [SuggestedOrder(draft_sentence(lacking.order, lacking.typed), draft)]
    found = []
    for index, step in enumerate(guess.steps):
        if draft := _form_for(step, guess.ahead or view):
            draft.step = index
            found.append(SuggestedOrder(_step_sentence(step, guess, view, sender), draft))
    return found


def empty_form_for(text: str, view: View[Any]) -> list[SuggestedOrder]:
    """For a message that was not understood, the form of the verb that it starts with."""
    words = f"{slug(text[: limits.NAME])}-"
    return [
        SuggestedOrder(label_of(verb), Draft(verb))
        for verb, order in view.game.verbs(view.world.addons).items()
        if words.startswith(f"{verb}-") and issubclass(order, Order) and order.permission
    ]


def _form_for(step: GuessStep, view: View[Any]) -> Draft | None:
    return None if isinstance(step, AnswerStep) else draft_of_request(step.request, view)


def _step_sentence(step: GuessStep, guess: RequestGuess, view: View[Any], sender: str) -> str:
    def name(thing: str) -> str:
        return (view if thing in view.world.things else guess.ahead or view).name(thing)

    if isinstance(step, AnswerStep):
        if not (target := step.target):
            return "Tell the DM that this is all for the month."
        terms = bundle_sentences(target.orders, view, target.sender, name)
        lead = _ANSWERS[step.verb].format(number=target.number)
        return " ".join([lead, *terms]) if terms else f"{lead.removesuffix(':')}."
    choices = [choice.parts for choice in step.request.choices]
    told = [bundle_sentences([order_of(p, view) for p in c], view, sender, name) for c in choices]
    secret = any(part.known_to for choice in choices for part in choice)
    return request_sentence(told, secret=secret, when_able=step.request.when_able)
