"""Finding which open offer, or which request of their own, a player is speaking of."""

import re
from collections.abc import Sequence

from ..basics.goods import COINS
from ..contract.fields import references
from ..model.names import NATION, SETTLEMENT, kind_of
from .answer_words import OFFER, AnswerVerb
from .clauses import Clause, MarkedText
from .english import words_of
from .frames import Frame
from .player import PlayerFacts
from .results import OpenRequest
from .tokens import key_of, stem
from .treaties import may_mean_a_treaty
from .vocabulary import WordMark

_IN_FORCE = words_of("treaty alliance tribute deal pact")
_PROPOSED = words_of("offer proposal")
_LATEST = words_of("that last latest previous")
_POINTERS = words_of("the their your his her that this these my our")
_A_REQUEST = re.compile(rf"{OFFER}|trading|order|message|answer")
_NEARBY = 12


def request_meant(clause: Clause, verb: AnswerVerb) -> OpenRequest | None:
    """The one request that fits. With none, or with two, there is no guess."""
    message = clause.message
    requests = message.player.requests if verb == "withdraw" else message.player.offers
    if not requests:
        return None
    for at in clause.positions:
        token, before = message.tokens[at], message.word(at - 1)
        is_last = at + 1 == clause.end and before not in _POINTERS | {"for"}
        is_cited = (is_last or before in ("request", "offer")) and at + 1 not in clause.names
        if token.number and token.word != "one" and not token.ordinal and is_cited:
            return next((each for each in requests if each.number == token.number), None)
    fitting = _own_requests(clause) if verb == "withdraw" else _offers(clause)
    return fitting[0] if len(fitting) == 1 else None


def concerns_an_offer(message: MarkedText, mark: WordMark) -> bool:
    return any(_holds(message.player, offer, mark) for offer in message.player.offers)


def evidence_for(clause: Clause, request: OpenRequest) -> set[str]:
    """The ways in which the clause's line speaks of the request.

    They are "offer" for a word such as "deal" or for the goods of both sides,
    "nation" for the other side's name, "place" or "terms" for something that the request holds, and
    "pointer" for a "the" or "their" before that.
    """
    message, player = clause.message, clause.message.player
    pieces = [p for p in message.pieces if message.tokens[p.start].line == clause.line]
    line = Clause(message, [p for p in pieces if abs(p.start - clause.start) < 2 * _NEARBY])
    found: set[str] = set()
    for at in (each for each in line.positions if _A_REQUEST.fullmatch(message.words[each])):
        if clause.sentence.start <= at < clause.sentence.end:
            found |= {"offer"} | _pointer_to(message, at)
    for mark in line.marks:
        is_general = bool(_A_REQUEST.fullmatch(message.words[mark.start]))
        is_general = is_general or mark.meaning.kind in ("verb", "vague", "extra")
        if is_general or not _holds(player, request, mark):
            continue
        if message.is_foreign(mark) and kind_of(mark.meaning.value) in (NATION, SETTLEMENT):
            found.add("nation")
        elif mark.meaning.value not in (player.nation, player.capital):
            found.add("place" if mark.meaning.kind == "thing" else "terms")
            found |= _pointer_to(message, mark.start)
    goods = {m.meaning.value for m in line.marked("good") if _holds(player, request, m)}
    return found | ({"offer"} if len(goods) > 1 else set())


def _pointer_to(message: MarkedText, at: int) -> set[str]:
    return set() if _POINTERS.isdisjoint(message.words[max(at - 2, 0) : at + 1]) else {"pointer"}


def keeps_to_the_terms(clause: Clause, request: OpenRequest) -> bool:
    """Whether the request holds every name and every number that the clause has."""
    message, player = clause.message, clause.message.player
    names = [mark for mark in clause.names.values() if not clause.names_own_nation(mark)]
    tokens = (message.tokens[at] for at in clause.positions if at not in clause.names)
    numbers = {token.number for token in tokens if token.word != "one"} - {None}
    known = {token.number for token in player.words_in(request)}
    return numbers <= known and holds_all(message, request, names)


def _offers(clause: Clause) -> Sequence[OpenRequest]:
    """All that the clause says must fit. Failing that, its sentence or its message may choose."""
    message, player = clause.message, clause.message.player
    if marks := _descriptions(clause):
        return [offer for offer in player.offers if holds_all(message, offer, marks)]
    for pieces in (clause.sentence.pieces, message.pieces) if len(player.offers) > 1 else ():
        marks = _descriptions(Clause(message, pieces[:_NEARBY]))
        fitting = [each for each in player.offers if any(_holds(player, each, m) for m in marks)]
        if len(fitting) == 1:
            return fitting
    return player.offers


def _own_requests(clause: Clause) -> Sequence[OpenRequest]:
    message, player, words = clause.message, clause.message.player, set(clause.words)
    if words & _IN_FORCE and not words & (_PROPOSED | {"request"}) and may_mean_a_treaty(clause):
        return []
    names = (m for m in clause.names.values() if not clause.names_own_nation(m))
    marks = [*_descriptions(clause), *names]
    fitting = [each for each in player.requests if holds_all(message, each, marks)]
    if words & (_PROPOSED | _IN_FORCE | {"trade"}):
        fitting = [each for each in fitting if _partners(player, each)]
    return fitting[-1:] if words & _LATEST else fitting


def _descriptions(clause: Clause) -> list[WordMark]:
    """The words that could tell one request from another."""
    message = clause.message
    return [
        mark
        for mark in clause.marks
        if mark.meaning.kind == "good"
        or (message.is_foreign(mark) and message.is_certain(mark))
        or (mark.meaning.kind == "noun" and message.words[mark.start] in ("alliance", "troops"))
    ]


def _partners(player: PlayerFacts, request: OpenRequest) -> set[str]:
    """The nations whose agreement it needs."""
    known = player.view.world.things
    orders = (order for order in request.orders if all(t in known for t in references(order)))
    return {
        nation
        for order in orders
        if order.permission
        for nation in order.permission.consenting(order, player.view, request.sender)
    }


def holds_all(message: MarkedText, request: OpenRequest, marks: Sequence[WordMark]) -> bool:
    """A word may have several meanings, and one of them must fit."""
    return all(
        any(
            other.end >= mark.end
            and other.meaning.kind not in ("vague", "extra")
            and _holds(message.player, request, other)
            for other in message.starting_at[mark.start]
        )
        for mark in marks
    )


def _holds(player: PlayerFacts, request: OpenRequest, mark: WordMark) -> bool:
    meaning, orders = mark.meaning, request.orders
    if isinstance(meaning.owner, Frame):
        return any(isinstance(order, meaning.owner.order) for order in orders)
    if meaning.kind == "thing":
        named = {thing for order in orders for thing in references(order)}
        return meaning.value in {request.sender, *named, *_partners(player, request)}
    stems = {stem(token.word) for token in player.words_in(request)}
    if meaning.value in COINS:
        return not stems.isdisjoint(COINS)
    return bool(meaning.value) and stems.issuperset(key_of(meaning.value))
