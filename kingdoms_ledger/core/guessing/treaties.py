"""Finding which of their treaties a player means, since few of them give its number."""

from collections.abc import Iterator

from ..parts.treaties.orders import EndTreaty
from ..parts.treaties.state import TreatyTerms, in_force
from .amounts import amounts_in
from .clauses import Clause, Fill, MarkedText
from .frames import Frame, Slot
from .vocabulary import WordMark

_ALLIANCE = {"alliance", "ally", "allies", "allied"}
_PAYMENTS = {"tribute", "payment", "payments", "paying", "sending", "shipments", "deliveries"}


def names_a_treaty(frame: Frame) -> bool:
    return issubclass(frame.order, EndTreaty)


def treaty_fills(clause: Clause, slot: Slot) -> Iterator[Fill]:
    """The treaty that has the number, or else the partner, the goods and the kind spoken of."""
    message, player = clause.message, clause.message.player
    treaties = [treaty.terms for treaty in in_force(player.view, player.nation)]
    for at in clause.positions:
        if message.word(at - 1) in ("treaty", "number", "no") and message.tokens[at].number:
            if any(terms.number == message.tokens[at].number for terms in treaties):
                yield Fill(slot, (f"{message.tokens[at].number:.0f}",), frozenset({at}), 3)
            return
    about = [m for m in clause.marks if message.is_foreign(m) or m.meaning.kind == "good"]
    about = [
        mark
        for mark in about
        if message.is_certain(mark) or any(_concerns(message, t, mark) for t in treaties)
    ]
    earlier = [m for m in message.marks if m.end <= clause.start]
    partners = [m for m in earlier if message.is_foreign(m) and message.is_certain(m)][-1:]
    words = set(message.words[clause.start : clause.end])
    pronouns = frozenset(at for at in clause.positions if message.words[at] == "it")
    spoken_of = any(
        m.meaning.kind == "noun"
        and isinstance(m.meaning.owner, Frame)
        and names_a_treaty(m.meaning.owner)
        for m in earlier
    )
    span = frozenset(at for mark in about for at in mark.span)
    span |= {at for each in amounts_in(clause) if each.is_known for at in each.span}
    for terms in treaties:
        fitting = {m.start for m in about or partners if _concerns(message, terms, m)}
        is_kind = (terms.ally or not words & _ALLIANCE) and (
            terms.first is not None or not words & _PAYMENTS
        )
        if is_kind and fitting == {mark.start for mark in about or partners}:
            score = 1.5 + bool(about)
            yield Fill(
                slot,
                (str(terms.number),),
                span | pronouns,
                score,
                tells=bool(pronouns) and spoken_of,
            )


def may_mean_a_treaty(clause: Clause) -> bool:
    """Whether a treaty in force fits every foreigner and every good that the clause names."""
    message, player = clause.message, clause.message.player
    about = [m for m in clause.names.values() if message.is_foreign(m) or m.meaning.kind == "good"]
    return any(
        all(_concerns(message, treaty.terms, mark) for mark in about)
        for treaty in in_force(player.view, player.nation)
    )


def _concerns(message: MarkedText, terms: TreatyTerms, mark: WordMark) -> bool:
    own, other = terms.seen_by(message.player.nation)
    goods = {"cp" if mark.meaning.value in ("gp", "sp") else mark.meaning.value}
    return mark.meaning.value in (other.nation, other.place) or not goods.isdisjoint(
        own.pays | other.pays
    )
