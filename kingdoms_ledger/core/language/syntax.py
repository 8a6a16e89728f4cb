"""The exact syntax of an order: `VERB ARGUMENTS OPTIONS`, as the verb's fields declare it.

`parse` gives each word of a line to its field, and `order_text` writes an order back as a line.
Parsing needs no campaign: `bind`, in contract/fields.py, later reads the words as names and
numbers. Lines that lack their quotes are read by loose_lines.py.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..basics.command_line import END_OF_OPTIONS, flag, spell
from ..basics.errors import Malformed
from ..basics.messages import Call, ForCommandLine, Message, Option, Placeholder
from ..basics.text import excerpt, near_matches, slug
from ..contract.declarations import Command
from ..contract.fields import Field, Flag, Opt, Typed, call_for, fields_of, unbind
from ..contract.orders import Order
from ..contract.values import NAME, NATION, TEXT, Text
from . import hints
from .quoting import Quoted, split_words

# Phones and word processors turn an option's two hyphens into one of these.
_LONG_DASH = re.compile(r"^[—–]-?|^-[—–]")

DICE = Text("PURPOSE=FACES", str)
_EVERY_ORDER = {
    "why": Opt(TEXT, "The reason, kept with the entry."),
    "by": Opt(NAME, "Who recorded it, if not you."),
    "dice": Opt(
        DICE,
        ("Faces rolled at the table; ", Option("dry-run"), " names the dice. Repeatable."),
        many=True,
    ),
    "secret": Flag("Players see neither the order nor its reason."),
    "known-to": Opt(NATION, "Secret from all but this nation. Repeatable.", many=True),
}


class Segment(NamedTuple):
    """A stretch of a line: one option, and the words from there to the next option.

    The first word is the option's value, which for a `Flag` is "". The segment before the first
    option has no option, and holds only arguments.
    """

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
    raise Malformed(
        f"{excerpt(words[0])} is not an order in this game. ",
        hints.for_verb(words, verbs),
        kind="unknown",
        facts={"what": "order", "typed": words[0], "near": near_matches(words[0], verbs)},
    )


def parse(line: str | Sequence[str], verbs: Mapping[str, type[Command]]) -> ParsedOrder:
    """Give each word of a line to its field, or raise Malformed."""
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
            wanted = Placeholder(field.spec.metavar, field.name)
            as_option = Option(field.option), ForCommandLine((" ", wanted))
            needs = ForCommandLine("needs ", "needs an answer for ")
            raise _misuse(command, (needs, as_option if field.option else wanted), field=field.name)
    if loose:
        hint = hints.for_spare_word(loose[0], command, typed, _option_names(command))
        raise _misuse(command, f"has no use for {hints.echo(loose[0])}", hint, typed=loose[0])
    return assembled(command, typed)


def assembled(command: type[Command], typed: Typed) -> ParsedOrder:
    """Separate the order's own fields from the options that every order takes."""
    own = dict(typed)
    why, by = (own.pop(flag(option), [""])[0] for option in ("why", "by"))
    dice, secret = own.pop(flag("dice"), []), own.pop(flag("secret"), None) is not None
    known_to = own.pop(flag("known-to"), [])
    return ParsedOrder(command, own, why, by, dice, secret, known_to)


def parse_given(
    given: Command | str | Sequence[str], verbs: Mapping[str, type[Command]]
) -> ParsedOrder:
    """Parse a line, or turn an order object into words so that it is checked as a line is."""
    if not isinstance(given, Command):
        return parse(given, verbs)
    if verbs.get(given.verb) is not type(given):
        raise Malformed(f"That {given.verb} belongs to another game, or to an add-on not in play.")
    return ParsedOrder(type(given), unbind(given))


def common_option(command: type[Command], name: str) -> str:
    """What this verb calls an option that every order takes, such as "why".

    If the verb has an option of that name itself, it keeps it, and ours becomes "entry-why".
    """
    taken = any(field.option == name for field in fields_of(command))
    return f"entry-{name}" if taken else name


