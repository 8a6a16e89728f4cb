"""An order as a line of text: from words to a request, and from an order back to words."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..basics.command_line import flag, spell
from ..basics.errors import Malformed
from ..basics.messages import Option
from ..basics.text import excerpt, slug
from ..contract.command import Command
from ..contract.fields import Field, Flag, Opt, Typed, call_for, fields_of, unbind
from ..contract.orders import Order
from ..contract.values import NAME, NATION, TEXT, Text
from . import hints
from .quoting import Quoted, split_words

_LONG_DASH = re.compile(r"^[—–]-?|^-[—–]")

DICE = Text("PURPOSE=FACES", str)
_EVERY_ORDER = {
    "why": Opt(TEXT, "The reason, kept with the entry."),
    "by": Opt(NAME, "Who recorded it, if not you."),
    "dice": Opt(
        DICE, "Faces rolled at the table; --dry-run names the dice. Repeatable.", many=True
    ),
    "secret": Flag("Players see neither the order nor its reason."),
    "known-to": Opt(NATION, "Secret from all but this nation. Repeatable.", many=True),
}


class Run(NamedTuple):
    """An option with the words up to the next. The first is its value, which for a flag is ""."""

    option: Field | None
    words: list[str]


class ParsedOrder(Struct, frozen=True):
    """An order as it was typed, with the options that every order takes."""

    command: type[Command]
    typed: Typed
    why: str = ""
    by: str = ""
    dice: Sequence[str] = ()
    secret: bool = False
    known_to: Sequence[str] = ()

    def with_defaults(self, why: str, secret: bool) -> "ParsedOrder":
        return replace(self, why=self.why or why, secret=self.secret or secret)


def _find_verb(words: list[str], verbs: Mapping[str, type[Command]]) -> type[Command]:
    if command := verbs.get(words[0]) or verbs.get(slug(words[0])):
        return command
    raise Malformed(f"{excerpt(words[0])} is not an order in this game. {hints.verb(words, verbs)}")


def parse(line: str | Sequence[str], verbs: Mapping[str, type[Command]]) -> ParsedOrder:
    words = split_words(line) if isinstance(line, str) else list(line)
    if words and words[0].casefold() == "kingdoms":
        del words[0]
    if not words:
        raise Malformed("The order is empty.")
    command = _find_verb(words, verbs)
    typed, loose = _take_options(command, words[1:])
    for field in fields_of(command):
        if not field.flag and loose:
            count = len(loose) if field.spec.many else 1
            typed[field.name], loose = loose[:count], loose[count:]
        if field.required and field.name not in typed:
            raise _misuse(command, f"needs {field.flag} {field.spec.metavar}".replace("  ", " "))
    if loose:
        hint = hints.spare_word(loose[0], command, typed, options_of(command))
        raise _misuse(command, f"has no use for {excerpt(loose[0])}", hint)
    return assembled(command, typed)


def assembled(command: type[Command], typed: Typed) -> ParsedOrder:
    """Part the order's own fields from the options that every order takes."""
    own = dict(typed)
    why, by = (own.pop(option, [""])[0] for option in ("--why", "--by"))
    dice, secret = own.pop("--dice", []), own.pop("--secret", None) is not None
    known_to = own.pop("--known-to", [])
    return ParsedOrder(command, own, why, by, dice, secret, known_to)


def parse_given(
    given: Command | str | Sequence[str], verbs: Mapping[str, type[Command]]
) -> ParsedOrder:
    """A typed order is written out and read back, so that it is checked like any other."""
    if not isinstance(given, Command):
        return parse(given, verbs)
    if verbs.get(given.verb) is not type(given):
        raise Malformed(f"That {given.verb} belongs to another game, or to an add-on not in play.")
    return ParsedOrder(type(given), unbind(given))


def common_option(command: type[Command], name: str) -> str:
    """The name of an option that every order takes. A game's own option keeps the plain name."""
    taken = any(field.option == name for field in fields_of(command))
    return f"entry-{name}" if taken else name


def common_flag(command: type[Command], name: str) -> str:
    return flag(common_option(command, name))


@cache
def options_of(command: type[Command]) -> dict[str, Field]:
    options = {field.flag: field for field in fields_of(command) if field.flag}
    if issubclass(command, Order):
        for name, spec in _EVERY_ORDER.items():
            # Named with its dashes, as no field of a game's can be.
            field = Field(flag(name), spec, common_option(command, name), None)
            options.setdefault(field.flag, field)
    return options


def runs_of(command: type[Command], words: Sequence[str]) -> list[Run]:
    """The words after a verb, cut at each option."""
    options = options_of(command)
    runs = [Run(None, [])]
    seen = set()
    rest = iter(words)
    for word in rest:
        typed, equals, value = word.partition("=")
        field = options.get(typed) or options.get(_LONG_DASH.sub("--", typed).casefold())
        if word == "--":
            runs.append(Run(None, list(rest)))
        elif field is None and word.startswith("--"):
            raise _misuse(command, f"has no option {excerpt(typed)}", hints.option(typed, options))
        elif field is None:
            runs[-1].words.append(word)
        elif field.name in seen and not field.spec.many:
            raise _misuse(command, f"takes {field.flag} once only")
        elif field.spec.value is None and equals:
            raise _misuse(command, f"takes no value after {field.flag}")
        elif field.spec.value is None or equals:
            runs.append(Run(field, [Quoted(value)]))
        elif (given := next(rest, None)) is None:
            raise _misuse(command, f"needs {field.spec.metavar} after {field.flag}")
        else:
            runs.append(Run(field, [given]))
        if field:
            seen.add(field.name)
    return runs


def _take_options(
    command: type[Command], words: list[str]
) -> tuple[dict[str, list[str]], list[str]]:
    typed: dict[str, list[str]] = {}
    loose: list[str] = []
    for option, run in runs_of(command, words):
        if option:
            typed.setdefault(option.name, []).extend([str(run[0])] if option.spec.value else [])
        loose += map(str, run[1:] if option else run)
    return typed, loose


def _misuse(command: type[Command], fault: str, hint: str = "") -> Malformed:
    return Malformed(
        f"{command.verb} {fault}. {hint} For example: {command.example}".replace("  ", " ")
    )


def order_text(
    order: Command,
    name: Callable[[str], str],
    why: str = "",
    dice: Iterable[str] = (),
    secret: bool = False,
    known_to: Iterable[str] = (),
) -> str:
    """The line that gives this order again."""
    call, named = call_for(order, name), partial(common_option, type(order))
    options = [
        *call.options,
        *(Option(named("dice"), faces) for faces in dice),
        *([Option(named("why"), why)] if why else []),
        *([Option(named("secret"))] if secret else []),
        *(Option(named("known-to"), name(nation)) for nation in known_to),
    ]
    return spell(replace(call, options=options))
