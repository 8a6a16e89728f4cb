"""Numbers in a clause: goods and money, plain numbers, numbered things, and how many times."""

from collections.abc import Iterator
from typing import NamedTuple

from ..basics.goods import COINS
from ..contract.values import Whole
from . import english
from .clauses import Clause, Fill, MarkedText, Span
from .frames import Frame, Slot
from .vocabulary import WordMark

_BETWEEN = english.ARTICLES | english.MODIFIERS | {"of", "x", "worth"}
_MEASURES = frozenset({"of", "blocks", "units", "lots", "sets", "rows"})
_TIMES = {"twice": 2, "thrice": 3}


class Amounts(NamedTuple):
    """Goods that are listed together: "3 lumber and 2 of my stone"."""

    start: int
    end: int
    text: str
    kinds: int = 1
    is_known: bool = True
    owner: Span = frozenset()
    """The name in "3 of Karrak's stone", which is left for another field."""

    @property
    def span(self) -> Span:
        return frozenset(range(self.start, self.end)) - self.owner


def amounts_in(clause: Clause) -> list[Amounts]:
    message = clause.message
    found: list[Amounts] = []
    for at in clause.positions:
        if (found and at < found[-1].end) or not (item := _item_at(clause, at)):
            continue
        last = found[-1] if found else None
        if (
            last
            and set(message.words[last.end : item.start]) <= {",", "and", "plus"}
            and (message.tokens[last.start].bracketed == message.tokens[item.start].bracketed)
        ):
            text, is_known = f"{last.text}, {item.text}", last.is_known and item.is_known
            found[-1] = Amounts(
                last.start, item.end, text, last.kinds + 1, is_known, last.owner | item.owner
            )
        else:
            found.append(item)
    return found


def _item_at(clause: Clause, at: int) -> Amounts | None:
    message, token = clause.message, clause.message.tokens[at]
    if good := _good_at(message, at):  # as in "food x3"
        after = good[1] + (message.word(good[1]) in ("x", ":"))
        number = _cardinal(message, after) if after < clause.end else None
        if number and not _good_at(message, after + 1) and after > good[1]:
            return Amounts(at, after + 1, f"{number} {good[0]}")
    is_one = token.word in ("a", "an") and _good_at(message, at + 1)
    if not is_one and (token.number is None or token.ordinal or token.number <= 0):
        return None
    amount = f"{token.number or 1:.2f}".removesuffix(".00")
    others: list[int] = []
    names = (m for m in clause.marked("thing") if m.start > at and _is_an_owner(message, m))
    owner = next((m.span for m in names if m.start <= at + 3), frozenset())
    for after in range(at + 1, min(at + 7, clause.end)):
        word = message.words[after]
        if good := _good_at(message, after):
            inside = frozenset(each for each in owner if each < after)
            return Amounts(at, good[1], f"{amount} {good[0]}", owner=inside)
        if after in owner:
            continue
        if word in _BETWEEN and not (others and word != "of" and word in ("a", "an")):
            continue
        if len(others) == 2 or not is_plain(message, after):
            break
        others.append(after)  # a measure or an adjective, unless no known good follows
    if others and (last := others[-1]):
        first = others[0] if last - others[0] == 1 else last
        return Amounts(
            at, last + 1, f"{amount} {' '.join(message.words[first : last + 1])}", 1, False
        )
    return None


def _is_an_owner(message: MarkedText, name: WordMark) -> bool:
    """Many players leave out the apostrophe of "3 of Karrak's stone"."""
    return message.tokens[name.end - 1].possessive or message.word_leading(name.start) == "of"


def is_plain(message: MarkedText, at: int) -> bool:
    """Whether it is a word with no part in the sentence's grammar, and no name."""
    word = message.word(at)
    is_thing = any(m.meaning.kind == "thing" for m in message.starting_at.get(at, ()))
    is_small = (
        word in english.FILLER or word in english.MONTHS or word in ("every", "each", "times")
    )
    return word.isalpha() and not (
        is_small or is_thing or at in message.manners or word == "monthly"
    )


