"""Campaign's and Seat's methods live in files of their own, each imported when first used.

Starting up is most of what a command costs, and one command needs few of them.
"""

from importlib import import_module
from typing import Any


class OnDemand:
    """Stands in a class body for a module of this package."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, function: str) -> "_Method":
        return _Method(self._module, function)


class _Method:
    def __init__(self, module: str, function: str) -> None:
        self._module, self._function = module, function

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        function = getattr(import_module(f".{self._module}", __package__), self._function)
        return function.__get__(instance, owner)
