"""A marked message, a run of its pieces that may be one order, and a reading of that run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..model.names import NATION, kind_of
from . import english
from .frames import Frame, Keys, Slot
from .manners import MANNER_WORDS
from .non_orders import mark_non_orders
from .pieces import Piece, lay_out
from .player import PlayerFacts
from .results import GuessedAnswer
from .tokens import PUNCTUATION, stem, tokenise
from .vocabulary import Vocabulary, WordMark

Span = frozenset[int]
"""The positions of some words of the message."""

_LONGEST_CUE = 4
_LEAD_IN = english.ARTICLES | english.MODIFIERS | {"@"}
_AFTER_A_NAME = english.FILLER | english.STATING | english.NEGATIONS
_OTHER_WORDS = (
    *MANNER_WORDS,
    "accept",
    "decline",
    "reject",
    "withdraw",
    "called",
    "named",
    "skipping",
    "passing",
    "acceptable",
    "cancel",
    "ready",
)


class MarkedText:
    """A whole message, with everything in it that this player's campaign knows."""

    def __init__(self, text: str, player: PlayerFacts) -> None:
        self.text, self.player = text, player
        self.tokens = tokenise(text)
        vocabulary = Vocabulary(player, _OTHER_WORDS)
        vocabulary.correct(self.tokens)
        self.words = [token.word for token in self.tokens]
        self.stems = tuple(map(stem, self.words))
        marks = vocabulary.marks(self.tokens)
        layout = lay_out(self.tokens, marks)
        mark_non_orders(layout, self.tokens)
        self.pieces, self.manners = layout.pieces, layout.manners
        self.marks = [mark for mark in marks if not mark.span <= self.manners.keys()]
        # A pronoun may stand for a place in a manner: "as soon as Oak can, grow it".
        self.things = [
            mark
            for mark in marks
            if mark.meaning.kind == "thing"
            and (not self.is_foreign(mark) or not mark.span <= self.manners.keys())
        ]
        self.starting_at: dict[int, list[WordMark]] = {}
        for mark in self.marks:
            self.starting_at.setdefault(mark.start, []).append(mark)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else "."

    def as_typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def as_quoted(self, start: int, end: int) -> str:
        """The same, with any brackets and quotation marks at its two ends."""
        first, last = self.tokens[start].start, self.tokens[end - 1].end
        before, after = self.text[:first], self.text[last:]
        return self.text[len(before.rstrip('(["“')) : len(self.text) - len(after.lstrip(')]"”'))]

    def is_foreign(self, mark: WordMark) -> bool:
        return mark.meaning.kind == "thing" and mark.meaning.value not in self.player.own

    def is_certain(self, mark: WordMark) -> bool:
        """One word of a longer name may be just a word, unless it has a capital.

        A nation's short name is also certain where it describes nothing: "the concord sends".
        """
        if not mark.meaning.partial or self.tokens[mark.start].capital:
            return True
        if mark.meaning.kind != "thing" or kind_of(mark.meaning.value) != NATION:
            return False
        following = {each.meaning.kind for each in self.starting_at.get(mark.end, ())}
        after = self.word(mark.end)
        stands_alone = not after.isalpha() or after in _AFTER_A_NAME or "verb" in following
        has_one_meaning = all(
            m.meaning.kind == "thing" for m in self.starting_at.get(mark.start, ())
        )
        return stands_alone and has_one_meaning and "term" not in following

    def lead_in(self, start: int) -> int:
        """Where the phrase that ends in this word starts, with its "the" and its "new"."""
        first = start - _LONGEST_CUE
        while start > first and self.word(start - 1) in _LEAD_IN:
            start -= 1
        return start

    def word_leading(self, start: int) -> str:
        """The word before this one's phrase, such as the "in" of "in the new town"."""
        return self.word(self.lead_in(start) - 1)

    def cue_before(self, keys: Keys, start: int) -> Span:
        """The words of a cue that leads up to that position, if there is one."""
        lead = self.lead_in(start)
        for end in dict.fromkeys((start, lead, lead - (self.word(lead - 1) == ":"))):
            for first in range(max(end - _LONGEST_CUE, 0), end):
                if self.stems[first:end] in keys:
                    return frozenset(range(first, end))
        return frozenset()

    def cue_after(self, keys: Keys, end: int) -> Span:
        start = end + (self.word(end) in english.MODIFIERS)
        for last in range(start + _LONGEST_CUE, start, -1):
            if self.stems[start:last] in keys:
                return frozenset(range(start, min(last, len(self.words))))
        return frozenset()


