"""Reading a line that a player sent as the orders that it asks for.

A line is first read as a command line. Failing that, it is read as a plain sentence, such as "Build
a lumber farm in Oak Hollow when able".
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import replace

from ...core.basics import limits
from ...core.basics.command_line import spell
from ...core.basics.errors import Refused
from ...core.basics.messages import Message, Option
from ...core.basics.text import checked_text, slug
from ...core.contract.fields import bind, references
from ...core.contract.game import encode
from ...core.contract.orders import Order
from ...core.contract.values import NATION
from ...core.contract.view import View
from ...core.language.alternatives import bundles
from ...core.language.loose_lines import own_nation
from ...core.language.rights import why_not, why_not_the_order, why_not_the_verb
from ...core.language.syntax import ParsedOrder, common_option, entry_call, parse_given
from ...core.language.wording import refusal_in_words
from ...core.parts.common_orders import Rename
from ..journal.requests import RequestedOrder

_WHEN_ABLE = re.compile(
    r'("(?:\\.|[^"\\])*+"|[“„][^“”]*+[“”])|\s(?:--|[—–]-?)(?:entry-)?when-able(?![\w=-])', re.I
)
_WORD = re.compile(r"[^\W\d_][\w-]+")
_ANSWERS = ("withdraw", "agree", "decline")
_MOST_WORDS_IN_A_NAME = 4
"""An unknown name that is longer than this is the rest of a sentence, and no slip to point out."""
_SPEECH = "It starts like an order, but the rest was not understood."


class ParsedRequest(Struct, frozen=True):
    """What a line asks for. With neither `choices` nor `fault`, it is a message for the DM."""

    choices: tuple[RequestedOrder, ...] = ()
    when_able: bool = False
    fault: Message = ""
    """If the line is an order that this player may not give, the reason."""
    doubt: str = ""
    """If the line looks like an order but could not be read, the reason."""


_RENAME = ParsedRequest(doubt="A new name needs the DM's approval.")


def read_request(line: str, view: View[Any], nation: str) -> ParsedRequest:
    # Try the whole line first, since a game's verb may have a when-able option of its own.
    plain = _WHEN_ABLE.sub(lambda found: found[1] or "", line)
    doubt = ""
    for text in dict.fromkeys([line, plain]):
        try:
            return _reading(_orders_in(text, view, nation), text != line, view, nation)
        except Refused as refusal:
            is_speech = len(str(refusal.facts.get("typed", "")).split()) > _MOST_WORDS_IN_A_NAME
            doubt = _SPEECH if is_speech else refusal_in_words(refusal, view)
    return _as_spoken(plain, plain != line, view, nation) or ParsedRequest(
        doubt=_worth_telling(doubt, line, view)
    )


def request_for(
    order: Order,
    view: View[Any],
    nation: str,
    *,
    why: str = "",
    private: bool = False,
    when_able: bool = False,
    plus: Sequence[Order] = (),
    ahead: View[Any] | None = None,
) -> tuple[str, ParsedRequest]:
    """The line that stands for a player's typed order, and the request that the order makes.

    A `private` order is known only to the nation and to those that must agree to it. The orders in
    `plus` are recorded with it, or none is. `ahead` is as for `bind`.
    """
    why, verbs = checked_text(why).strip(), view.game.verbs(view.world.addons)
    lines, parts, fault = [], [], None
    for parsed in (parse_given(each, verbs) for each in (order, *plus)):
        bound = bind(parsed.command, parsed.typed, view, ahead)
        assert isinstance(bound, Order)
        is_today = all(thing in view.world.things for thing in references(bound))
        then = view if is_today or ahead is None else ahead
        binds = bound.permission.consenting(bound, then, nation) if bound.permission else []
        known_to = [nation, *binds] if private else []
        lines.append(spell(entry_call(bound, then.name, why, known_to=known_to)))
        fault = fault or why_not_the_order(bound, known_to, then, nation)
        if not fault:
            parts.append(_requested(bound, " ".join(why.splitlines()), known_to, then, nation))
    line = " plus ".join(lines)
    if when_able:
        line += spell((" ", Option(common_option(parsed.command, "when-able"))))
    if fault:
        is_rename = isinstance(bound, Rename) and _renames_own(parsed, view, nation)
        return line, _RENAME if is_rename else ParsedRequest(fault=fault.message)
    return line, ParsedRequest((replace(parts[0], plus=tuple(parts[1:])),), when_able)


def request_for_guess(
    choices: Sequence[Sequence[Order]],
    view: View[Any],
    ahead: View[Any],
    nation: str,
    private: bool,
    when_able: bool,
) -> tuple[str, ParsedRequest]:
    """As `request_for`, for the choices of a guess. Each is a bundle of orders that hold ids."""
    lines, stored = [], []
    for bundle in choices:
        views = [
            view if all(t in view.world.things for t in references(o)) else ahead for o in bundle
        ]
        spelt, parts = [], []
        for order, then in zip(bundle, views, strict=True):
            binds = order.permission.consenting(order, then, nation) if order.permission else []
            known_to = [nation, *binds] if private else []
            if why_not_the_order(order, known_to, then, nation):
                return "", ParsedRequest()
            spelt.append(spell(entry_call(order, then.name, "", known_to=known_to)))
            parts.append(_requested(order, "", known_to, then, nation))
        lines.append(" plus ".join(spelt))
        stored.append(replace(parts[0], plus=tuple(parts[1:])))
    waits = (" ", Option(common_option(type(choices[-1][-1]), "when-able"))) if when_able else ""
    return " else ".join(lines) + spell(waits), ParsedRequest(tuple(stored), when_able)


def _as_spoken(line: str, when_able: bool, view: View[Any], nation: str) -> ParsedRequest | None:
    """Read a line without words such as "the" and "in", if that gives exactly one reading."""
    found = []
    for text, waits in without_small_words(line):
        with suppress(Refused):
            reading = _reading(_orders_in(text, view, nation), when_able or waits, view, nation)
            found += [reading] if reading.choices and reading not in found else []
    return found[0] if len(found) == 1 else None


def _worth_telling(doubt: str, line: str, view: View[Any]) -> str:
    """The hint for a line that could not be read. It is "" unless the line resembles an order."""
    known = view.game.verbs(view.world.addons)
    verbs = [verb for verb, command in known.items() if not why_not_the_verb(command)]
    first, second, *_ = *map(slug, _WORD.findall(line)[:2]), "", ""
    if first in (verb.partition("-")[0] for verb in verbs) or first in verbs:
        return doubt
    if first in _ANSWERS and re.fullmatch(r"\W*\w+\W+(request\W+)?\d+\W*", line, re.I):
        return f"That is no order. To {first} a request, do so from your list of requests."
    if second in verbs and view.name.find(first):
        return f"If it is an order, start the line with {second}."
    from difflib import get_close_matches

    near = get_close_matches(first[: limits.NAME], verbs, n=1, cutoff=0.75)
    return f"Did you mean {near[0]}?" if near else ""


def _orders_in(line: str, view: View[Any], nation: str) -> list[list[ParsedOrder]]:
    verbs, default = view.game.verbs(view.world.addons), own_nation(view.name(nation))
    return bundles(line, verbs, view, default)


def _reading(
    choices: list[list[ParsedOrder]], when_able: bool, view: View[Any], nation: str
) -> ParsedRequest:
    for parsed in (parsed for bundle in choices for parsed in bundle):
        if _renames_own(parsed, view, nation):
            return _RENAME
        if refusal := why_not(parsed, view, nation):
            return ParsedRequest(fault=refusal.message)
    stored = ([_choice(parsed, view, nation) for parsed in bundle] for bundle in choices)
    return ParsedRequest(tuple(replace(first, plus=(*rest,)) for first, *rest in stored), when_able)


def _renames_own(parsed: ParsedOrder, view: View[Any], nation: str) -> bool:
    order = bind(parsed.command, parsed.typed, view)
    return isinstance(order, Rename) and view.holder(order.old) == nation


def _choice(parsed: ParsedOrder, view: View[Any], nation: str) -> RequestedOrder:
    order = bind(parsed.command, parsed.typed, view)
    assert isinstance(order, Order)
    known_to = [NATION.read(name, view) for name in parsed.known_to]
    return _requested(order, parsed.why, known_to, view, nation)


def _requested(
    order: Order, why: str, known_to: Sequence[str], view: View[Any], nation: str
) -> RequestedOrder:
    assert order.permission
    return RequestedOrder(
        part=view.game.part_of(type(order)) or "",
        verb=order.verb,
        order=Raw(encode(order)),
        why=checked_text(why, "The reason").strip(),
        known_to=tuple(dict.fromkeys(known_to)),
        binds=tuple(order.permission.consenting(order, view, nation)),
    )


_WHEN_ABLE_IN_WORDS = re.compile(r"(?i),? (?:when|once) (?:able|possible)\.?$")
_OPTIONS = re.compile(r"(?= (?:--|[—–]))")
_SMALL = re.compile(r"(?i) (?:an?|the|our|my|with|on|to|at|in)(?= )")
_AT_A_PLACE = re.compile(r"(?i)(\W*\w[\w-]*)( .+) (?:in|at)( .+?)\.?")


def without_small_words(line: str) -> Iterator[tuple[str, bool]]:
    """Yield each way to reword a sentence as an order, with whether it says "when able".

    A question yields nothing, since it is never an order.
    """
    if len(line) > limits.LOOSE_LINE or "?" in line:
        return
    line, waits = _WHEN_ABLE_IN_WORDS.subn("", " ".join(line.split()))
    words, *options = _OPTIONS.split(line, maxsplit=1)
    if re.search(r'["“”„]', words):
        return
    spellings = [words]
    if placed := _AT_A_PLACE.fullmatch(words):
        spellings.append(placed[1] + placed[3] + placed[2])  # an order names its place first
    for spelling in spellings:
        yield "".join([_SMALL.sub("", spelling), *options]), bool(waits)