def _good_at(message: MarkedText, at: int) -> tuple[str, int] | None:
    goods = [mark for mark in message.starting_at.get(at, ()) if mark.meaning.kind == "good"]
    return (goods[-1].meaning.value, goods[-1].end) if goods else None


def _cardinal(message: MarkedText, at: int) -> int | None:
    token = message.tokens[at] if 0 <= at < len(message.tokens) else None
    is_whole = token and token.number is not None and token.number % 1 == 0 and not token.ordinal
    return int(token.number or 0) if token and is_whole else None


def amount_fills(clause: Clause, slot: Slot) -> Iterator[Fill]:
    message, player = clause.message, clause.message.player
    for each in amounts_in(clause):
        cue = message.cue_before(slot.before, each.start)
        if (cue or not slot.needs_cue) and player.reads(slot, each.text):
            score = (2.0 if each.is_known else 1.4) * each.kinds + 0.3 * bool(cue)
            score -= message.word(each.start - 1) in ("from", "by", "for") and not cue
            typed = (
                _shifted_money(clause, slot, each)
                if message.word(each.start - 1) == "by"
                else (each.text,)
            )
            tells = slot.cue.tells and not message.tokens[each.start].bracketed
            yield Fill(slot, typed, each.span, score, cue, tells, is_doubtful=not each.is_known)
    for span, text in _implied_amounts(clause) if not slot.needs_cue else ():
        if player.reads(slot, text):
            yield Fill(slot, (text,), span, 1.4)
    for at in clause.positions:
        if _cardinal(message, at) == 0 and player.reads(slot, "0"):
            yield Fill(slot, ("0",), frozenset({at}), 2)


def _implied_amounts(clause: Clause) -> Iterator[tuple[Span, str]]:
    """The goods of "buy 20 silk and sell it", and all that is held for "sell my salt"."""
    message = clause.message
    if "sell" not in clause.words:
        return
    at = clause.start + clause.words.index("sell") + 1
    if message.word(at) in ("it", "them"):
        before = [piece for piece in clause.sentence.pieces if piece.end < at][-1:]
        bought = Clause(message, before)
        if before and "buy" in bought.words and len(amounts := amounts_in(bought)) == 1:
            yield frozenset({at}), amounts[0].text
    first = at
    while message.word(at) in ("all", "of", "my", "our") and at < clause.end:
        at += 1
    if first < at < clause.end:
        good, end = _good_at(message, at) or (message.words[at], at + 1)
        if len(held := message.player.holdings(good)) == 1:
            yield frozenset(range(first, end)), f"{held[0]} {good}"


def _shifted_money(clause: Clause, slot: Slot, by: Amounts) -> tuple[str, ...] | None:
    number, _, coin = by.text.partition(" ")
    if not (number.isdecimal() and coin in COINS):
        return None
    copper = _shifted(clause, slot, int(number) * COINS[coin])
    return None if copper is None or copper < 0 else (f"{copper} cp",)


def _shifted(clause: Clause, slot: Slot, by: int) -> int | None:
    """The number that "raise it by 2" or "cut it by 2" comes to."""
    player = clause.message.player
    now = player.facts.get(player.nation, {}).get(slot.cue.fact)
    lowers = not english.LOWERING.isdisjoint(clause.message.words[clause.start : clause.end])
    return now + (-by if lowers else by) if isinstance(now, int) else None


def number_fills(clause: Clause, frame: Frame, slot: Slot, limits: Whole) -> Iterator[Fill]:
    message = clause.message
    for at in clause.positions:
        word, before = message.words[at], message.word(at - 1)
        lead, unit = message.cue_before(slot.before, at), message.cue_after(slot.after, at + 1)
        number = _cardinal(message, at)
        if unit and slot.field.required and word in ("a", "an", "another"):
            number = 1
        elif unit and message.tokens[at].ordinal:
            number = int(message.tokens[at].number or 0)
        if number is None or not (slot.field.required or not slot.field.option or lead or unit):
            continue
        if not lead and any(
            (before,) in other.before for other in frame.slots if isinstance(other.value, Whole)
        ):
            continue  # the 3 of "every 3 months" is not a number of months
        is_goods = bool(slot.field.option and _good_at(message, at + 1))
        if not unit and (is_goods or (message.word(at + 1) in english.MONTHS and not lead)):
            continue
        if slot.cue.fact and (before == "by" or message.word(at + 1) in ("more", "fewer", "less")):
            number = _shifted(clause, slot, number)
        if number is not None and limits.least <= number <= limits.most:
            score = 1.5 + 0.6 * bool(lead) + 0.7 * bool(unit) - (before == "from" and not lead)
            score -= 0.6 * (message.tokens[at].bracketed + (word in ("a", "an")))
            yield Fill(slot, (str(number),), frozenset({at}), score, lead | unit, slot.cue.tells)


