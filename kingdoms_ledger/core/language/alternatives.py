"""`ORDER else ORDER`: a line that offers several orders, of which the first legal one is meant.

In a request, each of those choices may also be a bundle, `ORDER plus ORDER`.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, TypeVar

from msgspec.structs import replace

from ..basics import limits
from ..basics.command_line import spell
from ..basics.errors import Malformed, Refused
from ..basics.messages import Call
from ..basics.text import over_limit, slug
from ..contract.declarations import Command
from ..contract.fields import bind
from ..contract.view import View
from .loose_lines import Default, Verbs, ambiguity, understand
from .quoting import Quoted, bare_words
from .syntax import ParsedOrder, entry_call, parse

T = TypeVar("T")
R = TypeVar("R")
Line = str | Sequence[str]
"""A line as text, or as the words that a shell has cut it into."""

ELSE, PLUS = "else", "plus"


def alternatives(
    line: Command | Line, verbs: Verbs, view: View[Any], default: Default | None = None
) -> list[ParsedOrder]:
    """Read each order that a line offers, as `understand` reads one. Most lines offer just one.

    If any of them cannot be read, the whole line is refused. Otherwise a typing slip in the first
    would cause the second to be recorded.
    """
    parts = [] if isinstance(line, Command) else _parts(line, verbs)
    if len(parts) < 2 or isinstance(line, Command) or _is_exact(line, verbs, view):
        return [understand(line, verbs, view, default)]
    if len(parts) > limits.ALTERNATIVES:
        most = limits.ALTERNATIVES
        raise over_limit(most, f"A line offers at most {most} orders with else.")
    whole = _as_one_order(line, verbs, view, default)
    offered = []
    for number, part in enumerate(parts, 1):
        try:
            offered.append(understand(part, verbs, view, default))
        except Refused as refusal:
            if whole:
                return [whole]
            raise _in_choice(number, len(parts), refusal) from None
    if whole and not _is_plainly_an_order(parts[0], offered[0], verbs, view):
        first, *others = (_call(parsed, view) for parsed in offered)
        raise ambiguity(_call(whole, view), replace(first, otherwise=others))
    return _sharing_options(offered)


def bundles(
    line: Command | Line, verbs: Verbs, view: View[Any], default: Default | None = None
) -> list[list[ParsedOrder]]:
    """As `alternatives`, where each choice is a list of the orders that `plus` joins."""
    if (
        isinstance(line, Command)
        or not _parts(line, verbs, PLUS)[1:]
        or _is_exact(line, verbs, view)
    ):
        return [[parsed] for parsed in alternatives(line, verbs, view, default)]
    choices = [_parts(choice, verbs, PLUS) for choice in _parts(line, verbs)]
    parts, most = [part for choice in choices for part in choice], limits.ALTERNATIVES
    if len(parts) > most:
        raise over_limit(most, f"A line joins at most {most} orders with plus and else.")
    orders = []
    for number, part in enumerate(parts, 1):
        try:
            orders.append(understand(part, verbs, view, default))
        except Refused as refusal:
            with suppress(Refused):
                plain = alternatives(line, verbs, view, default)
                if any(PLUS in parsed.why.casefold().split() for parsed in plain):
                    return [[parsed] for parsed in plain]  # the word is part of a reason
            lead = f"Order {number} of {len(parts)}: "
            raise Refused(lead, refusal.message, wraps=refusal) from None
    shared = iter(_sharing_options(orders))
    return [[next(shared) for _ in choice] for choice in choices]


def before_each_plus(line: Line, verbs: Verbs) -> list[Line]:
    """The orders in a line that a `plus` follows. A later one may name what they make."""
    earlier = [part for choice in _parts(line, verbs) for part in _parts(choice, verbs, PLUS)[:-1]]
    return earlier[: limits.ALTERNATIVES]


def _is_plainly_an_order(part: Line, parsed: ParsedOrder, verbs: Verbs, view: View[Any]) -> bool:
    """Whether the words before an `else` are an order by themselves, and not the start of a text.

    An exact line always is, so a line that we write with `else` can always be read again.
    """
    return bool(getattr(parsed.command, "permission", None)) or _is_exact(part, verbs, view)


def first_legal(offered: Sequence[T], attempt: Callable[[T], R]) -> tuple[R, list[str]]:
    """Attempt each order in turn, until one is not refused.

    Return that attempt's result, and a warning for the DM about each order that was passed over.
    A refused attempt must leave the game as it was.
    """
    if len(offered) == 1:
        return attempt(offered[0]), []
    passed_over: list[Refused] = []
    for number, each in enumerate(offered, 1):
        try:
            return attempt(each), [spell(refusal.message) for refusal in passed_over]
        except Malformed as fault:
            raise _in_choice(number, len(offered), fault) from None
        except Refused as refusal:
            choice = f"Choice {number} is not possible: "
            passed_over.append(Refused(choice, refusal.message, wraps=refusal))
    raise _none_possible(*passed_over)


def _in_choice(number: int, count: int, refusal: Refused) -> Refused:
    error = Malformed if isinstance(refusal, Malformed) else Refused
    return error(f"Choice {number} of {count}: ", refusal.message, wraps=refusal)


def _none_possible(first: Refused, *others: Refused) -> Refused:
    """Give every choice's reason and mends. The kind and facts are those of the first choice."""
    every = Refused(first.message, *((" ", other.message) for other in others), wraps=first)
    every.mends += (mend for other in others for mend in other.mends if mend not in every.mends)
    return every


