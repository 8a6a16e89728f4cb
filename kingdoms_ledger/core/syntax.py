"""An order as a line of text: from words to a request, and from an order back to words."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from . import hints, limits
from .command import Command
from .errors import Malformed, Refused
from .fields import Field, Flag, Opt, Typed, fields_of, unbind
from .orders import Order
from .text import excerpt, slug
from .values import NAME, NATION, TEXT, Text

_ESCAPED = r'\\["\\$`]'
# A quote closes with its own kind if it can, so that one kind may stand inside the other.
_PIECE = re.compile(
    rf'(\s+)|([^\s"“”„]+)|"((?:{_ESCAPED}|[^"])*+)"|[“”„]([^“”]*+)[“”]|["“”„]([^"“”]*+)["“”]|(.)',
    re.S,
)
_PLAIN = re.compile(r"[\w.,=+%:/@-]+")
_LONG_DASH = re.compile(r"^[—–]-?|^-[—–]")

_DICE = Text("PURPOSE=FACES", str)
EVERY_ORDER = tuple(
    Field(name, spec, f"--{name.replace('_', '-')}", None)
    for name, spec in {
        "why": Opt(TEXT, "The reason, kept with the entry."),
        "by": Opt(NAME, "Who recorded it, if not you."),
        "dice": Opt(
            _DICE, "Faces rolled at the table; --dry-run names the dice. Repeatable.", many=True
        ),
        "secret": Flag("Players see neither the order nor its reason."),
        "known_to": Opt(NATION, "Secret from all but this nation. Repeatable.", many=True),
    }.items()
)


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


def split_words(line: str) -> list[str]:
    """Double quotes, straight or curly, group words. An apostrophe is a letter."""
    if len(line) > limits.LINE:
        raise Refused(f"That line has {len(line):,} characters; the limit is {limits.LINE:,}.")
    words: list[str] = []
    apart = True
    for piece in _PIECE.finditer(line):
        if piece[6]:
            raise Malformed('A quote is opened and never closed. Add the closing ".')
        if not piece[1]:
            text = piece[piece.lastindex or 0]
            if piece[3] and "\\" in text:
                text = re.sub(_ESCAPED, lambda escape: escape[0][1], text)
            words.append(text if apart else words.pop() + text)
        apart = bool(piece[1])
    return words


def quote(word: str) -> str:
    """One word that reads the same in an orders file and in a shell, and runs nothing there."""
    if _PLAIN.fullmatch(word):
        return word
    return '"' + re.sub(r'["\\$`]', r"\\\g<0>", " ".join(word.splitlines())) + '"'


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
    why, by = (typed.pop(option, [""])[0] for option in ("why", "by"))
    dice, secret = typed.pop("dice", []), typed.pop("secret", None) is not None
    return ParsedOrder(command, typed, why, by, dice, secret, typed.pop("known_to", []))


def parse_given(
    given: Command | str | Sequence[str], verbs: Mapping[str, type[Command]]
) -> ParsedOrder:
    """A typed order is written out and read back, so that it is checked like any other."""
    if not isinstance(given, Command):
        return parse(given, verbs)
    if verbs.get(given.verb) is not type(given):
        raise Malformed(f"That {given.verb} belongs to another game, or to an add-on not in play.")
    return ParsedOrder(type(given), unbind(given))


@cache
def options_of(command: type[Command]) -> dict[str, Field]:
    common = EVERY_ORDER if issubclass(command, Order) else ()
    return {field.flag: field for field in (*fields_of(command), *common) if field.flag}


def _take_options(
    command: type[Command], words: list[str]
) -> tuple[dict[str, list[str]], list[str]]:
    options = options_of(command)
    typed: dict[str, list[str]] = {}
    loose: list[str] = []
    rest = iter(words)
    for word in rest:
        flag, equals, value = word.partition("=")
        field = options.get(flag) or options.get(_LONG_DASH.sub("--", flag).casefold())
        if word == "--":
            loose.extend(rest)
        elif field is None and word.startswith("--"):
            raise _misuse(command, f"has no option {excerpt(flag)}", hints.option(flag, options))
        elif field is None:
            loose.append(word)
        elif field.name in typed and not field.spec.many:
            raise _misuse(command, f"takes {field.flag} once only")
        elif field.spec.value is None:
            if equals:
                raise _misuse(command, f"takes no value after {field.flag}")
            typed[field.name] = []
        elif (given := value if equals else next(rest, None)) is None:
            raise _misuse(command, f"needs {field.spec.metavar} after {field.flag}")
        else:
            typed.setdefault(field.name, []).append(given)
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
    typed = unbind(order, name)
    arguments: list[str] = []
    options: list[str] = []
    for field in fields_of(type(order)):
        if (words := typed.get(field.name)) is None:
            continue
        if not field.flag:
            arguments += words
        else:
            options += [part for word in words for part in (field.flag, word)] or [field.flag]
    options += [part for faces in dice for part in ("--dice", faces)]
    if why:
        options += "--why", why
    if secret:
        options.append("--secret")
    options += [part for nation in known_to for part in ("--known-to", name(nation))]
    if any(word.startswith(("--", "—", "–")) for word in arguments):
        return " ".join(map(quote, [order.verb, *options, "--", *arguments]))
    return " ".join(map(quote, [order.verb, *arguments, *options]))
