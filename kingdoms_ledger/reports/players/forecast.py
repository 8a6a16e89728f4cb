"""The odds for a nation's coming months, in words and ranges."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import TypeVar

from msgspec import Struct

from ...core.basics.page import Block, Heading, Line, Readable, Table
from ...core.basics.phrases import quantity_words
from ...core.basics.text import plural
from ...core.engine.forecast import Future
from ..telling.changes import number_text

T = TypeVar("T", int, str)

FALLING = "falling"
_FEWEST_TO_TELL = 5
"""The fewest runs that must meet a risk before its likeliest month is more than chance."""


class Odds(Struct):
    what: str
    chance: float
    month: int
    """The month in which it is likeliest to happen first."""
    cause: str | None
    """The likeliest cause. It is None if the runs cannot tell which of `causes` is likeliest."""
    causes: list[str] = []
    month_stands_out: bool = True
    """False if the runs cannot tell `month` from some other month. The page then names none."""


class Likely(Struct):
    """The 10th, 50th and 90th percentiles at a month's end."""

    month: int
    low: int
    median: int
    high: int


class Outlook(Struct):
    """A summary of many simulated runs. The likeliest risk comes first."""

    falls: float
    risks: list[Odds]
    quantities: dict[str, list[Likely]]


class Forecast(Readable, kw_only=True):
    """The odds for one nation.

    If `orders` were tried, the figures assume them, and `without` has the figures without them.
    """

    nation: str
    month: int
    months: int
    runs: int
    falls: float
    """The share of the runs in which the nation falls."""
    risks: list[Odds]
    quantities: dict[str, list[Likely]]
    """Each charted quantity at each month's end, from this month on. A fallen nation counts 0."""
    orders: list[str]
    without: Outlook | None
    assumes: str
    ranks: dict[str, list[str]] = {}
    """For a size with names, each value's name, from 0. Its figures are the largest place's."""
    sentences: list[str] = []
    """Each of the `orders` in plain English."""

    def title(self, quantity: str) -> str:
        return f"{'largest ' if quantity in self.ranks else ''}{quantity_words(quantity)}"

    def words(self, quantity: str, value: int) -> str:
        """A value as players say it. A rank that no run reached has no words."""
        if names := self.ranks.get(quantity):
            return names[value] if 0 <= value < len(names) else ""
        return number_text(quantity, value)

    def answer(self) -> list[Block]:
        """The odds, as sentences."""
        own = Outlook(self.falls, self.risks, self.quantities)
        plain, last = self.without or own, self.month + self.months
        blocks: list[Block] = list(_odds(self.nation, plain, last, self.runs))
        if self.without:
            blocks.append(
                Heading("With this order" if len(self.orders) == 1 else "With these orders")
            )
            blocks += (Line(sentence, "quiet") for sentence in self.sentences)
            blocks += _compared(plain, own, self.runs)
        return blocks

    def page(self) -> list[Block]:
        last = self.month + self.months
        blocks = [Heading(f"{self.nation}: the odds up to month {last}", 1), *self.answer()]
        if rows := list(self._ranges()):
            ends = ", with those orders" if self.without else ""
            blocks.append(Heading(f"Where 8 runs in 10 end each month{ends}"))
            blocks.append(Table(("What", *(f"Month {m}" for m in self._shown())), rows))
        return [*blocks, Line(self.assumes, "quiet")]

    def _shown(self) -> list[int]:
        """The first, middle and last month, since three columns fit a phone. JSON has them all."""
        return sorted({self.month, self.month + self.months // 2, self.month + self.months})

    def _ranges(self) -> Iterator[list[str]]:
        for name, months in self.quantities.items():
            if any(each.low or each.high for each in months):
                cells = (self._range(name, each) for each in months if each.month in self._shown())
                yield [self.title(name), *cells]

    def _range(self, name: str, likely: Likely) -> str:
        if likely.low == likely.high:
            return self.words(name, likely.low)
        # Round the ends outwards, since the runs are too few to justify every digit.
        digits = 0 if name in self.ranks else len(str(likely.high - likely.low))
        unit = 10 ** max(digits - 2, 0)
        low, high = likely.low // unit * unit, -(-likely.high // unit) * unit
        return f"{self.words(name, low)} to {self.words(name, high)}"


class MainRisk(Struct):
    nation: str
    falls: float
    risk: Odds | None


class MainRisks(Readable, kw_only=True):
    """For the DM: each nation's likeliest trouble."""

    month: int
    months: int
    runs: int
    nations: list[MainRisk]
    assumes: str

    def page(self) -> list[Block]:
        last = self.month + self.months
        blocks: list[Block] = [Heading(f"The odds up to month {last}", 1)]
        for each in self.nations:
            outlook = Outlook(each.falls, [each.risk] if each.risk else [], {})
            blocks += _odds(each.nation, outlook, last, self.runs)
        if not self.nations:
            blocks.append(Line("No nation is in play."))
        return [*blocks, Line(self.assumes, "quiet")]


def outlook(runs: Sequence[Future], month: int) -> Outlook:
    firsts: dict[str, list[tuple[int, str]]] = {}
    for future in runs:
        for what, when in future.befell.items():
            firsts.setdefault(what, []).append(when)
    risks = [_odds_of(what, whens, len(runs)) for what, whens in firsts.items()]
    quantities = {
        name: [
            _likely(month + ahead, [future.totals[ahead].get(name, 0) for future in runs])
            for ahead in range(len(runs[0].totals))
        ]
        for name in runs[0].totals[0]
    }
    falls = sum(future.fell for future in runs) / len(runs)
    return Outlook(falls, sorted(risks, key=lambda odds: -odds.chance), quantities)


def assumptions(runs: int, dm: bool) -> str:
    knowing = (
        "It uses every secret, so it is not for players."
        if dm
        else "It uses only what the player knows, and takes it that treaty partners pay."
    )
    return (
        "This assumes no new orders and no new war: only standing orders and treaties. "
        f"{knowing} It comes from {plural(runs, 'run')} on dice that are not the real ones, so "
        f"each chance is good to about {min(round(100 / sqrt(runs)), 100)} points either way."
    )


def percent(chance: float, runs: int) -> str:
    """Word a chance, rounded to what this many runs can tell. It never says 0% or 100%."""
    step = 1 if runs >= 400 else 5 if runs >= 100 else 10
    rounded = round(chance * 100 / step) * step
    if rounded == 0:
        return f"under {step}%"
    return f"over {100 - step}%" if rounded == 100 else f"{rounded}%"


def _odds_of(what: str, whens: Sequence[tuple[int, str]], runs: int) -> Odds:
    causes = _commonest(cause for _, cause in whens)
    months = _commonest(month for month, cause in whens if cause in causes)
    cause = causes[0] if len(causes) == 1 else ""
    stands_out = len(months) == 1 and len(whens) >= _FEWEST_TO_TELL
    named = sorted(filter(None, causes))
    return Odds(what, len(whens) / runs, months[0], cause or None, named, stands_out)


def _commonest(values: Iterable[T]) -> list[T]:
    """The commonest value, then any that trail it by less than chance would explain.

    Two counts of equally likely things seldom differ by twice the square root of their sum.
    """
    counts = Counter(values).most_common()
    top = counts[0][1]
    return [value for value, count in counts if top - count <= 2 * sqrt(top + count)]


def _likely(month: int, values: list[int]) -> Likely:
    values.sort()
    return Likely(month, *(values[(len(values) - 1) * tenths // 10] for tenths in (1, 5, 9)))


def _odds(nation: str, outlook: Outlook, last: int, runs: int) -> Iterator[Line]:
    for odds in outlook.risks:
        likeliest = [f"to {' or '.join(odds.causes)}"] if odds.causes else []
        likeliest += [f"in month {odds.month}"] if odds.month_stands_out else []
        detail = f", most likely {' '.join(likeliest)}" if likeliest else ""
        yield Line(
            f"{nation} has {_a_chance(odds.chance, runs)} of {odds.what} by month {last}{detail}.",
            "warning" if odds.chance >= 0.25 else "plain",
        )
    if outlook.falls:
        yield Line(f"{nation} has {_a_chance(outlook.falls, runs)} of {FALLING}.", "warning")
    elif not outlook.risks:
        yield Line(f"No run brought {nation} to harm by month {last}.", "good")


def _a_chance(chance: float, runs: int) -> str:
    shown = percent(chance, runs)
    if not shown[0].isdigit():
        return f"a chance of {shown}"
    return f"{'an' if shown[0] == '8' or shown in ('11%', '18%') else 'a'} {shown} chance"


def _compared(without: Outlook, having: Outlook, runs: int) -> Iterator[Line]:
    before, after = (
        {odds.what: odds.chance for odds in each.risks} | {FALLING: each.falls}
        for each in (without, having)
    )
    changes = [what for what in before | after if before.get(what) or after.get(what)]
    for what in changes:
        was, now = (percent(side.get(what, 0), runs) for side in (before, after))
        verdict = f"{now}, as before" if was == now else f"{now}, from {was}"
        yield Line(f"{what[0].upper()}{what[1:]}: {verdict}.")
    if not changes:
        yield Line("No run brought harm with it either.", "good")
