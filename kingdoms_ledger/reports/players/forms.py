"""A player's orders as forms to fill in. They come from the verbs' declarations, for any game."""

from collections.abc import Iterator, Mapping, Sequence
from inspect import cleandoc
from typing import Any, Literal

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.goods import COPPER
from ...core.basics.page import Block, Line, Readable
from ...core.basics.text import checked_text, unknown
from ...core.contract.fields import Field, bind, fields_of
from ...core.contract.orders import Order, Permission
from ...core.contract.values import Choice, Goods, Money, Ref, Switch, Value, Whole, Wholes
from ...core.contract.view import View
from ...core.language.syntax import order_text
from ...core.model.names import NATION, SETTLEMENT, kind_of
from ...core.parts.homebrew.state import definitions

Kind = Literal["self", "choice", "flag", "number", "goods", "text"]
_EXAMPLES = {Money: "5 gp 2 sp", Wholes: "1, 2", Goods: "3 silk, 2 salt"}


class Question(Struct, kw_only=True):
    """One field of an order. A "self" is always the nation's own name, its one choice."""

    name: str
    label: str
    help: str
    kind: Kind
    required: bool
    many: bool
    own: list[str] = []
    """The nation's own places or armies, where it names a thing."""
    choices: list[str] = []
    """For "goods", the kinds that can be counted. For "text", only suggestions."""
    example: str = ""
    """Of what to type. "goods" has one only if it takes more than its `choices`."""
    least: int | None = None
    most: int | None = None


class Form(Struct):
    verb: str
    group: str
    summary: str
    details: list[str]
    example: str
    questions: list[Question]
    needs_consent: bool


class Forms(Readable):
    forms: list[Form]

    def page(self) -> list[Block]:
        return [Line(f"{form.verb}: {form.summary}") for form in self.forms]


def players_verbs(view: View[Any]) -> Iterator[tuple[str, type[Order], Permission]]:
    """Each with its heading."""
    for group, commands in view.game.groups(view.world.addons).items():
        for command in commands:
            if issubclass(command, Order) and command.permission:
                yield group, command, command.permission


def players_fields(order: type[Order], permission: Permission) -> list[Field]:
    """Arguments first, as they are typed."""
    theirs = (field for field in fields_of(order) if field.name not in permission.dm_only)
    return sorted(theirs, key=lambda field: bool(field.flag))


def forms(view: View[Any], nation: str) -> Forms:
    """`view` must hold no other nation's state, since a game may offer what any nation holds."""
    if view.ruleset.has_fallen(view.nation(nation)):
        return Forms([])
    found, asker = [], _Asker(view, nation)
    for group, order, permission in players_verbs(view):
        paragraphs = cleandoc(order.__doc__ or "").split("\n\n")
        summary, *details = (" ".join(paragraph.split()) for paragraph in paragraphs)
        questions = [asker.ask(field, permission) for field in players_fields(order, permission)]
        binds = bool(permission.consent)
        found.append(Form(order.verb, group, summary, details, order.example, questions, binds))
    return Forms(found)


def compose(
    view: View[Any],
    nation: str,
    verb: str,
    answers: Mapping[str, Sequence[str]],
    why: str,
    private: bool,
) -> str:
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


class _Asker:
    def __init__(self, view: View[Any], nation: str) -> None:
        self._view, self._nation = view, nation
        self._places = view.facts(nation)

    def ask(self, field: Field, permission: Permission) -> Question:
        spec, value = field.spec, field.spec.value
        label = (field.flag or field.name).replace("_", " ").replace("-", " ").strip()
        question = Question(
            name=field.name,
            label=label.capitalize(),
            help=spec.help.removesuffix(" Repeatable."),
            kind="text",
            required=field.required,
            many=spec.many,
        )
        if value is None:
            question.kind = "flag"
        elif isinstance(value, Ref):
            self._name_things(question, value, permission)
        elif isinstance(value, Choice | Switch):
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
        place = view.ruleset.capital(view, view.nation(self._nation)) or self._nation
        held = [q for q in view.quantities() if view.ruleset.held_at(view, place, q) is not None]
        held += (good for good in definitions(view, "good") if good not in held)
        kinds = ("gp" if good == COPPER else good for good in held)
        return [kind for kind in kinds if self._reads(value, f"1 {kind}")]

    def _reads(self, value: Value[Any], text: str) -> bool:
        try:
            value.read(text, self._view)
        except Refused:
            return False
        return True
