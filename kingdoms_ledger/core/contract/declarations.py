"""The bases of what a game declares besides its events: its verbs and its house rules.

The functions at the end collect a game's declarations from its modules, so that nobody has to keep
a list of them by hand.
"""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from ..basics.command_line import spell
from ..basics.messages import Message
from ..model.events import STORED, Event

T = TypeVar("T")


class Command(Struct, **STORED):
    """The base of every verb. A game subclasses `Order` or `Query`, which are in orders.py.

    Each field is `Annotated` with an `Arg`, an `Opt` or a `Flag`. A subclass's docstring is the
    verb's help, and `example` is a whole line that the help shows.
    """

    verb: ClassVar[str]
    example: ClassVar[str]


class RuleValue(Protocol[T]):
    """The two methods of a `Value` that a house rule uses. values.py cannot be imported here."""

    def read(self, text: str, view: Any) -> T: ...

    def write(self, value: T, name: Callable[[str], str]) -> str: ...


class HouseRule(Generic[T]):
    """A named setting of a game, which the DM may change from some entry on.

    `default` is written as the DM would type it. A rule reads the setting with `view.rule(RULE)`.
    """

    def __init__(self, name: str, default: str, value: RuleValue[T], help: Message) -> None:
        self.name, self.default, self.value = name, default, value
        self.help, self.message = spell(help), help

    def read(self, text: str, view: Any) -> T:
        return self.value.read(text, view)


def declared_in(base: type[T], *modules: ModuleType) -> list[type[T]]:
    """The public subclasses of `base` that the modules define."""
    return [
        found
        for module in modules
        for name, found in vars(module).items()
        if isinstance(found, type)
        and issubclass(found, base)
        and found.__module__ == module.__name__
        and not name.startswith("_")
    ]


def events_in(package: ModuleType) -> list[type[Event]]:
    """The events that all the modules of a folder define."""
    names = (f"{package.__name__}.{module.name}" for module in iter_modules(package.__path__))
    return declared_in(Event, *map(import_module, names))


def house_rules_in(module: ModuleType) -> list[HouseRule[Any]]:
    """The house rules that a module holds, alone or as the values of a dict."""
    return [
        rule
        for name, found in vars(module).items()
        if name.isupper()
        for rule in (found.values() if isinstance(found, dict) else [found])
        if isinstance(rule, HouseRule)
    ]
