"""Finding which open offer, or which request of their own, a player is speaking of."""

from collections.abc import Sequence
from typing import Literal

from ..basics.goods import COINS
from ..contract.fields import references, unbind
from .clauses import Clause, MarkedText
from .english import words_of
from .frames import Frame
from .player import PlayerFacts
from .results import OpenRequest
from .tokens import key_of
from .vocabulary import WordMark

Verb = Literal["agree", "decline", "withdraw"]
_IN_FORCE = words_of("treaty alliance tribute deal pact")
_PROPOSED = words_of("offer proposal")
_LATEST = words_of("that last latest previous")
_NEARBY = 12


def request_meant(clause: Clause, verb: Verb) -> int | None:
    """The number of the one request that fits. With none, or with two, there is no guess."""
    message = clause.message
    requests = message.player.requests if verb == "withdraw" else message.player.offers
    for at in clause.positions:
        token = message.tokens[at]
        is_cited = at + 1 == clause.end or message.word(at - 1) in ("request", "offer")
        if token.number and not token.ordinal and is_cited:
            return next((each.number for each in requests if each.number == token.number), None)
    fitting = _own_requests(clause) if verb == "withdraw" else _offers(clause)
    return fitting[0].number if len(fitting) == 1 else None


def concerns_an_offer(message: MarkedText, mark: WordMark) -> bool:
    return any(_holds(message.player, offer, mark) for offer in message.player.offers)


def _offers(clause: Clause) -> Sequence[OpenRequest]:
    """All that the clause says must fit. Failing that, its sentence or its message may choose."""
    message, player = clause.message, clause.message.player
    if marks := _descriptions(clause):
        return [offer for offer in player.offers if _holds_all(player, offer, marks)]
    sentence = [piece for piece in message.pieces if piece.sentence == clause.pieces[0].sentence]
    for pieces in (sentence, message.pieces) if len(player.offers) > 1 else ():
        marks = _descriptions(Clause(message, pieces[:_NEARBY]))
        fitting = [each for each in player.offers if any(_holds(player, each, m) for m in marks)]
        if len(fitting) == 1:
            return fitting
    return player.offers


def _own_requests(clause: Clause) -> Sequence[OpenRequest]:
    message, player, words = clause.message, clause.message.player, set(clause.words)
    if words & _IN_FORCE and not words & (_PROPOSED | {"request"}):
        return []
    names = (m for m in clause.names.values() if m.meaning.value != player.nation)
    marks = [*_descriptions(clause), *(mark for mark in names if not message.is_foreign(mark))]
    fitting = [each for each in player.requests if _holds_all(player, each, marks)]
    if words & _PROPOSED:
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


def _holds_all(player: PlayerFacts, request: OpenRequest, marks: Sequence[WordMark]) -> bool:
    """A word may have several meanings, and one of them must fit."""
    fitting = {mark.start for mark in marks if _holds(player, request, mark)}
    return fitting == {mark.start for mark in marks}


def _holds(player: PlayerFacts, request: OpenRequest, mark: WordMark) -> bool:
    meaning, orders = mark.meaning, request.orders
    if isinstance(meaning.owner, Frame):
        return any(isinstance(order, meaning.owner.order) for order in orders)
    if meaning.kind == "thing":
        named = {thing for order in orders for thing in references(order)}
        return meaning.value in {request.sender, *named, *_partners(player, request)}
    typed = (words for order in orders for words in unbind(order, player.view.name).values())
    stems = {stem for words in typed for word in words for stem in key_of(word)}
    if meaning.value in COINS:
        return not stems.isdisjoint(COINS)
    return stems.issuperset(key_of(meaning.value))
