"""Who gives what in a deal, which may be told from either side."""

from collections.abc import Iterator

from . import english
from .amounts import Amounts, amounts_in
from .clauses import Clause, Fill
from .frames import GET, GIVE, Frame
from .thesaurus import phrases


def _forms(verbs: str) -> frozenset[str]:
    firsts = (phrase.split()[0] for phrase in phrases(verbs))
    forms = {form for verb in firsts for form, _ in english.inflections(verb)}
    return frozenset(forms | {f"{form}s" for form in forms})


_GETTING = _forms("~receive, borrow, accept")
_GIVING = _forms("~give, sell, trade, swap, exchange, barter, lend, loan, owe") - _GETTING
_SELLING = _forms("sell")
SWAPPING = _forms("~swap")
DEALING = _GETTING | _GIVING | {"return", "exchange", "deal", "propose", "proposes", "going"}
_OWNERS = english.words_of("my our your their his her")
_EXCHANGE = ("for", "against", "return", "exchange")
_OTHER = {GIVE: GET, GET: GIVE}


def deal_fills(clause: Clause, frame: Frame) -> Iterator[Fill]:
    """A fill for each side that has goods. If the field cannot take them, there is none."""
    sides: dict[str, list[Amounts]] = {GIVE: [], GET: []}
    before: tuple[Amounts, str] | None = None
    every = amounts_in(clause)
    tokens = clause.message.tokens
    outside = [each for each in every if not tokens[each.start].bracketed]
    for amounts in outside or every:
        side = _side(clause, amounts, before)
        sides[side].append(amounts)
        before = amounts, side
    for side, listed in list(sides.items()):
        # In "for 3 metal, you can have 6 of my lumber", only the second amount says whose it is.
        leads = [clause.message.word(each.start - 1) for each in listed]
        if len(listed) == 2 and "for" in leads and not sides[_OTHER[side]]:
            is_first_owned = not _OWNERS.isdisjoint(
                clause.message.words[listed[0].start : listed[0].end]
            )
            sides[_OTHER[side]].append(listed.pop(is_first_owned))
    if _is_told_backwards(clause, sides):
        sides = {GIVE: sides[GET], GET: sides[GIVE]}
    for slot in frame.slots:
        if listed := sides.get(slot.name, []):
            text = ", ".join(each.text for each in listed)
            if clause.message.player.reads(slot, text):
                span = frozenset(at for each in listed for at in each.span)
                score = sum(each.kinds * (2.2 if each.is_known else 1.5) for each in listed)
                is_doubtful = not all(each.is_known for each in listed)
                yield Fill(
                    slot,
                    (text,),
                    span,
                    score,
                    tells=slot.cue.tells and bool(outside),
                    is_doubtful=is_doubtful,
                )


def _is_told_backwards(clause: Clause, sides: dict[str, list[Amounts]]) -> bool:
    """A bare "4 salt for 5 coal" asks for salt, if its sender has coal and no salt."""
    if not all(sides.values()) or (DEALING | _OWNERS).intersection(clause.words):
        return False

    def held(side: str) -> list[bool]:
        goods = (m for m in clause.marked("good") for each in sides[side] if m.span <= each.span)
        return [bool(clause.message.player.holdings(mark.meaning.value)) for mark in goods]

    given, got = held(GIVE), held(GET)
    return bool(given and got) and not any(given) and all(got)


def _side(clause: Clause, amounts: Amounts, before: tuple[Amounts, str] | None) -> str:
    message = clause.message
    own_words = set(message.words[max(amounts.start - 1, 0) : amounts.end])
    if own_words & {"my", "our"}:
        return GIVE
    is_theirs = any(m.start in amounts.owner and message.is_foreign(m) for m in clause.marks)
    if is_theirs or own_words & {"your", "their", "his", "her"}:
        return GET
    start = before[0].end if before else clause.start
    lead = message.words[start : amounts.start]
    if not before and amounts.text.endswith(" gp") and "for" not in lead and lead[-1:] == [","]:
        return GET if _SELLING.intersection(lead) else GIVE  # as in "sell them the inn, 500 gp"
    for at in reversed(range(start, amounts.start)):
        word = message.words[at]
        if (
            before
            and word in _EXCHANGE
            and message.word(at - 1) not in DEALING - SWAPPING - {"return"}
        ):
            return _OTHER[before[1]]
        if word in _GETTING and message.word(at + 1) == "to":
            continue  # "I would like to propose" says nothing of who gets what
        if word in _GIVING or word in _GETTING:
            side = GIVE if word in _GIVING else GET
            to_us = side == GIVE and _is_for_us(clause, at, amounts)
            is_price = lead[-1:] == ["for"] and not before and not word.startswith("ask")
            is_flipped = (to_us or _has_other_subject(clause, at)) != is_price
            return _OTHER[side] if is_flipped else side
    if before:
        return before[1] if "for" not in lead and lead[-1:] == ["and"] else _OTHER[before[1]]
    from_them = any(m.start == amounts.end + 1 for m in clause.foreign_nations())
    is_price = lead[-1:] == ["for"]  # as in "for 2 metal I will give you 3 food"
    is_theirs = any(
        m.end == amounts.start and message.tokens[m.end - 1].possessive
        for m in clause.foreign_nations()
    )
    if is_price and (later := _first_verb_after(clause, amounts)):
        return _OTHER[later]
    return GET if is_theirs or (from_them and message.word(amounts.end) == "from") else GIVE


def _first_verb_after(clause: Clause, amounts: Amounts) -> str:
    words = clause.message.words[amounts.end : clause.end]
    return next((GIVE if w in _GIVING else GET for w in words if w in _GIVING | _GETTING), "")


def _is_for_us(clause: Clause, verb: int, amounts: Amounts) -> bool:
    message = clause.message
    trailing = message.words[amounts.end : amounts.end + 2]
    if any(m.start == verb + 1 and clause.names_own_nation(m) for m in clause.marked("thing")):
        return True
    return message.word(verb + 1) in ("me", "us") or trailing in (["to", "me"], ["to", "us"])


def _has_other_subject(clause: Clause, verb: int) -> bool:
    """Whether the nearest subject before the verb is the other side: "you give", "Karrak pays"."""
    message = clause.message
    foreign = {m.end - 1: m for m in clause.marked("thing") if message.is_foreign(m)}
    for at in reversed(range(clause.piece_at(verb).start, verb)):
        word = message.words[at]
        if word in english.SPEAKERS:
            return False
        if word in english.OTHERS:
            return message.word(at - 1) not in DEALING | {"to"}
        if mark := foreign.get(at):
            lead = message.word_leading(mark.start)
            is_object = lead in english.PREPOSITIONS or lead in DEALING - {"want", "like", "ask"}
            return not is_object and message.word(mark.start - 1) != "@"
    return False
