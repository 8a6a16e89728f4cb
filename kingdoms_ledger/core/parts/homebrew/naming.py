"""How orders name what the DM has defined."""

from collections.abc import Iterable
from typing import Any

from ...basics import limits
from ...basics.errors import Refused
from ...basics.text import slug, unknown
from ...contract.values import Choice
from ...contract.view import View
from .state import Definition, Kind, definitions


def _stem(word: str) -> str:
    return slug(word[: limits.TEXT]).replace("-", "").removesuffix("s")


def defined(view: View[Any], word: str, kind: Kind | None = None) -> Definition | None:
    """What a word means, in the singular or the plural."""
    if not (known := definitions(view, kind)) or word in known:
        return known.get(word)
    stem = _stem(word)
    return next((found for name, found in known.items() if _stem(name) == stem), None)


class Defined(Choice):
    """One of a game's `own`, or of what the DM has defined of that kind."""

    def __init__(self, kind: Kind, own: Choice | None = None) -> None:
        super().__init__(own.what if own else kind, own.names if own else ())
        self._kind, self._own = kind, own

    def match(self, text: str) -> str | None:
        """Among the game's own alone."""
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
        way = f"define {self._kind} NAME" if view.dm else ""
        raise Refused(f"The DM has defined no {self._kind} yet.", suggestion=way)

    def choices(self, view: View[Any]) -> Iterable[str]:
        return [*self.names, *definitions(view, self._kind)]

    def definition(self, view: View[Any], name: str) -> Definition:
        """Of a stored name. A correction may have taken the definition away since."""
        if found := definitions(view, self._kind).get(name):
            return found
        raise Refused(f"No {self._kind} called {name} is defined at that point.")
