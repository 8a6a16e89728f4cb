"""Reading and working out a roll such as `4d6kh3 + 2 [strength] # for the siege`.

A roll is arithmetic on numbers and pools of dice (see pools.py), with optional labels and a
comment. docs/orders.md has the whole notation. We parse it ourselves because every face has to
come from the ledger, which the dice packages do not allow.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..basics import limits
from ..basics.errors import Refused
from ..basics.text import checked_text, excerpt, normalise, over_limit
from .pools import POOL, Pool, Supply

_DASHES = str.maketrans("−–—‒―‐", "------")
_SIGNS = {"×": "*", "x": "*", "·": "*", "∗": "*", "÷": "/"}
_LABEL = r"\[[^\[\]]*\]"
_PARTS = re.compile(rf"\s*(?:[/!]r(?:oll)?\s)?((?:{_LABEL}|[^#])*+)#?(.*)", re.I | re.S)
_TOKEN = re.compile(rf"{_LABEL}|(?:disadvantage|advantage|adv|dis)\b|{POOL}|[0-9]+|\S")
_WORD = re.compile(r"[^\s()+*/-]+")
_ADVANTAGE = {"adv": "kh1", "advantage": "kh1", "dis": "kl1", "disadvantage": "kl1"}
_EXAMPLES = "Rolls look like 2d6+1 or 4d6kh3."
_UNDERSTOOD = (
    "Understood: 2d6+1, d%, dF, adv, dis, kh, kl, dh, dl, ro<3, rr1, !, e6, mi2, ma5, cs>=5, "
    "[label], # comment."
)


class _Token(NamedTuple):
    text: str
    start: int

    @property
    def is_label(self) -> bool:
        return len(self.text) > 1 and self.text[0] == "["

    @property
    def is_pool(self) -> bool:
        return re.fullmatch(POOL, self.text) is not None


def tidy(expression: str) -> str:
    """Check dice notation such as "2d6 + 1", and return it in the spelling that is stored."""
    reader = _Reader(expression, None)
    spelling = "".join(token.text for token in reversed(reader.tokens))
    reader.whole()
    return f"{spelling} # {reader.comment}" if reader.comment else spelling


def bare(expression: str) -> str:
    """Return dice notation without its labels and comment.

    The dice's keys are made from this text, so rewording a label changes no face.
    """
    tokens = reversed(_Reader(expression, None).tokens)
    return "".join(token.text for token in tokens if not token.is_label)


def evaluate(expression: str, roll: Callable[[int], int]) -> tuple[int, str]:
    """The total and its working. `roll` gives the face of one die with so many sides."""
    reader = _Reader(expression, Supply(roll))
    total, working = reader.whole()
    return total, f"{working} ({reader.comment})" if reader.comment else working


def doubts(expression: str) -> Iterator[str]:
    """Warnings about spellings, such as d66, that mean something else in other games."""
    typed = re.sub(_LABEL, "", _Reader(expression, None).text)
    if found := re.search(r"([0-9]*d([0-9]+))x([0-9]+)", typed):
        if int(found[3]) <= int(found[2]):
            yield (
                f"{found[0]} was read as {found[1]} times {found[3]}. For dice that explode on "
                f"{found[3]}, write {found[1]}e{found[3]}."
            )
    elif found := re.match(r"([0-9]+) ?x ?(\(?[0-9]*d.*)", typed):
        yield (
            f"{found[0]} was read as one roll, multiplied by {found[1]}. For {found[1]} separate "
            f"rolls, give roll {found[2].replace(' ', '')} that many times."
        )
    if found := re.search(r"d ?(666?)(?![0-9])", typed):
        digits = "d6*10+d6" if found[1] == "66" else "d6*100+d6*10+d6"
        yield (
            f"d{found[1]} was read as one die of {found[1]} sides. For a d6 for each digit, "
            f"write {digits}."
        )


class _Reader:
    """A recursive-descent parser that works a roll out as it reads it.

    Each grammar method returns a value and the working that shows it. `tokens` is kept in reverse,
    so that the next one is last. With no `supply` of dice, the roll is only checked.
    """

    def __init__(self, expression: str, supply: Supply | None) -> None:
        if len(expression) > limits.EXPRESSION:
            raise over_limit(
                limits.EXPRESSION,
                f"That roll is {len(expression):,} characters long; the limit is "
                f"{limits.EXPRESSION}, with brackets at most {limits.NESTING} deep.",
            )
        self.expression, self.supply, self.dice = checked_text(expression), supply, 0
        _, dice, comment, _ = _PARTS.split(expression, maxsplit=1)
        self.comment = " ".join(comment.split())
        pieces = enumerate(re.split(f"({_LABEL})", dice))
        self.text = " ".join(" ".join(p.split()) if n % 2 else self.plain(p) for n, p in pieces)
        tokens = [
            _Token(t[0] if t[0][0] == "[" else _SIGNS.get(t[0], t[0].replace(" ", "")), t.start())
            for t in _TOKEN.finditer(self.text)
        ]
        self.tokens = self.with_advantage(tokens)[::-1]

    def plain(self, text: str) -> str:
        # Normalising would read 2d6² as 2d62.
        if raised := [sign for sign in text if unicodedata.category(sign) == "No"]:
            raise self.fault(f"{excerpt(raised[0])} is not a plain digit")
        return normalise(text).translate(_DASHES)

    def with_advantage(self, tokens: list[_Token]) -> list[_Token]:
        """Rewrite advantage and disadvantage as a pool: 1d20 adv becomes 2d20kh1."""
        edges = [token.text for token in tokens if token.text in _ADVANTAGE]
        if not edges:
            return tokens
        if len(edges) > 1:
            raise self.fault("it takes one adv or one dis")
        pools = [token for token in tokens if token.is_pool]
        pools = [pool for pool in pools if re.match(r"[0-9]*d20(?![0-9])", pool.text)] or pools
        single = re.fullmatch(r"1?(d[^kd]+?)(cs.*)?", pools[0].text) if len(pools) == 1 else None
        if not single:
            raise self.fault(f"{edges[0]} needs a single die to roll twice, as in 1d20+5 adv")
        doubled = pools[0]._replace(text=f"2{single[1]}{_ADVANTAGE[edges[0]]}{single[2] or ''}")
        return [doubled if t is pools[0] else t for t in tokens if t.text not in _ADVANTAGE]

    def fault(self, what: str, hint: str = _EXAMPLES) -> Refused:
        shown = excerpt(" ".join(self.expression.split()))
        return Refused(f"Cannot roll {shown}: {what}. {hint}")

    def past_limit(self, limit: int, what: str) -> Refused:
        return over_limit(limit, self.fault(what).message)

    def unexpected(self, wanted: str) -> Refused:
        token = self.tokens[-1]
        words = (w[0] for w in _WORD.finditer(self.text) if w.start() <= token.start < w.end())
        word = token.text if token.is_label else next(words, token.text)
        return self.fault(
            f"{excerpt(word)} is not understood where {wanted} should be", _UNDERSTOOD
        )

    def take(self, *signs: str) -> str:
        return self.tokens.pop().text if self.tokens and self.tokens[-1].text in signs else ""

    def whole(self) -> tuple[int, str]:
        total, working = self.sum(depth=0)
        if self.take(")"):
            raise self.fault("a bracket is closed that was never opened")
        if self.tokens:
            raise self.unexpected("+, -, * or /")
        if abs(total) > limits.ROLL_TOTAL:
            raise self.past_limit(
                limits.ROLL_TOTAL, f"its total is past the limit of {limits.ROLL_TOTAL:,}"
            )
        return total, working

    def sum(self, depth: int) -> tuple[int, str]:
        total, working = self.product(depth)
        while sign := self.take("+", "-"):
            value, shown = self.product(depth)
            total += value if sign == "+" else -value
            working += f" {sign} {shown}"
        return total, working

    def product(self, depth: int) -> tuple[int, str]:
        total, working = self.labelled(depth)
        while sign := self.take("*", "/"):
            value, shown = self.labelled(depth)
            working += f" {sign} {shown}"
            if sign == "*":
                total *= value
            elif value:
                total, rest = divmod(total, value)
                working += " (rounded down)" if rest else ""
            elif self.supply:
                raise self.fault("it divides by 0")
        return total, working

    def labelled(self, depth: int) -> tuple[int, str]:
        value, shown = self.term(depth)
        while self.tokens and self.tokens[-1].is_label:
            shown += f" ({self.tokens.pop().text[1:-1]})"  # square brackets are for faces
        return value, shown

    def term(self, depth: int) -> tuple[int, str]:
        if depth > limits.NESTING:
            raise self.past_limit(
                limits.NESTING, f"it nests deeper than the limit of {limits.NESTING}"
            )
        if sign := self.take("+", "-"):
            value, shown = self.term(depth + 1)
            return (value, shown) if sign == "+" else (-value, f"-{shown}")
        if self.take("("):
            value, shown = self.sum(depth + 1)
            if not self.tokens:
                raise self.fault("a bracket is not closed")
            if not self.take(")"):
                raise self.unexpected("+, -, * or /")
            return value, f"({shown})"
        if not self.tokens:
            raise self.fault("it ends where a number or a die should be")
        token = self.tokens[-1]
        if token.is_pool:
            return self.pool(Pool(self.tokens.pop().text))
        if not (token.text.isascii() and token.text.isdigit()):
            raise self.unexpected("a number or a die")
        return int(token.text), self.tokens.pop().text

    def pool(self, pool: Pool) -> tuple[int, str]:
        self.dice += pool.count
        if self.dice > limits.DICE or pool.sides > limits.SIDES:
            passed = limits.DICE if self.dice > limits.DICE else limits.SIDES
            raise self.past_limit(
                passed, f"the limit is {limits.DICE:,} dice of {limits.SIDES:,} sides"
            )
        if fault := pool.fault():
            raise self.fault(fault)
        return pool.roll(self.supply) if self.supply else (1, "")
