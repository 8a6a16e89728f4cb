"""How orders name what the DM has defined."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ...basics import limits
from ...basics.errors import Refused
from ...basics.messages import Call
from ...basics.text import slug, unknown
from ...contract.values import Choice
from ...contract.view import View
from .state import Definition, Inventions, Kind, _latest_known, definitions


def _stem(word: str) -> str:
    return slug(word[: limits.TEXT]).replace("-", "").removesuffix("s")


@lru_cache(maxsize=16)
def _names_by_stem(names: tuple[str, ...]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name in names:
        found.setdefault(_stem(name), []).append(name)
    return found


def defined(view: View[Any], word: str, kind: Kind | None = None) -> Definition | None:
    """The definition that a word names, in the singular or the plural, if the reader knows it."""
    if not (versions := view.shared(Inventions).versions):
        return None
    if exact := _latest_known(view, versions.get(word, ()), kind):
        return exact
    alike = _names_by_stem(tuple(versions)).get(_stem(word), ())
    return next(filter(None, (_latest_known(view, versions[name], kind) for name in alike)), None)


class Defined(Choice):
    """A field that takes one of the game's `own` choices, or a name defined as that `kind`."""

    def __init__(self, kind: Kind, own: Choice | None = None) -> None:
        super().__init__(own.what if own else kind, own.names if own else ())
        self._kind, self._own = kind, own

    def match(self, text: str) -> str | None:
        """Match the text against the game's own choices only."""
        return self._own.match(text) if self._own else None

    def find(self, text: str, view: View[Any]) -> str | None:
        if own := self.match(text):
            return own
        found = defined(view, text, self._kind)
        return found.name if found else None

    def read(self, text: str, view: View[Any]) -> str:
        if found := self.find(text, view):
            return found
        if known := list(self.choices(view)):
            raise unknown(self.what, text, known)
        way = Call("define", [self._kind, "NAME"]) if view.dm else ""
        raise Refused(
            f"The DM has defined no {self._kind} yet.",
            suggestion=way,
            kind="unknown",
            facts={"what": self._kind, "typed": text, "near": []},
        )

    def choices(self, view: View[Any]) -> Iterable[str]:
        return [*self.names, *definitions(view, self._kind)]

    def definition(self, view: View[Any], name: str) -> Definition:
        """The definition that an order has stored by name. Refuse if a correction removed it."""
        versions = view.shared(Inventions).versions.get(name, ())
        if found := _latest_known(view, versions, self._kind):
            return found
        raise Refused(f"No {self._kind} called {name} is defined at that point.")
