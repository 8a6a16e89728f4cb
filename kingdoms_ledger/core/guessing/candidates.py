"""One way to read a clause as an order, before it has been judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..contract.values import Ref, Wholes
from ..model.names import SETTLEMENT
from .amounts import count_in
from .clauses import Clause, ClauseReading, Fill, MarkedText, Span
from .frames import GET, GIVE, Frame
from .vocabulary import WordMark


@dataclass
class Candidate:
    clause: Clause
    frame: Frame
    verb: WordMark | None
    verb_span: Span
    """The verb's words, with a particle that stands apart from it."""
    fills: Sequence[Fill]
    follows: ClauseReading | None

    @property
    def message(self) -> MarkedText:
        return self.clause.message

    @property
    def has_clear_verb(self) -> bool:
        return self.verb is not None and self.verb.meaning.kind == "verb"

    @property
    def is_swap(self) -> bool:
        return self.frame.is_deal and {GIVE, GET} <= {fill.slot.name for fill in self.fills}

    @cached_property
    def values(self) -> Span:
        return frozenset(at for fill in self.fills for at in fill.span)

    @cached_property
    def nouns(self) -> Span:
        """The order's own nouns, apart from those that serve as its verb or as a known value."""
        known = (fill for fill in self.fills if not (fill.is_new_name or fill.is_flag))
        used = self.verb_span.union(*(fill.span for fill in known))
        marks = self.clause.marked("noun", self.frame)
        return frozenset(at for mark in marks if not mark.span <= used for at in mark.span)

    @cached_property
    def extras(self) -> Span:
        return frozenset(at for mark in self.clause.marked("extra", self.frame) for at in mark.span)

    @cached_property
    def count(self) -> tuple[int, Span]:
        """How many times the order is wanted, and the words that say so."""
        if self.frame.is_deal:
            return 1, frozenset()
        made = (f.span for f in self.fills if f.typed and not (f.thing or f.slot.needs_cue))
        return count_in(self.clause, self.frame, self.values, self.nouns.union(*made))

    @cached_property
    def explained(self) -> Span:
        cues = (fill.cue for fill in self.fills)
        return self.verb_span.union(self.values, self.nouns, self.extras, self.count[1], *cues)

    def lacks_a_place(self) -> bool:
        """Whether the order would fall to the capital, since the clause names no place."""
        actors = [s.value for s in self.frame.slots if s.is_actor and isinstance(s.value, Ref)]
        if not any(SETTLEMENT in actor.kinds for actor in actors):
            return False
        return bool(self.message.player.places()) and not any(f.slot.is_actor for f in self.fills)

    def may_stand_already(self, at: int) -> bool:
        """Whether "the" before this word would mean a thing that exists, as in "the mine"."""
        if self.has_clear_verb or self.follows or self.frame.is_deal:
            return False
        names = (fill.span for fill in self.fills if fill.is_new_name and at not in fill.span)
        if any(self.message.tokens[min(name)].capital for name in names):
            return False  # as in "start the palace, Aurum Hall"
        kinds = (f for f in self.fills if not (f.thing or isinstance(f.slot.value, Wholes)))
        is_kind = any(at in fill.span and fill.tells for fill in kinds)
        return is_kind and self.frame.phrasing.verbless
