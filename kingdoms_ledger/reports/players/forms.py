"""Orders as forms to fill in, and the typed order that a filled form gives.

Forms are drawn from the verbs' declarations, so every game has them. A player's forms hold only
what that player may give. The DM's hold every order and option.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from inspect import cleandoc
from typing import Any

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.page import Block, Line, Readable
from ...core.basics.text import unknown
from ...core.contract.declarations import Command
from ...core.contract.fields import Field, Typed, bind, fields_of, unbind, with_names
from ...core.contract.orders import Order, Query
from ...core.contract.values import Ref, Wholes
from ...core.contract.view import View
from ...core.language.sentences import field_label
from ...core.language.syntax import options_of
from ...core.language.wording import help_in_words
from ...core.parts.homebrew.table_rows import TABLE_FILE
from ...core.parts.treaties.orders import MakeTreaty
from . import loans
from .questions import Asker
from .questions import Question as Question

FormAnswers = Mapping[str, str | Sequence[str]]
"""A form's answers by each question's name. Any answer at all ticks a "flag"."""


class Form(Struct):
    """One order. `group` is the heading to list it under, and `example` is a sample line."""

    verb: str
    group: str
    summary: str
    details: list[str]
    example: str
    questions: list[Question]
    needs_consent: bool
    """Whether another nation may have to agree when a player sends it."""
    needs_reason: bool = False
    closed: str = ""
    """If the player has nothing that a required question could name, a sentence that says so."""
    can_forecast: bool = False
    """Whether a forecast can try the order. It cannot if the order may involve another nation."""
    loan: list[Question] = []
    """On a treaty's form, the goods that change hands at once. `Seat.submit_form` reads them."""


class Forms(Readable):
    forms: list[Form]
    options: list[Question] = []
    """For the DM, the options that every order takes, named as `Campaign.record` names them."""
    queries: list[Form] = []
    """For the DM, a form for each of the game's own questions, which `Campaign.ask` answers."""

    def page(self) -> list[Block]:
        return [Line(f"{form.verb}: {form.summary}") for form in self.forms]


def forms(view: View[Any], nation: str | None) -> Forms:
    """The forms of a nation's player, or with None the DM's.

    A player's `view` must hold no other nation's state, since a game may offer as choices
    whatever any nation holds.
    """
    if nation and view.ruleset.has_fallen(view.nation(nation)):
        return Forms([])
    found, asker = [], Asker(view, nation)
    for group, order in _orders(view, nation):
        summary, *details = help_in_words(order) if nation else _paragraphs(order)
        permission = order.permission if nation else None
        form = Form(
            verb=order.verb,
            group=group,
            summary=summary,
            details=details,
            example=order.example,
            questions=[asker.ask(field, permission) for field in _fields(order, nation)],
            needs_consent=bool(permission and permission.consent),
            needs_reason=order.needs_reason,
        )
        found.append(form)
    if nation:
        for form in found:
            _finish(form, found, view)
        return Forms(found)
    common = (f._replace(name=f.option.replace("-", "_")) for f in options_of(Order).values())
    return Forms(found, [asker.ask(field, None) for field in common], [*_queries(view, asker)])


def _queries(view: View[Any], asker: Asker) -> Iterator[Form]:
    for group, commands in view.game.groups(view.world.addons).items():
        for query in (command for command in commands if issubclass(command, Query)):
            summary, *details = _paragraphs(query)
            questions = [asker.ask(field, None) for field in fields_of(query)]
            yield Form(query.verb, group, summary, details, query.example, questions, False)


def _paragraphs(command: type[Command]) -> list[str]:
    return [" ".join(each.split()) for each in cleandoc(command.__doc__ or "").split("\n\n")]


def _finish(form: Form, every: Sequence[Form], view: View[Any]) -> None:
    """Add what only a player's form has."""
    if any(each.required and each.has_no_answer() for each in form.questions):
        form.closed = "There is nothing that you could give this order for yet."
    order = view.game.verbs(view.world.addons)[form.verb]
    if order is loans.trade_order(view) and not loans.questions(form.questions):
        form.closed = "This game has no goods to trade."
    naming = {field.name for field in fields_of(order) if isinstance(field.spec.value, Ref)}
    abroad = any(each.choices for each in form.questions if each.name in naming)
    form.can_forecast = not (form.needs_consent or abroad)
    if issubclass(order, MakeTreaty) and (trade := loans.trade_order(view)):
        form.loan = loans.questions(next(f for f in every if f.verb == trade.verb).questions)


def fill(
    view: View[Any],
    nation: str | None,
    verb: str,
    answers: FormAnswers,
    ahead: View[Any] | None = None,
) -> Order:
    """The typed order that answers to one of `forms` give. `ahead` is as for `bind`."""
    orders = {order.verb: order for _, order in _orders(view, nation)}
    if verb not in orders:
        raise unknown("order that a player may give" if nation else "order", verb, orders)
    return filled_order(orders[verb], _fields(orders[verb], nation), answers, view, ahead)


def filled_order(
    order: type[Order],
    fields: Iterable[Field],
    answers: FormAnswers,
    view: View[Any],
    ahead: View[Any] | None = None,
) -> Order:
    """Read the answers to those fields. The order names things as a program would, not by id."""
    bound = bind(order, typed_answers(order, fields, answers), view, ahead)
    assert isinstance(bound, Order)
    return with_names(bound, (ahead or view).name)


def typed_answers(order: type[Command], fields: Iterable[Field], answers: FormAnswers) -> Typed:
    """The words that the answers give each field. A required field must have some."""
    typed = {}
    for field in fields:
        given = answers.get(field.name, ())
        each = [given] if isinstance(given, str) else given
        if words := [" ".join(word.strip().splitlines()) for word in each if word.strip()]:
            typed[field.name] = (
                [",".join(words)]
                if isinstance(field.spec.value, Wholes) and not field.spec.many
                else words
            )
        elif field.required:
            raise Refused(
                f"“{field_label(field)}” needs an answer.",
                kind="incomplete",
                facts={"verb": order.verb, "field": field.name},
            )
    return typed


def _orders(view: View[Any], nation: str | None) -> Iterator[tuple[str, type[Order]]]:
    """The orders that a player, or the DM, may give, each with the heading that it is under."""
    for group, commands in view.game.groups(view.world.addons).items():
        for command in commands:
            if issubclass(command, Order) and (command.permission or not nation):
                yield group, command


def _fields(order: type[Order], nation: str | None) -> list[Field]:
    """The fields that a player, or the DM, may fill in. Arguments come before options."""
    withheld = order.permission.dm_only if nation and order.permission else ()
    # A form reads no file. Its page gives pasted text to `Campaign.read_table` instead.
    asked = (field for field in fields_of(order) if field.spec.value is not TABLE_FILE)
    offered = (field for field in asked if field.name not in withheld)
    return sorted(offered, key=lambda field: bool(field.option))


def bound_order(order: Order, view: View[Any], ahead: View[Any]) -> Order:
    """An order that names things as `fill` does, with their ids instead, for a rehearsal."""
    bound = bind(type(order), unbind(order), view, ahead)
    assert isinstance(bound, Order)
    return bound