def numbers_fills(clause: Clause, slot: Slot) -> Iterator[Fill]:
    """Numbered things: "battalions 1 and 2", "the first and third battalions"."""
    message = clause.message
    found: list[int] = []
    cues: Span = frozenset()
    for run in _runs_of_numbers(clause):
        lead = message.cue_before(slot.before, run[0])
        unit = message.cue_after(slot.before, run[-1] + 1)
        are_ranks = all(message.tokens[at].ordinal for at in run)
        if sequence := _in_sequence(clause, run):
            found, cues = found + run, cues | sequence
        elif lead or (are_ranks and (unit or message.word(run[0] - 1) in ("the", "my", "our"))):
            found, cues = found + run, cues | lead | unit
        elif unit and not found:  # "two battalions" does not say which
            yield Fill(slot, None, frozenset(run), 4, unit, tells=True)
    if found:
        text = ",".join(str(int(message.tokens[at].number or 0)) for at in found)
        yield Fill(slot, (text,), frozenset(found), 1 + 1.5 * len(found), cues, tells=True)


def _in_sequence(clause: Clause, run: list[int]) -> Span:
    """The words between the numbers of "2 goes first, then 1"."""
    between = frozenset(range(run[0], run[-1])).difference(run)
    return between if "first" in (clause.message.words[at] for at in between) else frozenset()


def _runs_of_numbers(clause: Clause) -> list[list[int]]:
    message = clause.message
    runs: list[list[int]] = []
    for at in clause.positions:
        if message.tokens[at].number is None:
            continue
        between = message.words[runs[-1][-1] + 1 : at] if runs else []
        if runs and message.words[at] == "first" and between in ([], ["goes"]):
            continue
        joints = {",", "and", "the"} | ({"goes", "first", "then"} if "first" in between else set())
        if runs and set(between) <= joints:
            runs[-1].append(at)
        else:
            runs.append([at])
    return runs


def count_in(clause: Clause, frame: Frame, taken: Span, counted: Span) -> tuple[int, Span]:
    """How many times the order is wanted. `counted` holds the words that name what it makes."""
    message = clause.message
    for at in clause.positions:
        word, before, after = message.words[at], message.word(at - 1), message.word(at + 1)
        if at in taken:
            continue
        if word == "both" and (unit := message.cue_after(frame.count_after, at + 1)):
            is_a_heading = message.word(at + 2) == ":"
            return 1 if is_a_heading else 2, unit | {at}
        if word in _TIMES:
            return _TIMES[word], frozenset({at})
        if (
            not (number := _cardinal(message, at))
            or number < 0
            or before in ("level", "month", "turn")
        ):
            continue
        if before == "x" or after in ("x", "times"):
            return number, frozenset({at, at - 1 if before == "x" else at + 1})
        if cue := message.cue_before(frame.count_before, at) | message.cue_after(
            frame.count_after, at + 1
        ):
            return number, cue | {at}
        noun = at + 1
        while message.word(noun) in english.MODIFIERS | _MEASURES and noun not in counted:
            noun += 1
        if after == "of" and message.word(noun) in ("them", "those", "these"):
            return number, frozenset(range(at, noun + 1))
        is_described = (
            noun + 1 in counted
            and noun < clause.end
            and is_plain(message, noun)
            and not _good_at(message, noun)
        )
        if (noun in counted or is_described) and not message.tokens[at].bracketed:
            return number, frozenset(range(at, noun))
    return 1, frozenset()
