"""Orders as forms to fill in, and the typed order that a filled form gives.

Forms are drawn from the verbs' declarations, so every game has them. A player's forms hold only
what that player may give. The DM's hold every order and option.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from inspect import cleandoc
from typing import Any, Literal

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.goods import COPPER
from ...core.basics.page import Block, Line, Readable
from ...core.basics.text import unknown
from ...core.contract.fields import Field, bind, fields_of, with_names
from ...core.contract.orders import Order, Permission
from ...core.contract.values import Choice, Goods, Money, Ref, Switch, Value, Whole, Wholes
from ...core.contract.view import View
from ...core.language.sentences import label_of
from ...core.language.syntax import options_of
from ...core.language.wording import help_in_words, in_words
from ...core.model.names import NATION, SETTLEMENT, kind_of
from ...core.parts.homebrew.state import definitions
from ...core.stock.protocol import stock_of

FormAnswers = Mapping[str, str | Sequence[str]]
"""A form's answers by each question's name. Any answer at all ticks a "flag"."""
Kind = Literal["self", "choice", "flag", "number", "goods", "text"]
_EXAMPLES = {Money: "5 gp 2 sp", Wholes: "1, 2", Goods: "3 silk, 2 salt"}


class Question(Struct, kw_only=True):
    """One field of an order, and how a form asks for it.

    If `kind` is "self", the form need not show it: the only answer is the nation's own name.
    """

    name: str
    label: str
    help: str
    kind: Kind
    required: bool
    many: bool
    own: list[str] = []
    """If the answer names a place or an army, the choices that are the player's own."""
    choices: list[str] = []
    """For "goods", the kinds that can be counted. For "text", only suggestions."""
    example: str = ""
    """An example answer. A "goods" question has one only if it takes goods beyond its `choices`."""
    least: int | None = None
    most: int | None = None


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


class Forms(Readable):
    forms: list[Form]
    options: list[Question] = []
    """For the DM, the options that every order takes, named as `Campaign.record` names them."""

    def page(self) -> list[Block]:
        return [Line(f"{form.verb}: {form.summary}") for form in self.forms]


def forms(view: View[Any], nation: str | None) -> Forms:
    """The forms of a nation's player, or with None the DM's.

    A player's `view` must hold no other nation's state, since a game may offer as choices
    whatever any nation holds.
    """
    if nation and view.ruleset.has_fallen(view.nation(nation)):
        return Forms([])
    found, asker = [], _Asker(view, nation)
    for group, order in _orders(view, nation):
        paragraphs = cleandoc(order.__doc__ or "").split("\n\n")
        whole = [" ".join(paragraph.split()) for paragraph in paragraphs]
        summary, *details = help_in_words(order) if nation else whole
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
        return Forms(found)
    common = (f._replace(name=f.option.replace("-", "_")) for f in options_of(Order).values())
    return Forms(found, [asker.ask(field, None) for field in common])


def fill(view: View[Any], nation: str | None, verb: str, answers: FormAnswers) -> Order:
    """The typed order that answers to one of `forms(view, nation)` give."""
    orders = {order.verb: order for _, order in _orders(view, nation)}
    if verb not in orders:
        raise unknown("order that a player may give" if nation else "order", verb, orders)
    return filled_order(orders[verb], _fields(orders[verb], nation), answers, view)


def filled_order(
    order: type[Order], fields: Iterable[Field], answers: FormAnswers, view: View[Any]
) -> Order:
    """Read the answers to those fields. The order names things as a program would, not by id."""
    typed = {}
    for field in fields:
        given = answers.get(field.name, ())
        each = [given] if isinstance(given, str) else given
        if words := [" ".join(word.strip().splitlines()) for word in each if word.strip()]:
            typed[field.name] = words
        elif field.required:
            raise Refused(
                f"“{label_of(field.option or field.name)}” needs an answer.",
                kind="incomplete",
                facts={"verb": order.verb, "field": field.name},
            )
    bound = bind(order, typed, view)
    assert isinstance(bound, Order)
    return with_names(bound, view.name)


