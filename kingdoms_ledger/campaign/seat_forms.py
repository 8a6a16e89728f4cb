"""Giving an order without knowing its syntax: the forms, and the line that a filled one makes."""

from collections.abc import Mapping, Sequence

from ..core.basics.errors import Refused
from ..core.basics.text import checked_text, unknown
from ..core.contract.fields import bind
from ..core.language.syntax import order_text
from ..reports.players.forms import Forms, players_fields, players_verbs
from ..reports.players.forms import forms as forms_page
from ..reports.verbs import own_view
from .seat_holder import HasSeat, seated


def forms(self: HasSeat) -> Forms:
    """The orders that this player may give, each with its questions and the nation's choices."""
    with seated(self) as reader:
        view = own_view(reader.view(reader.point.aggregates), reader.nation)
        return forms_page(view, reader.nation)


def compose(
    self: HasSeat,
    verb: str,
    answers: Mapping[str, Sequence[str]],
    *,
    why: str = "",
    private: bool = False,
) -> str:
    """The line to `submit` for a form's answers, by each question's name. It sends nothing.

    A `private` order is known only to this nation and to those that must agree to it.
    """
    with seated(self) as reader:
        view, nation = own_view(reader.view(reader.point.aggregates), reader.nation), reader.nation
        verbs = {order.verb: (order, permission) for _, order, permission in players_verbs(view)}
        if verb not in verbs:
            raise unknown("order that a player may give", verb, verbs)
        command, permission = verbs[verb]
        typed = {}
        for field in players_fields(command, permission):
            if words := [word.strip() for word in answers.get(field.name, ()) if word.strip()]:
                typed[field.name] = words
            elif field.required:
                raise Refused(f'"{field.flag.lstrip("-") or field.name}" needs an answer.')
        order = bind(command, typed, view)
        known_to = [nation, *permission.consenting(order, view, nation)] if private else []
        return order_text(order, view.name, checked_text(why).strip(), known_to=known_to)
