"""A house rule is a named value that a table may change from some entry on."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from ..basics.command_line import spell
from ..basics.messages import Message

T = TypeVar("T")


class Spelling(Protocol[T]):
    """A `Value`, as a house rule needs it."""

    def read(self, text: str, view: Any) -> T: ...

    def write(self, value: T, name: Callable[[str], str]) -> str: ...


class HouseRule(Generic[T]):
    """`default` is written as the DM would type it. Rules read it with `view.rule(RULE)`."""

    def __init__(self, name: str, default: str, value: Spelling[T], help: Message) -> None:
        self.name, self.default, self.value = name, default, value
        self.help, self.message = spell(help), help

    def read(self, text: str, view: Any) -> T:
        return self.value.read(text, view)
