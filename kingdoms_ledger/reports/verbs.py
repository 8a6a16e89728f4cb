"""The help and the completions of a game's verbs, drawn from their declarations."""

from collections.abc import Sequence
from inspect import cleandoc
from typing import Any

from msgspec import Struct

from ..core.contract.declarations import Command
from ..core.contract.fields import fields_of
from ..core.contract.game import Game
from ..core.contract.orders import Order
from ..core.contract.view import View
from ..core.language.syntax import options_of
from ..core.parts.homebrew.state import Defined


class Verb(Struct, frozen=True):
    """The help for one order or question. Each of `options` is its usage and its explanation."""

    name: str
    group: str
    usage: str
    example: str
    help: str
    options: list[tuple[str, str]]
    records: bool
    """False for a question, which `Campaign.ask` answers."""


def describe_all(game: Game, addons: Sequence[str], view: View[Any] | None = None) -> list[Verb]:
    """The help for every verb in play. With a `view`, it also lists what the DM has defined."""
    groups = game.groups(addons).items()
    return [_describe(command, group, view) for group, commands in groups for command in commands]


def _describe(command: type[Command], group: str, view: View[Any] | None) -> Verb:
    usage, choices = [], []
    for field in sorted(fields_of(command), key=lambda field: bool(field.flag)):
        spec = field.spec
        word = f"{field.flag} {spec.metavar}".strip() + (
            "..." if spec.many and not field.flag else ""
        )
        if field.required or not field.flag:
            usage.append(word if field.required else f"[{word}]")
        names = getattr(spec.value, "names", ())
        if view and isinstance(spec.value, Defined):
            names = spec.value.choices(view)
        if names:
            choices.append(f"{spec.metavar}: {', '.join(names)}.")
    options = [
        (
            f"{flag} {field.spec.metavar}".strip(),
            field.spec.help + (" Required." if field.required else ""),
        )
        for flag, field in options_of(command).items()
    ]
    text = "\n\n".join([cleandoc(command.__doc__ or ""), *dict.fromkeys(choices)])
    return Verb(
        command.verb,
        group,
        " ".join(usage),
        command.example,
        text,
        options,
        issubclass(command, Order),
    )


def completions(view: View[Any], command: type[Command], words: Sequence[str]) -> list[str]:
    """What may follow the words that are already typed after a verb."""
    options, count, pending = options_of(command), 0, None
    for word in words:
        if pending is None and word not in options:
            count += 1
        pending = options[word].spec.value if pending is None and word in options else None
    arguments = [field.spec for field in fields_of(command) if not field.flag]
    if pending is None and arguments and (count < len(arguments) or arguments[-1].many):
        pending = arguments[min(count, len(arguments) - 1)].value
    return list(pending.choices(view)) if pending else []
