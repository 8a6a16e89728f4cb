"""How much speaks against a reading: the words that it leaves unexplained, and where they stand.

An unknown adjective or a reason costs little. An unknown object ("send a spy"), a negation or
another nation as the subject rules the reading out.
"""

from collections.abc import Sequence

from ..contract.values import Ref
from ..model.names import NATION, SETTLEMENT, kind_of
from . import english
from .clauses import Clause, Fill, Span
from .deals import DEALING
from .frames import GET, GIVE, Frame
from .pieces import Piece
from .vocabulary import Mark

TOO_MUCH = 1.25
"""A reading with this much doubt is dropped."""
_SLIGHT, _SOME = 0.1, 0.65
_ASKING_FOR = (
    "ill",
    "well",
    "will",
    "id",
    "wed",
    "would",
    "can",
    "could",
    "may",
    "lets",
    "shall",
    "to",
    "please",
    "should",
)
_STATES = english.BEING | {"have", "ive", "weve", "got", "like"}
_DEFINITE = ("the", "my", "our", "your", "their", "that", "his", "her")


class Doubts:
    def __init__(
        self,
        clause: Clause,
        frame: Frame,
        verb: Mark | None,
        fills: Sequence[Fill],
        explained: Span,
        follows: bool,
    ) -> None:
        self._clause, self._message, self._frame = clause, clause.message, frame
        self._verb, self._fills, self._explained = verb, fills, explained
        self._follows = follows
        self._values = frozenset(at for fill in fills for at in fill.span)
        self._names: dict[int, Mark] = {}
        for mark in clause.marks:
            kind = mark.meaning.kind
            is_name = kind in ("term", "good") and not mark.meaning.partial
            if is_name or (kind == "thing" and self._message.is_certain(mark)):
                self._names |= dict.fromkeys(mark.span, mark)
        self._positions = set(clause.positions)

    def total(self) -> float:
        verb, doubt = self._verb, 0.0
        for piece in self._clause.pieces:
            positions = [at for at in range(piece.start, piece.end) if at in self._positions]
            if verb and piece.start <= verb.start < piece.end:
                doubt += self._subject([at for at in positions if at < verb.start], verb)
                doubt += self._rest([at for at in positions if at >= verb.end], piece, is_main=True)
            else:
                doubt += self._rest(positions, piece, is_main=False)
        return doubt

    def _subject(self, positions: list[int], verb: Mark) -> float:
        """The words before the verb must make it this player's wish for the present."""
        message = self._message
        positions = [at for at in positions if not message.tokens[at].bracketed]
        words = [message.words[at] for at in positions]
        loose = [at for at in positions if at not in self._explained]
        if any(message.words[at] in english.NEGATIONS for at in loose):
            return TOO_MUCH
        if self._is_anothers_deed(positions, verb) or not self._is_present(words, verb):
            return TOO_MUCH
        unknown = [at for at in loose if message.words[at] not in english.FILLER | english.WISHES]
        doubt = sum(self._name_doubt(at) for at in unknown if at in self._names)
        unknown = [at for at in unknown if at not in self._names and not message.tokens[at].number]
        if any(message.word(at - 1) in _DEFINITE and self._is_vague_about(at) for at in positions):
            doubt += _SOME if verb.meaning.value == "past" else TOO_MUCH
        last, wishes = "".join(words[-1:]), not english.WISHES.isdisjoint(words)
        is_noun = last in english.ARTICLES and not (last in ("that", "this") and len(words) > 1)
        if (
            is_noun
            and not wishes
            and message.word(verb.end) not in (":", "with", "of", "on", "for")
        ):
            doubt += TOO_MUCH if last in _DEFINITE else _SOME
        is_lacking = last == "to" and not {"need", "needs"}.isdisjoint(words[:-2])
        if is_lacking or (last == "of" and verb.meaning.value != "ing"):
            return TOO_MUCH
        if self._frame.is_deal:
            unknown = [at for at in unknown if message.words[at] not in DEALING | english.OTHERS]
        if not unknown:
            return doubt
        if not english.INTRIGUE.isdisjoint(words):
            return TOO_MUCH
        if last == "to":
            return doubt + (0.3 if wishes or english.EFFORTS.intersection(words) else TOO_MUCH)
        if (
            verb.meaning.value == "ing"
            and last not in english.BEING | english.WISHES | english.SPEAKERS | {"into", "on", "by"}
        ):
            return TOO_MUCH
        is_told = message.words[verb.start].endswith("s") or last in english.SMALL | english.CHATTER
        is_told = (
            is_told
            or words[0] in english.ARTICLES | english.SPEAKERS | english.PREPOSITIONS
            or wishes
        )
        if is_told or all(message.tokens[at].capital for at in unknown[1:] or [verb.start]):
            return doubt + min(_SLIGHT * len(unknown), 0.5) + 0.3 * (verb.meaning.kind == "vague")
        return doubt + 0.45 * len(unknown) + 0.3 * (verb.meaning.kind == "vague")

    def _is_present(self, words: list[str], verb: Mark) -> bool:
        """A past form is an order only in the passive: "be raised", "I want it built"."""
        word, said = self._message.words[verb.start], set(words)
        if word in ("have", "like", "having"):
            return not said.isdisjoint(_ASKING_FOR)
        if said & {"was", "were", "had", "did", "been", "has", "ive", "weve"} and "to" not in said:
            return bool(said & {"decreed", "ordered", "commanded"})
        if verb.meaning.value != "past":
            return True
        asks = said & {"be", "is", "are", "want", "wants", "like", "need", "needs", "get", "gets"}
        return (
            bool(asks)
            or ("have" in words[:-1] and words[-1] != "just")
            or (not words and self._frame.is_deal and word == "proposed")
        )

    def _is_anothers_deed(self, positions: list[int], verb: Mark) -> bool:
        message = self._message
        if verb.meaning.value == "past":
            return False  # the subject of a passive is what the order acts on
        for at in reversed(positions):
            word, mark = message.words[at], self._names.get(at)
            if word in english.SPEAKERS or (mark and self._clause.names_own_nation(mark)):
                return False
            is_named = mark is not None and message.is_foreign(mark)
            if mark and is_named:
                lead = message.word(message.lead_in(mark.start) - 1)
                if lead in english.PREPOSITIONS | {"and"} or message.word(mark.start - 1) == "@":
                    continue
            if word == "you" and message.word(at - 1) in ("can", "could", "would", "will"):
                continue  # the player is asking the DM
            if is_named or word in english.OTHERS:
                return not self._is_proposal(verb)
        return False

    def _is_proposal(self, verb: Mark) -> bool:
        """A deal may be told from the other side, if the player has a part in it."""
        words = set(self._message.words[self._clause.start : self._clause.end])
        reports = self._message.words[verb.start] in (
            "offers",
            "offering",
            "wants",
            "needs",
            "asks",
        )
        is_swap = {GIVE, GET} <= {fill.slot.name for fill in self._fills}
        is_ours = not words.isdisjoint({"me", "us", "i", "we", "ill", "well", "my", "our"})
        is_ours = is_ours or self._message.words[verb.start - 1 : verb.end] == ["can", "have"]
        return self._frame.is_deal and not reports and (is_ours or (is_swap and "you" in words))

    def _rest(self, positions: list[int], piece: Piece, is_main: bool) -> float:
        message, doubt = self._message, 0.0
        has_object = not is_main or any(
            at < piece.end and self._verb and at < self._verb.start
            for fill in self._fills
            if fill.tells
            for at in fill.span
        )
        in_phrase, resumes = False, 0
        for index, at in enumerate(positions):
            word = message.words[at]
            if at < resumes:
                continue
            if at in self._explained:
                has_object, in_phrase = True, False
            elif message.tokens[at].bracketed:
                continue
            elif (
                word in english.NEGATIONS
                or word in english.EXCLUDING
                or (word, message.word(at + 1)) == ("instead", "of")
            ):
                later = (
                    i for i in positions[index + 2 :] if message.words[i] in ("in", "at", "to")
                )
                resumes = next(later, piece.end)
                is_wanted = not self._values.isdisjoint(range(at, resumes))
                is_contrast = (
                    has_object and index > 0 and (word in english.EXCLUDING or word == "instead")
                )
                doubt += _SLIGHT if is_contrast and not is_wanted else TOO_MUCH
            elif has_object and index and self._opens_reason(at):
                return doubt + self._reason(positions[index:])
            elif (not self._verb and word in _STATES and not self._frame.is_deal) or (
                word in english.STATING and not (self._frame.is_deal and index < 3 and not is_main)
            ):
                doubt += TOO_MUCH
            elif word in _DEFINITE and at + 1 in self._values and self._is_vague_about(at + 1):
                is_partial = at + 1 not in self._names
                doubt += _SOME if self._verb and not is_partial else TOO_MUCH
            elif word in english.FILLER or self._is_dealing(word):
                in_phrase = in_phrase or word in english.PREPOSITIONS
            elif at in self._names:
                doubt += self._name_doubt(at)
            elif message.tokens[at].number is not None:
                doubt += self._number_doubt(at)
            else:
                doubt += self._word_doubt(at, has_object, in_phrase, is_main)
        return doubt

    def _is_dealing(self, word: str) -> bool:
        """A deal may have a second verb, for the other side's part."""
        words = (
            DEALING | english.OTHERS
            if self._verb or self._follows
            else {"return", "exchange", "you"}
        )
        return self._frame.is_deal and word in words

    def _is_vague_about(self, at: int) -> bool:
        """Without a clear verb, "the mine" is one that stands already."""
        is_clear = self._verb is not None and self._verb.meaning.kind == "verb"
        is_term = any(at in fill.span and fill.tells and not fill.thing for fill in self._fills)
        return (
            is_term
            and self._frame.phrasing.verbless
            and not is_clear
            and not self._frame.is_deal
            and not self._follows
        )

    def _lacks_a_place(self) -> bool:
        actors = (s.value for s in self._frame.slots if s.is_actor and isinstance(s.value, Ref))
        has_places = (
            any(SETTLEMENT in ref.kinds for ref in actors) and self._message.player.places()
        )
        return bool(has_places) and not any(fill.slot.is_actor for fill in self._fills)

    def _opens_reason(self, at: int) -> bool:
        word, after = self._message.words[at], self._message.word(at + 1)
        is_verb = at + 1 not in self._explained and at + 1 not in self._names and after.isalpha()
        is_purpose = word == "to" and is_verb and after not in english.ARTICLES
        return is_purpose or (
            word in english.REASONS
            and not (
                self._frame.is_deal and word == "for" and self._values and max(self._values) > at
            )
        )

    def _reason(self, positions: list[int]) -> float:
        """Anything may be said in a reason, but the terms of a deal must all be understood."""
        message, doubt = self._message, _SLIGHT
        for fill in self._fills:
            if (
                fill.span
                and min(fill.span) >= positions[0]
                and not fill.cue
                and not self._frame.is_deal
            ):
                doubt += _SOME
        permission = self._frame.order.permission
        if permission and permission.consent:
            for at in (at for at in positions if at not in self._explained):
                mark = self._names.get(at)
                is_term = mark is not None and (
                    message.is_foreign(mark) or mark.meaning.kind == "good"
                )
                doubt += TOO_MUCH * (is_term or message.tokens[at].number is not None)
        return doubt

    def _name_doubt(self, at: int) -> float:
        mark = self._names[at]
        if (
            at > mark.start
            or not self._explained.isdisjoint(mark.span)
            or self._clause.names_own_nation(mark)
        ):
            return 0
        if mark.meaning.kind == "good":
            return TOO_MUCH if self._frame.is_deal else 0.3
        is_adjective = mark.end in self._explained
        if mark.meaning.kind == "term":
            is_setting = self._message.word(self._message.lead_in(at) - 1) in english.PREPOSITIONS
            return 0.4 if is_adjective or is_setting else 1.0
        if self._message.is_foreign(mark):
            has_foreign = any(
                f.thing and f.thing not in self._message.player.own for f in self._fills
            )
            return 0.4 if has_foreign and not self._frame.is_deal else TOO_MUCH
        if self._message.word(self._message.lead_in(at) - 1) == "from":
            return _SLIGHT
        return _SOME if kind_of(mark.meaning.value) in (NATION, SETTLEMENT) else 1.0

    def _number_doubt(self, at: int) -> float:
        message = self._message
        before, mark = message.word(at - 1), self._names.get(at + 1)
        if message.words[at] == "one" or (before in ("turn", "month") and not self._frame.is_deal):
            return 0
        if self._frame.is_deal:
            return TOO_MUCH
        is_price = mark is not None and mark.meaning.kind == "good"
        is_aside = (
            before in ("level", "from", "category", "tier", "size") or message.tokens[at].ordinal
        )
        return (
            0.2
            if is_price
            or is_aside
            or at + 1 in self._explained
            or before in ("spend", "with", "costs")
            else 0.9
        )

    def _word_doubt(self, at: int, has_object: bool, in_phrase: bool, is_main: bool) -> float:
        message, noun = self._message, at + 1
        while (
            noun < min(at + 3, self._clause.end)
            and noun not in self._explained
            and message.words[noun].isalpha()
            and message.words[noun] not in english.SMALL
        ):
            noun += 1
        is_adjective = noun in self._explained and message.word(noun) not in english.PREPOSITIONS
        is_last = at + 1 == self._clause.end and message.words[at] not in (
            "total",
            "haste",
            "response",
        )
        if (
            message.word(at - 1) in ("in", "at")
            and (message.tokens[at].capital or is_last)
            and self._lacks_a_place()
        ):
            return TOO_MUCH  # it is a place that we do not know, and the capital would be wrong
        if self._verb is None:
            is_counted = message.word(
                message.lead_in(at) - 1
            ) in english.PREPOSITIONS or message.word(at - 1) in ("a", "an", "another")
            return _SOME if is_counted and (is_adjective or in_phrase) else TOO_MUCH
        if not is_main:
            return 0.3 if is_adjective or in_phrase else _SOME
        is_vague = self._verb.meaning.kind == "vague"
        if is_adjective:
            is_place = any(noun in fill.span and fill.thing for fill in self._fills)
            return _SOME if is_place and not in_phrase else 0.2 + 0.2 * is_vague
        if in_phrase:
            return 0.15 if has_object else 0.4
        if not has_object or message.tokens[at - 1].possessive:
            return _SLIGHT if message.words[at].endswith("ly") else TOO_MUCH
        if message.word(at - 1) in english.ARTICLES:  # a second object: "send Karrak a letter"
            return TOO_MUCH
        return _SLIGHT if message.words[at].endswith("ly") else 0.45 + 0.3 * is_vague
