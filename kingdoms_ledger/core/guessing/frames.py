"""An order's declared words and its fields' types, put in the form that the search uses."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from ..contract.fields import Field, fields_of
from ..contract.orders import Order, Permission
from ..contract.phrasing import Cue, Phrasing
from ..contract.standard import PREFIX
from ..contract.values import Choice, Goods, Ref, Text, Value, Whole
from ..model.names import NATION
from .thesaurus import phrases
from .tokens import key_of

Keys = frozenset[tuple[str, ...]]
COUNT = "count"
"""The field that takes how many are wanted. Without one, the order is repeated."""
GIVE, GET = "give", "get"
"""An order with fields of both these names is a deal, which can be told from either side."""


@dataclass(frozen=True, eq=False)
class Slot:
    """One field that a player may fill."""

    field: Field
    cue: Cue
    before: Keys
    after: Keys
    side: str
    is_actor: bool

    @property
    def name(self) -> str:
        return self.field.name

    @property
    def value(self) -> Value[Any] | None:
        return self.field.spec.value

    @property
    def needs_cue(self) -> bool:
        """An option that may be left out is filled only when the words around it call for it."""
        return bool(self.field.option) and not (self.field.required or self.cue.tells)


@dataclass(frozen=True, eq=False)
class Frame:
    """One way to ask for one order."""

    order: type[Order]
    phrasing: Phrasing
    slots: tuple[Slot, ...]
    is_deal: bool

    @property
    def has_nation_as_actor(self) -> bool:
        actors = (slot.value for slot in self.slots if slot.is_actor)
        return all(isinstance(value, Ref) and NATION in value.kinds for value in actors)

    @cached_property
    def telling_kinds(self) -> frozenset[str]:
        """The kinds of mark that could fill one of its telling fields."""
        values = (slot.value for slot in self.slots if slot.cue.tells and not slot.cue.only)
        return frozenset(kind for value in values for kind in _kinds_of_mark(value))

    @cached_property
    def count_before(self) -> Keys:
        return _keys(self.phrasing.cues.get(COUNT, Cue()).before)

    @cached_property
    def count_after(self) -> Keys:
        return _keys(self.phrasing.cues.get(COUNT, Cue()).after)


def _kinds_of_mark(value: Value[Any] | None) -> tuple[str, ...]:
    if isinstance(value, Ref):
        return ("thing",)
    if isinstance(value, Choice):
        return ("term",)
    if isinstance(value, Goods | Whole):
        return ("good",)
    return () if isinstance(value, Text) else ("term", "thing", "good")


@cache
def frames_of(order: type[Order]) -> tuple[Frame, ...]:
    if not (permission := order.permission):
        return ()
    fields = [field for field in fields_of(order) if field.name not in permission.dm_only]
    is_deal = {GIVE, GET} <= {field.name for field in fields}
    return tuple(
        Frame(
            order, each, tuple(_slot(field, each, permission, is_deal) for field in fields), is_deal
        )
        for each in _declared(order) or [_from_the_verb(order, fields)]
    )


def _declared(order: type[Order]) -> list[Phrasing]:
    """They are found by their type, so a plug-in may use any name for anything."""
    for base in order.__mro__:
        values = (v if isinstance(v, tuple) else (v,) for v in vars(base).values())
        if found := [each for value in values for each in value if isinstance(each, Phrasing)]:
            return found
        if not vars(base).get("verb", PREFIX).startswith(PREFIX):
            break  # the words of a base class are for another verb
    return []


def _from_the_verb(order: type[Order], fields: list[Field]) -> Phrasing:
    first, _, rest = order.verb.partition("-")
    kinds = [f.name for f in fields if f.required and isinstance(f.spec.value, Choice)]
    cues = {name: Cue(tells=True) for name in kinds}
    if rest:
        return Phrasing(f"{first} {rest}", f"~{first}", rest, cues)
    return Phrasing(f"~{first}", cues=cues)


def _slot(field: Field, phrasing: Phrasing, permission: Permission, is_deal: bool) -> Slot:
    cue = phrasing.cues.get(field.name) or (_deal_cue(field, permission) if is_deal else Cue())
    is_actor = field.name == permission.actor
    is_foreign = field.name in (*permission.consent, permission.takes)
    side = cue.side or ("own" if is_actor else "foreign" if is_foreign else "any")
    label = (field.option or field.name).replace("_", " ")
    before = cue.before or (f"{label}, in, at" if is_actor else label)
    after = cue.after or ("" if cue.before else label)
    return Slot(field, cue, _keys(before), _keys(after), side, is_actor)


def _deal_cue(field: Field, permission: Permission) -> Cue:
    if field.name == permission.actor:
        return Cue(before="from, in, at, out of")
    if field.name in permission.consent:
        return Cue(before="to, with, from")
    return Cue(tells=field.name in (GIVE, GET))


def _keys(words: str) -> Keys:
    return frozenset(map(key_of, phrases(words)))
