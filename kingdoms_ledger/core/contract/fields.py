"""How a verb declares its fields, and how those are read from words and written back.

A verb marks each field with `Arg`, `Opt` or `Flag`. Its parsing, help, form and reference page all
come from that one declaration. `bind` turns words into an order, and `unbind` does the reverse.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from inspect import get_annotations
from typing import Any, NamedTuple, TypeVar, get_args

from msgspec import NODEFAULT
from msgspec.structs import fields, replace

from ..basics.command_line import flag, spell
from ..basics.errors import Refused
from ..basics.goods import NoGoods
from ..basics.messages import Call, Message, Option, Placeholder
from .declarations import Command
from .values import Goods, Ref, Value
from .view import View

C = TypeVar("C", bound=Command)
Typed = Mapping[str, list[str]]
"""What was typed for each field, by the field's name. A `Flag` that was given has an empty list."""
Offers = Callable[[View[Any], str], Iterable[str] | None]
"""Lists the answers that a player's form offers for a field, given the view and the nation.

A dict gives each answer a note, such as its price. None leaves the choice to the field's type.
"""


class Arg:
    """A positional argument. With `many` it is a tuple, and takes all the words that are left.

    `offers` lists what a player's form offers for it, where that depends on their nation.
    `label` is what a form calls it, where its name would not be understood alone.
    """

    zero = False
    label = ""
    offers: Offers | None = None

    def __init__(
        self,
        value: Value[Any],
        metavar: str = "",
        *,
        many: bool = False,
        offers: Offers | None = None,
        label: str = "",
    ) -> None:
        self.value: Value[Any] | None = value
        self.metavar = metavar or value.metavar
        self.many, self.offers, self.label = many, offers, label
        self.help = self.flag = ""
        self.message: Message = ""
        """The help as data. `help` is the same words as a command line spells them."""


class Opt(Arg):
    """An option, required if its field has no default. With `many` it may be repeated.

    `flag` gives it another name than its field's. `zero` lets an option of `Goods` take "0 stone",
    which is otherwise refused; use it where that differs from leaving the option out.
    """

    def __init__(
        self,
        value: Value[Any],
        help: Message,
        *,
        flag: str = "",
        many: bool = False,
        zero: bool = False,
        offers: Offers | None = None,
        label: str = "",
    ):
        super().__init__(value, many=many, offers=offers, label=label)
        self.help, self.message = spell(help), help
        self.flag, self.zero = flag, zero


class Flag(Opt):
    """An option that takes no value. Its field is True if the option was given."""

    def __init__(self, help: Message, *, flag: str = "") -> None:
        self.value, self.metavar, self.many = None, "", False
        self.help, self.message, self.flag = spell(help), help, flag


class Field(NamedTuple):
    """One field of a verb, with the `Arg`, `Opt` or `Flag` that marks it as its `spec`."""

    name: str
    spec: Arg
    option: str
    """Its name as an option, such as "known-to". An argument has none."""
    default: object

    @property
    def flag(self) -> str:
        return self.option and flag(self.option)

    @property
    def required(self) -> bool:
        return self.default is NODEFAULT


@cache
def fields_of(command: type[Command]) -> tuple[Field, ...]:
    """A verb's own fields, in the order of their declaration."""
    hints: dict[str, Any] = {}
    for base in reversed(command.__mro__):
        hints |= get_annotations(base, eval_str=True)
    found = []
    for field in fields(command):
        spec = next(mark for mark in get_args(hints[field.name]) if isinstance(mark, Arg))
        spelt = spec.flag or field.name.rstrip("_").replace("_", "-")
        option = spelt if isinstance(spec, Opt) else ""
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        found.append(Field(field.name, spec, option, default))
    return tuple(found)


def bind(
    command: type[Command], typed: Typed, view: View[Any], ahead: View[Any] | None = None
) -> Command:
    """Make the order from what was typed. Each field's `Value` reads its own words.

    A refusal names the field that was at fault in its fact "field". A word that `view` cannot
    read is tried on `ahead`, a rehearsal's view, since it may name what a waiting order will make.
    """
    values: dict[str, Any] = {}
    for name, spec, option, _ in fields_of(command):
        if name not in typed:
            continue
        if spec.value is None:
            values[name] = True
            continue
        try:
            read = tuple(_read(spec, spec.value, word, view, ahead) for word in typed[name])
        except Refused as refusal:
            refusal.facts.setdefault("field", name)
            if option:
                raise Refused(Option(option), ": ", refusal.message, wraps=refusal) from None
            raise
        values[name] = read if spec.many else read[0]
    return command(**values)


def _read(spec: Arg, value: Value[Any], word: str, view: View[Any], ahead: View[Any] | None) -> Any:
    try:
        return value.read(word, view)
    except NoGoods as none:
        if spec.zero and isinstance(value, Goods):
            return {value.kind(kind, view): 0 for kind in none.kinds}
        raise
    except Refused:
        if ahead is None:
            raise
        return _read(spec, value, word, ahead, None)


def unbind(command: Command, name: Callable[[str], str] = str) -> Typed:
    """The words that `bind` would turn into this order. Fields at their default are left out."""
    typed: dict[str, list[str]] = {}
    for field, spec, _, default in fields_of(type(command)):
        value = getattr(command, field)
        if value == default:
            continue
        each = value if spec.many and not isinstance(value, str) else [value]
        typed[field] = [_written(spec.value, one, name) for one in each] if spec.value else []
    return typed


def _written(kind: Value[Any], value: object, name: Callable[[str], str]) -> str:
    if isinstance(value, str) and not isinstance(kind, Ref):
        return value
    try:
        return kind.write(value, name)
    except (AttributeError, TypeError, ValueError):
        raise Refused(f"{value!r} will not do as ", Placeholder(kind.metavar), ".") from None


def with_names(command: C, name: Callable[[str], str]) -> C:
    """The command as a program would write it for `record`, with names in place of ids."""
    by_name, by_id = unbind(command, name), unbind(command)
    names = {
        field.name: tuple(by_name[field.name]) if field.spec.many else by_name[field.name][0]
        for field in fields_of(type(command))
        if by_name.get(field.name) != by_id.get(field.name)
    }
    return replace(command, **names)


def call_for(order: Command, name: Callable[[str], str] = str, *, why: str = "") -> Call:
    """An order as something to suggest. `name` turns the ids in it into names: give `view.name`."""
    typed = unbind(order, name)
    arguments: list[str] = []
    options: list[Option] = []
    for field in fields_of(type(order)):
        if (words := typed.get(field.name)) is None:
            continue
        if field.option:
            options += [Option(field.option, word) for word in words] or [Option(field.option)]
        else:
            arguments += words
    if why:
        options.append(Option("why", why))
    return Call(order.verb, arguments, options, with_names(order, name))


def references(command: Command) -> Iterator[str]:
    """The ids of the things that a bound command names."""
    for field in fields_of(type(command)):
        if isinstance(field.spec.value, Ref) and (value := getattr(command, field.name)):
            yield from value if field.spec.many else [value]