def _orders(view: View[Any], nation: str | None) -> Iterator[tuple[str, type[Order]]]:
    """The orders that a player, or the DM, may give, each with the heading that it is under."""
    for group, commands in view.game.groups(view.world.addons).items():
        for command in commands:
            if issubclass(command, Order) and (command.permission or not nation):
                yield group, command


def _fields(order: type[Order], nation: str | None) -> list[Field]:
    """The fields that a player, or the DM, may fill in. Arguments come before options."""
    withheld = order.permission.dm_only if nation and order.permission else ()
    offered = (field for field in fields_of(order) if field.name not in withheld)
    return sorted(offered, key=lambda field: bool(field.option))


class _Asker:
    """Makes each field's question, with the choices open to one nation, or with None to the DM."""

    def __init__(self, view: View[Any], nation: str | None) -> None:
        self._view, self._nation = view, nation or ""
        self._places = view.facts(nation) if nation else {}

    def ask(self, field: Field, permission: Permission | None) -> Question:
        spec, value = field.spec, field.spec.value
        help = in_words(spec.message, self._view) if self._nation else spec.help
        question = Question(
            name=field.name,
            label=label_of(field.option or field.name),
            help=help.removesuffix(" Repeatable."),
            kind="text",
            required=field.required,
            many=spec.many,
        )
        if value is None:
            question.kind = "flag"
        elif isinstance(value, Ref) and permission:
            self._name_things(question, value, permission)
        elif isinstance(value, Ref | Choice | Switch):
            question.kind = "choice"
            offered = list(value.choices(self._view))
            question.choices = ["on", "off"] if isinstance(value, Switch) else offered
        elif isinstance(value, Whole) and not spec.many:
            question.kind, question.least, question.most = "number", value.least, value.most
        elif isinstance(value, Goods) and not spec.many:
            question.kind, question.choices = "goods", self._goods(value)
            question.example = _EXAMPLES[Goods] if self._reads(value, _EXAMPLES[Goods]) else ""
        else:
            question.choices = list(value.choices(self._view))
            question.example = next((e for k, e in _EXAMPLES.items() if isinstance(value, k)), "")
        return question

    def _name_things(self, question: Question, value: Ref, permission: Permission) -> None:
        """Offer a player the things that a field can name, with their own listed apart."""
        view, own_name = self._view, self._view.name(self._nation)
        own = [view.name(thing) for thing in view.world.things if self._is_own(thing, value)]
        if not own and SETTLEMENT in value.kinds and value.kinds[0] == SETTLEMENT:
            own = [own_name]  # in a game without settlements, the nation is the place
        question.kind, question.own = "choice", list(dict.fromkeys(own))
        if question.name == permission.actor:
            if question.own == [own_name] and question.required:
                question.kind = "self"
            return
        theirs = {own_name, *own}
        question.choices = [name for name in value.choices(view) if name not in theirs]
        if question.name in permission.consent and question.own == [own_name]:
            question.own = []

    def _is_own(self, thing: str, value: Ref) -> bool:
        view, kind = self._view, kind_of(thing)
        if view.holder(thing) != self._nation or not view.name.can_name(thing):
            return False
        if kind == SETTLEMENT and thing not in self._places:
            return False  # it was destroyed
        return kind in (value.kinds or (NATION, kind))

    def _goods(self, value: Goods) -> list[str]:
        view = self._view
        nations = [self._nation] if self._nation else view.world.nations
        places = [view.ruleset.capital(view, view.nation(n)) or n for n in nations]
        held = [
            quantity
            for quantity in view.quantities()
            if any(
                stock_of(view.ruleset).held(view, place, quantity) is not None for place in places
            )
        ]
        held += (good for good in definitions(view, "good") if good not in held)
        kinds = ("gp" if good == COPPER else good for good in held)
        return [kind for kind in kinds if self._reads(value, f"1 {kind}")]

    def _reads(self, value: Value[Any], text: str) -> bool:
        try:
            value.read(text, self._view)
        except Refused:
            return False
        return True
