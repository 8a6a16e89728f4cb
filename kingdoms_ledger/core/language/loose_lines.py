"""Reading an order as people write it in a chat or a list. It never guesses.

A line is tried in these ways, and the first that gives any reading decides:

1. exactly as typed, so that whatever is an order keeps its meaning;
2. without its bullet, fence or full stop;
3. with words joined into names, and accents supplied;
4. the same, with the caller's defaults for what was left out.

If that step gives two different readings, the line is refused with a question that shows both.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from ..basics import limits
from ..basics.command_line import spell
from ..basics.errors import Malformed, Refused
from ..basics.messages import Call, Option
from ..basics.text import slug
from ..contract.declarations import Command
from ..contract.fields import Field, bind, fields_of, references
from ..contract.view import View
from .quoting import split_words
from .syntax import (
    ParsedOrder,
    Segment,
    assembled,
    common_option,
    entry_call,
    parse,
    parse_given,
    segments_of,
)
from .word_groups import WordGrouper

Verbs = Mapping[str, type[Command]]
Default = Callable[[type[Command], Field], str]
"""Gives the word to use for a field that a line leaves out, or "" if there is none."""

_LEAD = re.compile(r"(?:\s*(?:[-*+–—>]\s|[•◦▪‣·●]|\(?\d{1,4}[.):]|#\d{1,9}\s|\(?[a-z]\)))*\s*")
_FENCE = re.compile(r"(?:`{3,}|~{3,})\s*([\w+-]*)")
_STOP = re.compile(r"(?<![.。])[.。]\Z")


class Ambiguous(Refused):
    """A line can be read as two orders. The message asks which, and `mends` holds both."""

    kind = "ambiguous"


def ambiguity(first: Call, second: Call) -> Ambiguous:
    question = "That can be read in more than one way. Which is meant?"
    return Ambiguous(question, "\n    ", first, "\n    ", second)


def understand(
    line: Command | str | Sequence[str],
    verbs: Verbs,
    view: View[Any],
    default: Default | None = None,
) -> ParsedOrder:
    """The one order that a line can mean. `bind` is sure to accept the result in that view."""
    try:
        return _checked(parse_given(line, verbs), view)
    except Refused:
        if isinstance(line, Command) or (isinstance(line, str) and len(line) > limits.LINE):
            raise
    spellings = _spellings(line, verbs)
    found = _distinct(_exact(spellings, verbs), view)
    if not found and _is_short(spellings[0]):
        found = _distinct(_searched(spellings, verbs, view, None), view)
        if not found and default:
            found = _distinct(_searched(spellings, verbs, view, default), view)
        if not found:
            # This is read only for its refusal, which names the word that is really at fault.
            _checked(parse(_likeliest(spellings[0], verbs, view, default), verbs), view)
    if len(found) > 1:
        raise ambiguity(*(call for call, _ in found))
    return found[0][1] if found else _checked(parse(spellings[0], verbs), view)


def own_nation(name: str) -> Default:
    """A `Default` that lets a player leave out who acts. Their nation or its capital is meant."""

    def default(command: type[Command], field: Field) -> str:
        permission = getattr(command, "permission", None)
        return name if permission and permission.actor == field.name else ""

    return default


def outline(line: str, verbs: Verbs) -> tuple[type[Command], list[Segment]] | None:
    """The verb of a line that may not be readable, and its words cut at each option."""
    with suppress(Refused):
        for command, rest in reversed(list(_verbs_in(_spellings(line, verbs)[0], verbs))):
            return command, segments_of(command, rest)
    return None


def lines_of(text: str) -> list[tuple[int, str]]:
    """The lines of a text that are not blank, each with its line number."""
    # Only these end a line in an editor. splitlines() grouper at more, and would miscount.
    every = re.split(r"\r\n|\r|\n", text, maxsplit=limits.LINES)
    if len(every) > limits.LINES and every[-1]:
        raise Refused(f"An orders file has at most {limits.LINES:,} lines. Split it up.")
    # Files joined together carry a byte-order mark in the middle.
    stripped = (line.lstrip("\ufeff").strip() for line in every)
    return [(number, line) for number, line in enumerate(stripped, 1) if line]


def is_fence(line: str, verbs: Verbs) -> bool:
    """Whether a line only opens or closes a block of code, perhaps naming its language."""
    found = _FENCE.fullmatch(line)
    return found is not None and slug(found[1]) not in verbs


def _is_short(words: list[str]) -> bool:
    return len(words) <= limits.LOOSE_WORDS and len(" ".join(words)) <= limits.LOOSE_LINE


def _checked(parsed: ParsedOrder, view: View[Any]) -> ParsedOrder:
    bind(parsed.command, parsed.typed, view)
    return parsed


def _spellings(line: str | Sequence[str], verbs: Verbs) -> list[list[str]]:
    """The line's words, without any bullet or code fence.

    A line that ends in a full stop gives two lists: one without the stop, and then one with it,
    since a name may end in a full stop.
    """
    if isinstance(line, str):
        text = _LEAD.sub("", line.strip().strip("`"), count=1)
        text = re.sub(r"(?<!`)`{1,3}(\.?)\Z", r"\1", text).lstrip("`")
        spellings = [split_words(text) for text in dict.fromkeys([_STOP.sub("", text), text])]
    else:
        spellings = [list(line)]
        if line and " " not in line[-1] and _STOP.search(line[-1]):
            spellings.insert(0, [*line[:-1], *filter(None, [line[-1][:-1]])])
    return [_from_the_verb(words, verbs) for words in spellings]


def _from_the_verb(words: list[str], verbs: Verbs) -> list[str]:
    """Drop what comes before the verb: a chat bot's / or !, or the program's name."""
    if words and words[0].casefold() in ("/r", "!r") and "r" not in verbs:
        return ["roll", *words[1:]]
    if words and words[0].startswith(("!", "/")):
        words = [*filter(None, [words[0][1:]]), *words[1:]]
    return words[1:] if words and words[0].casefold() == "kingdoms" else words


_Reading = tuple[ParsedOrder, bool]
"""An order, and whether it took the final full stop for part of a word."""


def _exact(spellings: list[list[str]], verbs: Verbs) -> Iterator[_Reading]:
    for with_stop, words in enumerate(spellings):
        with suppress(Refused):
            yield parse(words, verbs), bool(with_stop)


def _searched(
    spellings: list[list[str]], verbs: Verbs, view: View[Any], default: Default | None
) -> Iterator[_Reading]:
    for with_stop, words in enumerate(spellings):
        for command, rest in _verbs_in(words, verbs):
            try:
                segments = segments_of(command, rest)
            except Malformed:
                continue
            for typed in WordGrouper(command, view).every(segments, _defaults(command, default)):
                yield assembled(command, typed), bool(with_stop)


def _verbs_in(words: list[str], verbs: Verbs) -> Iterator[tuple[type[Command], list[str]]]:
    """Yield each verb that the first words spell, such as "house rule", with the words after it."""
    for count in range(1, min(len(words), 3) + 1):
        if words[count - 1][:1].isalpha() and (verb := slug(" ".join(words[:count]))) in verbs:
            yield verbs[verb], words[count:]


def _defaults(command: type[Command], default: Default | None) -> dict[str, str]:
    if default is None:
        return {}
    return {field.name: word for field in fields_of(command) if (word := default(command, field))}


def _distinct(readings: Iterator[_Reading], view: View[Any]) -> list[tuple[Call, ParsedOrder]]:
    """The first two readings that are valid and differ, each with the call that gives it exactly.

    A reading that keeps the final full stop counts only if it names other things than those before.
    """
    found: dict[str, tuple[Call, ParsedOrder]] = {}
    named = set()
    for parsed, with_stop in readings:
        try:
            order = bind(parsed.command, parsed.typed, view)
        except Refused:
            continue
        things = tuple(references(order))
        if not (with_stop and things in named):
            named.add(things)
            call = entry_call(order, view.name, parsed.why, parsed.dice, parsed.secret)
            call = replace(call, options=[*call.options, *_by_and_known_to(parsed)])
            found.setdefault(spell(call), (call, parsed))
        if len(found) == 2:
            break
    return list(found.values())


def _by_and_known_to(parsed: ParsedOrder) -> Iterator[Option]:
    if parsed.by:
        yield Option(common_option(parsed.command, "by"), parsed.by)
    for nation in parsed.known_to:
        yield Option(common_option(parsed.command, "known-to"), nation)


def _likeliest(
    words: list[str], verbs: Verbs, view: View[Any], default: Default | None
) -> list[str]:
    for command, rest in reversed(list(_verbs_in(words, verbs))):
        grouper = WordGrouper(command, view)
        return [
            command.verb,
            *grouper.likeliest(segments_of(command, rest), _defaults(command, default)),
        ]
    return words