@dataclass
class Clause:
    message: MarkedText
    pieces: Sequence[Piece]

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        return self.pieces[-1].end

    @property
    def line(self) -> int:
        return self.message.tokens[self.start].line

    @property
    def words(self) -> list[str]:
        return self.message.words[self.start : self.end]

    @cached_property
    def sentence(self) -> "Clause":
        """The whole of the sentence in which it starts."""
        number = self.pieces[0].sentence
        return Clause(self.message, [p for p in self.message.pieces if p.sentence == number])

    @cached_property
    def positions(self) -> list[int]:
        """Of its words, without punctuation and manners."""
        message = self.message
        every = range(self.start, self.end)
        return [
            i for i in every if message.words[i] not in PUNCTUATION and i not in message.manners
        ]

    @cached_property
    def marks(self) -> list[WordMark]:
        starting = self.message.starting_at
        every = (mark for at in range(self.start, self.end) for mark in starting.get(at, ()))
        return [mark for mark in every if mark.end <= self.end]

    @cached_property
    def names(self) -> dict[int, WordMark]:
        """The things, kinds and goods that it surely names, by the position of each word."""
        found: dict[int, WordMark] = {}
        for mark in self.marks:
            is_whole = mark.meaning.kind in ("term", "good") and not mark.meaning.partial
            if is_whole or (mark.meaning.kind == "thing" and self.message.is_certain(mark)):
                found |= dict.fromkeys(mark.span, mark)
        return found

    @cached_property
    def _by_meaning(self) -> dict[tuple[str, Frame | Slot | None], list[WordMark]]:
        found: dict[tuple[str, Frame | Slot | None], list[WordMark]] = {}
        for mark in self.marks:
            found.setdefault((mark.meaning.kind, mark.meaning.owner), []).append(mark)
        return found

    def marked(self, kind: str, owner: Frame | Slot | None = None) -> list[WordMark]:
        return self._by_meaning.get((kind, owner), [])

    def piece_at(self, at: int) -> Piece:
        return next(piece for piece in self.pieces if at < piece.end)

    def names_own_nation(self, mark: WordMark) -> bool:
        """Whether the words are the player's nation's name, which its capital may share."""
        player = self.message.player
        return player.names.get(mark.meaning.value) == player.names[player.nation]

    @cached_property
    def stranger(self) -> int | None:
        """The position of an unknown name that it opens with, as in "zed 5 food for 3 stone"."""
        message = self.message
        at = self.start + (message.word(self.start) == "@")
        if at + 1 >= self.end or at in message.starting_at or message.tokens[at].number is not None:
            return None
        is_called = at > self.start or message.tokens[at + 1].number is not None
        return at if is_called and message.words[at] not in english.COMMON else None

    def foreign_nations(self) -> list[WordMark]:
        things = (mark for mark in self.marked("thing") if self.message.is_foreign(mark))
        return [mark for mark in things if kind_of(mark.meaning.value) == NATION]


@dataclass(frozen=True)
class Fill:
    """Some words, taken as the value of one field."""

    slot: Slot
    typed: tuple[str, ...] | None
    """The value as an order would have it. None means that it was spoken of, but not given."""
    span: Span
    score: float
    cue: Span = frozenset()
    """The words around it that point to this field."""
    tells: bool = False
    thing: str = ""
    is_new_name: bool = False
    is_doubtful: bool = False
    """It is right only if the order then works."""
    refers_back: bool = False
    """It stands for a kind named earlier, as "it" does in "build a mine and upgrade it"."""
    is_pair: bool = False
    """`typed` holds two values, as for "both barracks", and the order is given for each."""

    @property
    def is_flag(self) -> bool:
        return self.slot.value is None


@dataclass(eq=False)
class ClauseReading:
    """A clause, read as one order or as an answer."""

    clause: Clause
    score: float
    frame: Frame | None = None
    fills: dict[str, Fill] = field(default_factory=dict)
    verb: WordMark | None = None
    count: int = 1
    follows: "ClauseReading | None" = None
    """The reading whose verb it shares, as "a farm" does in "build a mine and a farm"."""
    rivals: list["ClauseReading"] = field(default_factory=list)
    """Other readings of the same clause that are nearly as good."""
    reserve: "ClauseReading | None" = None
    """The best reading as another order, in case this one proves impossible."""
    brings: "ClauseReading | None" = None
    """A second order that the same words ask for, as a loan asks for its repayment."""
    answer: GuessedAnswer | None = None
    is_faint: bool = False
    """A bare "yes" or "no", which is an answer only in a message without orders."""

    @cached_property
    def head(self) -> "ClauseReading":
        """The first reading of the list that it is in."""
        reading = self
        while reading.follows:
            reading = reading.follows
        return reading
