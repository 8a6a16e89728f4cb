"""`ORDER else ORDER`: a line that offers several orders, of which the first legal one is meant."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, TypeVar

from msgspec.structs import replace

from ..basics import limits
from ..basics.errors import Malformed, Refused
from ..basics.text import slug
from ..contract.command import Command
from ..contract.fields import bind
from ..contract.view import View
from .loose_lines import Ambiguous, Default, Verbs, understand
from .quoting import Quoted, bare_words
from .syntax import ParsedOrder, order_text, parse

T = TypeVar("T")
R = TypeVar("R")
Line = str | Sequence[str]

ELSE = "else"


def alternatives(
    line: Command | Line, verbs: Verbs, view: View[Any], default: Default | None = None
) -> list[ParsedOrder]:
    """As `understand`, for each order that a line offers. Most lines offer one.

    Every one must be readable, so that a slip in the first never records the second.
    """
    parts = [] if isinstance(line, Command) else _parts(line, verbs)
    if len(parts) < 2 or isinstance(line, Command) or _is_exact(line, verbs, view):
        return [understand(line, verbs, view, default)]
    if len(parts) > limits.ALTERNATIVES:
        raise Refused(f"A line offers at most {limits.ALTERNATIVES} orders with else.")
    whole = _as_one_order(line, verbs, view, default)
    offered = []
    for number, part in enumerate(parts, 1):
        try:
            offered.append(understand(part, verbs, view, default))
        except Refused as refusal:
            if whole:
                return [whole]
            raise type(refusal)(f"Choice {number} of {len(parts)}: {refusal}") from None
    if whole:
        both = (f" {ELSE} ".join(_text(p, view) for p in each) for each in ([whole], offered))
        question = "That can be read in more than one way. Which is meant?"
        raise Ambiguous("\n    ".join([question, *both]))
    return _sharing_options(offered)


def first_legal(offered: Sequence[T], attempt: Callable[[T], R]) -> tuple[R, list[str]]:
    """What came of the first that is not refused, and why each before it was.

    A refused attempt must leave the game as it was.
    """
    if len(offered) == 1:
        return attempt(offered[0]), []
    passed_over: list[str] = []
    for number, each in enumerate(offered, 1):
        try:
            return attempt(each), passed_over
        except Malformed as fault:
            raise Malformed(f"Choice {number} of {len(offered)}: {fault}") from None
        except Refused as refusal:
            passed_over.append(f"Choice {number} is not possible: {refusal}")
    raise Refused(" ".join(passed_over))


def _parts(line: Line, verbs: Verbs) -> list[Line]:
    """The line, cut at each `else` that is outside quotes and has a verb after it."""
    if not isinstance(line, str):
        cuts = [i for i, pair in enumerate(pairwise(line)) if i and _is_cut(*pair, verbs)]
        return [_trimmed(line[a + 1 : b]) for a, b in pairwise([-1, *cuts, len(line)])]
    if len(line) > limits.LINE or ELSE not in line.casefold():
        return [line]
    parts: list[Line] = []
    start = 0
    for word, after in pairwise(bare_words(line)):
        stands_alone = line[word.start() - 1 : word.start()].isspace()
        is_next = line[word.end() : after.start()].isspace()
        if stands_alone and is_next and _is_cut(word[0], after[0], verbs):
            parts.append(line[start : word.start()].rstrip().removesuffix(" or").rstrip(",; "))
            start = after.start()
    return [*parts, line[start:]]


def _is_cut(word: str, after: str, verbs: Verbs) -> bool:
    if word.casefold() != ELSE or isinstance(word, Quoted) or " " in after:
        return False
    verb = slug(after[: limits.NAME])
    return any(verb in (known, known.partition("-")[0]) for known in verbs)


def _trimmed(words: Sequence[str]) -> Sequence[str]:
    return words[:-1] if words and words[-1] == "or" else words


def _is_exact(line: Line, verbs: Verbs, view: View[Any]) -> bool:
    with suppress(Refused):
        parsed = parse(line, verbs)
        bind(parsed.command, parsed.typed, view)
        return True
    return False


def _as_one_order(
    line: Line, verbs: Verbs, view: View[Any], default: Default | None
) -> ParsedOrder | None:
    """A reading in which `else` is part of a name or a text. A reason must quote its own."""
    with suppress(Refused):
        whole = understand(line, verbs, view, default)
        if not _parts(f"{whole.command.verb} {whole.why} {whole.by}", verbs)[1:]:
            return whole
    return None


def _text(parsed: ParsedOrder, view: View[Any]) -> str:
    order = bind(parsed.command, parsed.typed, view)
    return order_text(order, view.name, parsed.why, parsed.dice, parsed.secret)


def _sharing_options(offered: Sequence[ParsedOrder]) -> list[ParsedOrder]:
    """What ends the line speaks for all, and a secret is kept whichever order is recorded."""
    last = offered[-1]
    hidden = next((each for each in reversed(offered) if each.secret or each.known_to), last)
    shared = []
    for each in offered:
        secrecy = each if each.secret or each.known_to else hidden
        signed = replace(each, why=each.why or last.why, by=each.by or last.by)
        shared.append(replace(signed, secret=secrecy.secret, known_to=secrecy.known_to))
    return shared
