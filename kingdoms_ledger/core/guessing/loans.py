"""A loan, which is a trade now and a treaty that pays it back."""

import re
from collections.abc import Iterator

from ..parts.treaties.orders import MakeTreaty
from . import english
from .amounts import Amounts, amounts_in
from .clauses import Clause, ClauseReading, Fill
from .frames import GET, GIVE, Frame

_LENDING = re.compile(r"(?:lend|loan|borrow)(?:s|ing)?")
_YOU_REPAY = re.compile(r"^(?:\S+ ){0,4}?\d+ \w+ now (?:, |and )+you (?:repay|pay back|owe) \d")
"""These terms are a loan with no word for lending: "30 food now, you repay 24 metal"."""
_REPAYING = re.compile(r"\b(?:repa(?:y|ys|id|yment|yable)|back|return(?:s|ed)?|owes?|due|for)\b")
_INTEREST = re.compile(
    r"\b(?:(?<!no )(?<!without )(?<!zero )interest(?! free)|double|triple|twice|half|percent|extra"
    r"|fee|on top|plus \d+|\d+ (?:\w+ )?more)\b"
)
"""These add to the repayment, by a sum that is not worked out here."""
_IN_MONTHS = re.compile(r"\b(?:in|after|within|for) (\d+) (?:month|turn|moon)")
_IN_MONTH = re.compile(r"\b(?:month|turn) (\d+)")
_INSTALMENTS = re.compile(
    r"\b(?:(?:a|per|each|every) (?:month|turn)|monthly)\b.* (\d+) (?:month|turn|time)"
)


def loan_in(clause: Clause) -> ClauseReading | None:
    """The trade, with the repayment as the reading that it `brings`."""
    message, player = clause.message, clause.message.player
    words = message.words[clause.start : clause.end]
    verb = next((at for at in clause.positions if _LENDING.fullmatch(message.words[at])), None)
    is_told_by_terms = verb is None and bool(_YOU_REPAY.search(" ".join(words)))
    verb = clause.start if is_told_by_terms else verb
    amounts = [each for each in amounts_in(clause) if each.is_known] if verb is not None else []
    partners = {
        player.names[m.meaning.value]: m for m in clause.marked("thing") if message.is_foreign(m)
    }
    if verb is None or len(partners) != 1 or len(amounts) not in (1, 2) or amounts[0].start < verb:
        return None
    if not english.NEGATIONS.isdisjoint(words[: verb - clause.start]) or clause.pieces[0].is_idle:
        return None
    if any(piece.asks and not piece.may_offer for piece in clause.pieces):
        return None
    numbers = (
        t.word if t.number is None else f"{t.number:.0f}" for t in message.tokens[verb : clause.end]
    )
    said = " ".join(numbers)
    timing = _timing(said, player.view.month)
    ((partner, mark),) = partners.items()
    is_ours = message.word(verb + 1) in ("me", "us") or message.words[verb].startswith("borrow")
    is_theirs = mark.end <= verb and english.SPEAKERS.isdisjoint(message.words[mark.end : verb + 2])
    lead = (at for at in clause.positions if at < amounts[0].start and message.words[at] != "@")
    if is_told_by_terms and any(at not in mark.span for at in lead):
        return None
    if not (timing and _REPAYING.search(said)) or is_theirs:
        return None
    if not (repayment := _repayment(clause, amounts)):
        return None
    now, later = (GET, GIVE) if is_ours else (GIVE, GET)
    deals = [frame for frame in player.frames if frame.is_deal]
    trade = next((f for f in deals if not issubclass(f.order, MakeTreaty)), None)
    treaty = next((f for f in deals if issubclass(f.order, MakeTreaty)), None)
    if not (trade and treaty):
        return None
    repaid = dict(_fills(treaty, partner, {later: repayment, **timing}))
    sums = len(amounts) + (repayment != amounts[-1].text)
    reading = ClauseReading(clause, 12 + 3 * sums + len(timing) - 0.1 * len(clause.pieces), trade)
    reading.fills = dict(_fills(trade, partner, {now: amounts[0].text}))
    reading.brings = ClauseReading(clause, 0, treaty, repaid)
    return reading


def _repayment(clause: Clause, amounts: list[Amounts]) -> str:
    """The goods to pay back. It is "" if the sentence has a term that this would leave out."""
    message = clause.message
    end = max(clause.end, clause.sentence.end)
    if _INTEREST.search(" ".join(message.words[clause.start : end])):
        return ""
    bare = [
        token.number
        for at in clause.positions
        if (token := message.tokens[at]).number is not None
        and not any(at in each.span for each in amounts)
        and message.word(at - 1) not in ("month", "turn")
        and message.word(at + 1) not in english.MONTHS | {"times"}
    ]
    if not bare:
        return amounts[-1].text
    # In "lend 5 metal, they pay back 6", the 6 is metal too.
    is_clear = len(bare) == len(amounts) == amounts[0].kinds == 1 and bare[0] > 0
    if not is_clear or "%" in message.text:
        return ""
    return f"{bare[0]:.2f}".removesuffix(".00") + " " + amounts[0].text.partition(" ")[2]


def _timing(said: str, month: int) -> dict[str, str]:
    if found := _INSTALMENTS.search(said):
        start = re.search(r"\b(?:from|starting)(?: in)? month (\d+)", said)
        return {"from_": start[1] if start else str(month + 1), "times": found[1], "every": "1"}
    if found := _IN_MONTHS.search(said):
        return {"from_": str(month + int(found[1])), "times": "1"}
    if found := _IN_MONTH.search(said):
        return {"from_": found[1], "times": "1"}
    return {"from_": str(month + 1), "times": "1"} if "next month" in said else {}


def _fills(frame: Frame, partner: str, typed: dict[str, str]) -> Iterator[tuple[str, Fill]]:
    for slot in frame.slots:
        text = partner if slot.side == "foreign" and slot.field.required else typed.get(slot.name)
        if text:
            yield slot.name, Fill(slot, (text,), frozenset(), 0)
