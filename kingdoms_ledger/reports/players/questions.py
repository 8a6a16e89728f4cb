"""How a form asks for each field of an order, and which choices it offers."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct

from ...core.basics.errors import Refused
from ...core.basics.goods import COPPER
from ...core.contract.fields import Field
from ...core.contract.orders import Permission
from ...core.contract.values import Choice, Goods, Money, Ref, Switch, Value, Whole, Wholes
from ...core.contract.view import View
from ...core.language.sentences import field_label
from ...core.language.wording import in_words
from ...core.model.names import NATION, SETTLEMENT, kind_of
from ...core.parts.homebrew.state import definitions
from ...core.parts.ruling import ExactValues
from ...core.parts.treaties.goods import AnyGoods
from ...core.stock.amounts import AmountsOf
from ...core.stock.protocol import stock_of

Kind = Literal["self", "choice", "flag", "number", "goods", "text"]
_EXAMPLES = {Money: "5 gp 2 sp", Wholes: "1, 2", Goods: "3 silk, 2 salt"}
_COINS = ("gp", "sp", "cp")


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
    """An example answer. A "goods" or "choice" question has one only if it also takes free text."""
    least: int | None = None
    """For "goods", it is 0 if a count of 0 means something other than no answer."""
    most: int | None = None
    notes: dict[str, str] = {}
    """A few words to show beside some of the choices, such as a price."""
    not_now: list[str] = []
    """The choices that would be refused today, however the rest of the form is filled in."""
    coins: list[str] = []
    """If the answer is money, the coins that may follow its number."""

    def has_no_answer(self) -> bool:
        """Whether it asks for a choice from an empty list."""
        is_list = self.kind == "choice" or (self.kind == "goods" and not self.example)
        return is_list and not (self.own or self.choices)


class Asker:
    """Makes each field's question, with the choices open to one nation, or with None to the DM."""

    def __init__(self, view: View[Any], nation: str | None) -> None:
        self._view, self._nation = view, nation or ""
        self._places = view.facts(nation) if nation else {}

    def ask(self, field: Field, permission: Permission | None) -> Question:
        spec, value = field.spec, field.spec.value
        help = in_words(spec.message, self._view) if self._nation else spec.help
        question = Question(
            name=field.name,
            label=field_label(field),
            help=help.removesuffix(" Repeatable."),
            kind="text",
            required=field.required,
            many=spec.many,
        )
        offered = spec.offers(self._view, self._nation) if spec.offers and self._nation else None
        if value is None:
            question.kind = "flag"
        elif isinstance(value, Ref) and permission:
            self._name_things(question, value, permission, offered)
        elif offered is not None:
            self._offer(question, value, offered)
        else:
            self._by_type(question, value)
        if spec.zero and question.kind == "goods":
            question.least = 0
        if isinstance(offered, Mapping):
            question.notes = {choice: note for choice, note in offered.items() if note}
        return question

    def _offer(self, question: Question, value: Value[Any], offered: Iterable[str]) -> None:
        """Ask for one of the answers that the field itself lists."""
        question.kind = "goods" if isinstance(value, Goods) else "choice"
        question.choices = list(dict.fromkeys(offered))
        if isinstance(value, Wholes):
            # Ticks cannot give an order, so the numbers may also be typed.
            question.many, question.example = True, "2, 1"

    def _by_type(self, question: Question, value: Value[Any]) -> None:
        if isinstance(value, Ref | Choice | Switch):
            question.kind = "choice"
            offered = list(value.choices(self._view))
            question.choices = ["on", "off"] if isinstance(value, Switch) else offered
        elif isinstance(value, Whole) and not question.many:
            question.kind, question.least, question.most = "number", value.least, value.most
        elif isinstance(value, AmountsOf | ExactValues):
            # These take any quantity, with dice or a sign, so boxes for counts cannot hold them.
            size = "d6" if isinstance(value, AmountsOf) else "0"
            amounts = zip(("10", size), self._goods, strict=False)
            question.example = ", ".join(map(" ".join, amounts))
        elif isinstance(value, Goods) and not question.many:
            question.kind = "goods"
            question.choices = [kind for kind in self._goods if self._reads(value, f"1 {kind}")]
            # A game's own field may take goods that its stock does not list.
            is_unlisted = not (question.choices or (self._nation and isinstance(value, AnyGoods)))
            takes_more = self._reads(value, _EXAMPLES[Goods]) or is_unlisted
            question.example = _EXAMPLES[Goods] if takes_more else ""
        else:
            question.choices = list(value.choices(self._view))
            question.example = next((e for k, e in _EXAMPLES.items() if isinstance(value, k)), "")
            if self._reads(value, "5 gp") and not self._reads(value, "5"):
                question.coins = list(_COINS)

    def _name_things(
        self, question: Question, value: Ref, permission: Permission, offered: Iterable[str] | None
    ) -> None:
        """Offer a player the things that a field can name, with their own listed apart."""
        view, own_name = self._view, self._view.name(self._nation)
        own = [view.name(thing) for thing in view.world.things if self._is_own(thing, value)]
        if not own and value.kinds[:1] == (SETTLEMENT,):
            own = [own_name]  # in a game without settlements, the nation is the place
        if offered is not None:
            names = list(dict.fromkeys(offered))
            own = [name for name in names if name in (own_name, *own)]
            others = [name for name in names if name not in own]
        else:
            others = [name for name in self._others(value) if name not in (own_name, *own)]
        question.kind, question.own = "choice", list(dict.fromkeys(own))
        if question.name == permission.actor:
            if question.own == [own_name] and question.required:
                question.kind = "self"
            return
        question.choices = others
        if question.name in permission.consent and question.own == [own_name]:
            question.own = []

    def _others(self, value: Ref) -> Iterable[str]:
        """What the field can name abroad. A settlement of the player's that is gone is left out."""
        view = self._view
        for name in value.choices(view):
            things = (thing for thing in view.name.find(name) if thing in view.world.things)
            if any(view.holder(thing) != self._nation for thing in things):
                yield name

    def _is_own(self, thing: str, value: Ref) -> bool:
        view, kind = self._view, kind_of(thing)
        if view.holder(thing) != self._nation or not view.name.can_name(thing):
            return False
        if kind == SETTLEMENT and thing not in self._places:
            return False  # it was destroyed
        return kind in (value.kinds or (NATION, kind))

    @cached_property
    def _goods(self) -> list[str]:
        """The goods that get a box. With no nation to ask about, amounts are typed instead."""
        view, stock = self._view, stock_of(self._view.ruleset)
        nations = map(view.nation, [self._nation] if self._nation else view.world.nations)
        standing = [nation for nation in nations if not view.ruleset.has_fallen(nation)]
        if not standing:
            return []
        places = [view.ruleset.capital(view, nation) or nation.id for nation in standing]
        held = [
            quantity
            for quantity in view.quantities()
            if any(stock.held(view, place, quantity) is not None for place in places)
        ]
        held += (good for good in definitions(view, "good") if good not in held)
        return ["gp" if good == COPPER else good for good in held]

    def _reads(self, value: Value[Any], text: str) -> bool:
        try:
            value.read(text, self._view)
        except Refused:
            return False
        return True
