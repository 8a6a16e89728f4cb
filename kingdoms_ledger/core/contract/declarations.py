"""Collecting what a game's modules declare, so that nobody keeps a list."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, TypeVar

from ..model.events import Event
from .house_rules import HouseRule

T = TypeVar("T")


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