def _parts(line: Line, verbs: Verbs, joiner: str = ELSE) -> list[Line]:
    """The line, cut at each `joiner` that is outside quotes and has a verb after it."""
    if not isinstance(line, str):
        cuts = [i for i, pair in enumerate(pairwise(line)) if i and _is_cut(*pair, verbs, joiner)]
        return [_trimmed(line[a + 1 : b]) for a, b in pairwise([-1, *cuts, len(line)])]
    if len(line) > limits.LINE or joiner not in line.casefold():
        return [line]
    parts: list[Line] = []
    start = 0
    for word, after in pairwise(bare_words(line)):
        stands_alone = line[word.start() - 1 : word.start()].isspace()
        is_next = line[word.end() : after.start()].isspace()
        if stands_alone and is_next and _is_cut(word[0], after[0], verbs, joiner):
            parts.append(line[start : word.start()].rstrip().removesuffix(" or").rstrip(",; "))
            start = after.start()
    return [*parts, line[start:]]


def _is_cut(word: str, after: str, verbs: Verbs, joiner: str) -> bool:
    if word.casefold() != joiner or isinstance(word, Quoted) or " " in after:
        return False
    verb = slug(after[: limits.NAME])
    return any(verb in (known, known.partition("-")[0]) for known in verbs)


def _trimmed(words: Sequence[str]) -> Sequence[str]:
    return words[:-1] if words and words[-1] == "or" else words


def _is_exact(line: Line, verbs: Verbs, view: View[Any]) -> bool:
    """Whether the whole line is one order exactly as it was typed."""
    with suppress(Refused):
        parsed = parse(line, verbs)
        bind(parsed.command, parsed.typed, view)
        return True
    return False


def _as_one_order(
    line: Line, verbs: Verbs, view: View[Any], default: Default | None
) -> ParsedOrder | None:
    """Read the whole line as one order, with `else` as part of a name or a text, if that works.

    An unquoted `else VERB` at the end of a reason is taken to start another order.
    """
    with suppress(Refused):
        whole = understand(line, verbs, view, default)
        if not _parts(f"{whole.command.verb} {whole.why} {whole.by}", verbs)[1:]:
            return whole
    return None


def _call(parsed: ParsedOrder, view: View[Any]) -> Call:
    order = bind(parsed.command, parsed.typed, view)
    return entry_call(order, view.name, parsed.why, parsed.dice, parsed.secret)


def _sharing_options(offered: Sequence[ParsedOrder]) -> list[ParsedOrder]:
    """Copy the last order's reason and signature to each order that has none of its own.

    If any order is secret, the others become so too, whichever of them is then recorded.
    """
    last = offered[-1]
    hidden = next((each for each in reversed(offered) if each.secret or each.known_to), last)
    shared = []
    for each in offered:
        secrecy = each if each.secret or each.known_to else hidden
        signed = replace(each, why=each.why or last.why, by=each.by or last.by)
        shared.append(replace(signed, secret=secrecy.secret, known_to=secrecy.known_to))
    return shared
