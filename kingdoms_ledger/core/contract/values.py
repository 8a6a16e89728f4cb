"""The kinds of value that an order's fields and house rules take, such as a number or a nation.

Each kind reads what a person types, writes a value back as text, and may offer choices.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from ..basics import limits
from ..basics.errors import Refused
from ..basics.goods import goods_text, money_text, parse_goods, parse_money
from ..basics.messages import Placeholder
from ..basics.text import checked_name, checked_text, excerpt, loose, normalise, slug, unknown
from ..model.names import NATION as NATION_KIND
from ..model.names import SETTLEMENT, kind_of
from .view import View

T = TypeVar("T")


class Value(Generic[T]):
    """The base class of field types, which read typed text as a value and write it back.

    `metavar` is the placeholder that help shows for the field, such as "N".
    """

    metavar = "VALUE"

    def read(self, text: str, view: View[Any]) -> T:
        """The value that the text means. Raise Refused if it means none."""
        raise NotImplementedError

    def write(self, value: T, name: Callable[[str], str]) -> str:
        """Text that `read` turns into this value again. `name` gives the name of an id."""
        return str(value)

    def choices(self, view: View[Any]) -> Iterable[str]:
        """The words to offer for a field of this type, in tab completion and in forms."""
        return ()


class Text(Value[str]):
    """A field type for any text that is not empty.

    `check` is given the text, and either returns it, perhaps tidied, or raises Refused.
    """

    def __init__(self, metavar: str, check: Callable[[str], str]) -> None:
        self.metavar = metavar
        self._check = check

    def read(self, text: str, view: View[Any]) -> str:
        if not text.strip():
            raise Refused(Placeholder(self.metavar), " cannot be empty.", kind="incomplete")
        return self._check(text)


class Whole(Value[int]):
    """A field type for a whole number from `least` to `most`."""

    metavar = "N"

    def __init__(self, least: int = 0, most: int = limits.AMOUNT) -> None:
        self.least, self.most = least, most

    def read(self, text: str, view: View[Any]) -> int:
        digits = normalise(text[:40]).replace("−", "-").replace("–", "-")
        if re.fullmatch(r"[-+]?(\d{1,20}|\d{1,3}(,\d{3})+)", digits):
            number = int(digits.replace(",", ""))
            if self.least <= number <= self.most:
                return number
        raise Refused(
            f"{excerpt(text)} is not a whole number from {self.least:,} to {self.most:,}."
        )


class Wholes(Value[tuple[int, ...]]):
    """A field type for a list of whole numbers, such as "3,5".

    If `count` is given, there must be exactly that many.
    """

    def __init__(self, least: int = 0, most: int = limits.AMOUNT, count: int = 0) -> None:
        self._each, self._count = Whole(least, most), count
        self.metavar = ",".join("N" * count) or "N,N"

    def read(self, text: str, view: View[Any]) -> tuple[int, ...]:
        parts = checked_text(text).replace(",", " ").split()
        if not parts or (self._count and len(parts) != self._count):
            wanted = self._count or "one or more"
            raise Refused(f"Give {wanted} numbers parted by commas, not {excerpt(text)}.")
        return tuple(self._each.read(part, view) for part in parts)

    def write(self, value: tuple[int, ...], name: Callable[[str], str]) -> str:
        return ",".join(map(str, value))


class Choice(Value[str]):
    """A field type for one name from a fixed list, in any case, singular or plural.

    `what` is the noun that error messages use for such a name, such as "biome". `also` maps other
    spellings to names in the list, such as "wood" to "lumber".
    """

    def __init__(self, what: str, names: Iterable[str], also: Mapping[str, str] | None = None):
        self.what, self.names = what, tuple(names)
        self.metavar = slug(what).upper()
        self._also = also or {}
        self._spellings: dict[str, str] = {}

    def match(self, text: str) -> str | None:
        """The name in the list that the text means, or None."""
        if not self._spellings:
            pairs = (*self._also.items(), *((name, name) for name in self.names))
            self._spellings = {slug(other).replace("-", ""): name for other, name in pairs}
        word, known = slug(text[: limits.TEXT]).replace("-", ""), self._spellings
        return known.get(word) or known.get(word.removesuffix("s")) or known.get(word + "s")

    def read(self, text: str, view: View[Any]) -> str:
        if found := self.match(text):
            return found
        raise unknown(self.what, text, self.names)

    def choices(self, view: View[Any]) -> Iterable[str]:
        return self.names


class Switch(Value[bool]):
    """A field type that reads "on" or "yes" as True, and "off" or "no" as False."""

    metavar = "on|off"
    _WORDS = Choice("setting", ("on", "off"), {"yes": "on", "no": "off"})

    def read(self, text: str, view: View[Any]) -> bool:
        return self._WORDS.read(text, view) == "on"

    def write(self, value: bool, name: Callable[[str], str]) -> str:
        return "on" if value else "off"


class Goods(Value[dict[str, int]]):
    """A field type for amounts of goods, such as "3 lumber, 2 stone".

    Without `kinds`, any word names a good.
    """

    metavar = "GOODS"

    def __init__(self, kinds: Choice | None = None) -> None:
        self._kinds = kinds

    def kind(self, word: str, view: View[Any]) -> str:
        return self._kinds.read(word, view) if self._kinds else checked_name(word)

    def read(self, text: str, view: View[Any]) -> dict[str, int]:
        goods: dict[str, int] = {}
        for word, amount in parse_goods(text).items():
            kind = self.kind(word, view)
            goods[kind] = goods.get(kind, 0) + amount
        return goods

    def write(self, value: dict[str, int], name: Callable[[str], str]) -> str:
        return goods_text(value)


class Money(Value[int]):
    """A field type for a sum of coins, such as "5 gp 2 sp". The value is in copper."""

    metavar = "MONEY"

    def read(self, text: str, view: View[Any]) -> int:
        return parse_money(text)

    def write(self, value: int, name: Callable[[str], str]) -> str:
        return money_text(value)


class Ref(Value[str]):
    """A field type that reads the name of a thing, such as a nation or an army, as its id.

    `kinds` are the kinds of thing that the field accepts. If none is given, it accepts any. If two
    things share the name, the kind that is listed first wins. If the field accepts a settlement, a
    nation's name means its capital. `what` is the noun that error messages use for such a thing.
    """

    def __init__(self, what: str, *kinds: str) -> None:
        self.what, self.kinds = what, kinds
        self.metavar = slug(what).upper()

    def read(self, text: str, view: View[Any]) -> str:
        bearers = {kind_of(thing): thing for thing in view.name.find(text[: limits.TEXT])}
        for kind in self.kinds or bearers:
            if thing := bearers.get(kind):
                view.require(thing)
                return view.place(text) if kind == SETTLEMENT else thing
        if SETTLEMENT in self.kinds and NATION_KIND in bearers:
            view.require(bearers[NATION_KIND])
            return view.place(text)
        refusal = unknown(self.what, text, self.choices(view))
        for kind, thing in bearers.items():
            if thing in view.world.things:
                owner = view.name(view.holder(thing))
                whose = "" if kind == NATION_KIND or not view.dm else f" of {owner}"
                other = f"{view.name(thing)} is the {kind}{whose}. "
                raise Refused(other, refusal.message, wraps=refusal)
        raise refusal

    def with_accents(self, text: str, view: View[Any]) -> str:
        """Return the known name that `text` spells without its accents: "José" for "Jose".

        Return `text` unchanged if it is already a name, or if no name or several names fit.
        """
        if len(text) > limits.NAME or view.name.find(text):
            return text
        alike = [name for name in self.choices(view) if loose(name) == loose(text)]
        return alike[0] if len(alike) == 1 else text

    def write(self, value: str, name: Callable[[str], str]) -> str:
        return name(value)

    def choices(self, view: View[Any]) -> Sequence[str]:
        kinds = {*self.kinds, NATION_KIND} if SETTLEMENT in self.kinds else self.kinds
        things = (thing for thing in view.world.things if not kinds or kind_of(thing) in kinds)
        return list(dict.fromkeys(map(view.name, filter(view.name.can_name, things))))


TEXT = Text("TEXT", checked_text)
NAME = Text("NAME", checked_name)
WORD = Text("WORD", lambda text: slug(checked_name(text)))
SWITCH = Switch()
MONEY = Money()
NATION = Ref("nation", NATION_KIND)
PLACE = Ref("place", SETTLEMENT)