@cache
def options_of(command: type[Command]) -> dict[str, Field]:
    """A verb's options by flag: its own, and then those that every order takes."""
    options = {field.flag: field for field in fields_of(command) if field.flag}
    if issubclass(command, Order):
        for name, spec in _EVERY_ORDER.items():
            # The field's name keeps its dashes, so that it cannot clash with a game's field.
            field = Field(flag(name), spec, common_option(command, name), None)
            options.setdefault(field.flag, field)
    return options


def _option_names(command: type[Command]) -> list[str]:
    return [field.option for field in options_of(command).values()]


def segments_of(command: type[Command], words: Sequence[str]) -> list[Segment]:
    """Cut the words that follow a verb at each option."""
    options = options_of(command)
    segments = [Segment(None, [])]
    seen = set()
    rest = iter(words)
    for word in rest:
        typed, equals, value = word.partition("=")
        field = options.get(typed) or options.get(_LONG_DASH.sub(flag(""), typed).casefold())
        if word == END_OF_OPTIONS:
            segments.append(Segment(None, list(rest)))
        elif field is None and word.startswith(flag("")):
            raise _unknown_option(command, typed)
        elif field is None:
            segments[-1].words.append(word)
        elif field.name in seen and not field.spec.many:
            raise _misuse(command, ("takes ", Option(field.option), " once only"), field=field.name)
        elif field.spec.value is None and equals:
            fault: Message = "takes no value after ", Option(field.option)
            raise _misuse(command, fault, field=field.name)
        elif field.spec.value is None or equals:
            segments.append(Segment(field, [Quoted(value)]))
        elif (given := next(rest, None)) is None:
            wanted = ForCommandLine(Placeholder(field.spec.metavar, field.name), "a value")
            fault = "needs ", wanted, " after ", Option(field.option)
            raise _misuse(command, fault, field=field.name)
        else:
            segments.append(Segment(field, [given]))
        if field:
            seen.add(field.name)
    return segments


def _take_options(
    command: type[Command], words: list[str]
) -> tuple[dict[str, list[str]], list[str]]:
    """The options' values by field, and the words that remain for the arguments."""
    typed: dict[str, list[str]] = {}
    loose: list[str] = []
    for option, given in segments_of(command, words):
        if option:
            typed.setdefault(option.name, []).extend([str(given[0])] if option.spec.value else [])
        loose += map(str, given[1:] if option else given)
    return typed, loose


def _misuse(
    command: type[Command], fault: Message, hint: Message = "", **facts: object
) -> Malformed:
    """The refusal of a line that has a verb: what is wrong, then a hint and the verb's example."""
    advice = ForCommandLine(((" ", hint) if hint else "", f" For example: {command.example}"))
    return Malformed(f"{command.verb} ", fault, ".", advice, facts={"verb": command.verb, **facts})


def _unknown_option(command: type[Command], typed: str) -> Malformed:
    names = _option_names(command)
    misuse = _misuse(command, f"has no option {hints.echo(typed)}", hints.for_option(typed, names))
    name = typed.lstrip("-")
    facts = {"what": "option", "typed": name, "near": near_matches(name, names)}
    return Malformed(misuse.message, kind="unknown", facts=facts, wraps=misuse)


def entry_call(
    order: Command,
    name: Callable[[str], str],
    why: str = "",
    dice: Iterable[str] = (),
    secret: bool = False,
    known_to: Iterable[str] = (),
) -> Call:
    """As `call_for`, with the options that every order takes. `known_to` holds nations' ids."""
    call, named = call_for(order, name), partial(common_option, type(order))
    options = [
        *call.options,
        *(Option(named("dice"), faces) for faces in dice),
        *([Option(named("why"), why)] if why else []),
        *([Option(named("secret"))] if secret else []),
        *(Option(named("known-to"), name(nation)) for nation in known_to),
    ]
    return replace(call, options=options)


def order_text(
    order: Command,
    name: Callable[[str], str],
    why: str = "",
    dice: Iterable[str] = (),
    secret: bool = False,
    known_to: Iterable[str] = (),
) -> str:
    """The line that gives this order again."""
    return spell(entry_call(order, name, why, dice, secret, known_to))
