"""The words that one player's campaign knows, and marking them in a message despite typos."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from ..contract.values import Choice
from ..model.names import NATION, kind_of
from . import english
from .frames import Frame, Slot
from .nicknames import nicknames_in
from .player import PlayerFacts
from .thesaurus import phrases
from .tokens import PUNCTUATION, Token, key_of, stem

Kind = Literal["verb", "vague", "noun", "extra", "value", "thing", "term", "good"]
_LONGEST = 8
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ALIKE = ("aeiouy", "cks", "sz", *(row[at : at + 2] for row in _KEY_ROWS for at in range(len(row))))


class Meaning(NamedTuple):
    kind: Kind
    value: str = ""
    """A thing's id, a verb's tense, or the word to type for a term, a good or a field's value."""
    owner: Frame | Slot | None = None
    partial: bool = False
    """It is only one word of a longer name."""
    particle: str = ""
    """The second word of a verb such as "tear down", which may come after the object."""


class WordMark(NamedTuple):
    start: int
    end: int
    meaning: Meaning

    @property
    def span(self) -> frozenset[int]:
        return frozenset(range(self.start, self.end))


class Index:
    """Meanings by the stems of their phrases."""

    def __init__(self) -> None:
        self.meanings: dict[tuple[str, ...], list[Meaning]] = {}
        self.words: dict[str, None] = {}

    def add(self, key: tuple[str, ...], meaning: Meaning) -> None:
        if key and meaning not in (known := self.meanings.setdefault(key, [])):
            known.append(meaning)
            self.words |= dict.fromkeys(key)

    def add_name(self, name: str, meaning: Meaning) -> None:
        """A name is also known without its "the", without its spaces, and by each of its words."""
        key = key_of(name)
        short = key[1:] if key[:1] == ("the",) and key[1:] else key
        for each in (key, short, ("".join(short),) if short else ()):
            self.add(each, meaning)
        if len(short) > 1 and not short[-1].isdigit():
            parts = [(word,) for word in short] + [short[:2], short[-2:]] * (len(short) > 2)
            for part in parts:
                if len("".join(part)) > 2 and english.FILLER.isdisjoint(part):
                    self.add(part, meaning._replace(partial=True))


@lru_cache(32)
def _declared_words(frames: tuple[Frame, ...]) -> Index:
    index = Index()
    for frame in frames:
        words = frame.phrasing
        _add_verbs(index, words.verbs, Meaning("verb", owner=frame))
        _add_verbs(index, words.vague_verbs, Meaning("vague", owner=frame))
        for phrase in phrases(words.nouns):
            index.add(key_of(phrase), Meaning("noun", owner=frame))
        for phrase in phrases(words.extras):
            index.add(key_of(phrase), Meaning("extra", owner=frame))
        for slot in frame.slots:
            index.words |= {word: None for key in sorted(slot.before | slot.after) for word in key}
            for listed, value in slot.cue.means.items():
                for phrase in phrases(listed):
                    index.add(key_of(phrase), Meaning("value", value, slot))
            for key in sorted(slot.before) if slot.value is None else ():
                index.add(key, Meaning("value", "", slot))
    return index


def _add_verbs(index: Index, verbs: str, meaning: Meaning) -> None:
    for first, *rest in filter(None, map(key_of, phrases(verbs))):
        for form, tense in english.inflections(first):
            index.add((form, *rest), meaning._replace(value=tense))
            if len(rest) == 1 and rest[0] in english.PARTICLES:
                index.add((form,), meaning._replace(value=tense, particle=rest[0]))


class Vocabulary:
    def __init__(self, player: PlayerFacts, other_words: Iterable[str] = ()) -> None:
        self._declared, self._names = _declared_words(player.frames), Index()
        self._lists: dict[Choice, None] = {}
        self._player = player
        for thing, name in player.names.items():
            self._names.add_name(name, Meaning("thing", thing))
            if kind_of(thing) == NATION:
                self._names.add((*key_of(name), "people"), Meaning("thing", thing))
        for thing, name in player.former_names:
            self._names.add(key_of(name), Meaning("thing", thing))
        for phrase in ("capital", "home", "capital city"):
            self._names.add(key_of(phrase), Meaning("thing", player.capital))
        for spelling, good in player.goods.items():
            self._names.add(key_of(spelling), Meaning("good", good))
        terms: dict[str, None] = {}
        for slot in (slot for frame in player.frames for slot in frame.slots):
            for name in player.listed(slot):
                self._names.add_name(name, Meaning("value", name, slot))
            terms |= dict.fromkeys(player.terms(slot))
            if isinstance(slot.value, Choice):
                self._lists[slot.value] = None
        for term in terms:
            self._names.add_name(term, Meaning("term", term))
        self._known = self._names.words | self._declared.words | dict.fromkeys(other_words)

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self._known:
            found.setdefault(word[0], []).append(word)
        return found

    def correct(self, tokens: Sequence[Token]) -> None:
        """Put the known word in the place of each that seems to be a slip for it."""
        nicknames = self._nicknames(tokens)
        for token in (each for at, each in enumerate(tokens) if at not in nicknames):
            word = stem(token.word)
            is_known = word in self._known or token.word in english.COMMON or word in english.COMMON
            if is_known or token.number is not None or len(token.word) < 4:
                continue
            if _other_spellings(tuple(self._lists), word):
                continue
            if meant := self._nearest(word) or self._nearest(token.word) or self._longer(word):
                token.word, token.misspelt = meant, True

    def _nicknames(self, tokens: Sequence[Token]) -> dict[int, str]:
        return dict(nicknames_in(tokens, self._player, lambda word: stem(word) in self._known))

    def _nearest(self, word: str) -> str:
        most = 2 if len(word) > 7 else 1
        alike = self._by_initial.get(word[0], [])
        for near, _, _ in process.extract(word, alike, scorer=OSA.distance, score_cutoff=most):
            if len(near) > 3 and near not in english.FILLER and _is_a_slip(word, near):
                return near
        return ""

    def _longer(self, word: str) -> str:
        """The one word of a name that it is short for, as "cred" is for "credit"."""
        longer = [known for known in self._names.words if known.startswith(word)]
        return (
            longer[0]
            if len(word) > 3 and len(longer) == 1 and len(longer[0]) < len(word) + 5
            else ""
        )

    def marks(self, tokens: Sequence[Token]) -> list[WordMark]:
        """Every meaning of every run of words, except those inside a longer name."""
        found = list(dict.fromkeys(self._every_mark(tokens)))
        names = ("thing", "term", "good")
        inside: dict[int, int] = {}
        whole = set()
        for start, end, meaning in found:
            if meaning.kind in (*names, "value") and not meaning.partial:
                whole.add((start, end, meaning.kind))
            if meaning.kind in names and not meaning.partial:
                inside |= {at: max(end - start, inside.get(at, 0)) for at in range(start, end)}
        return [
            mark
            for mark in found
            if min(inside.get(at, 0) for at in mark.span) <= mark.end - mark.start
            and not (mark.meaning.partial and (mark.start, mark.end, mark.meaning.kind) in whole)
        ]

    def _every_mark(self, tokens: Sequence[Token]) -> Iterator[WordMark]:
        stems = [stem(token.word) for token in tokens]
        for start in range(len(tokens)):
            key: tuple[str, ...] = ()
            for end in range(start + 1, min(start + _LONGEST, len(tokens)) + 1):
                if stems[end - 1] in PUNCTUATION:
                    break
                key += (stems[end - 1],)
                for meaning in self._meanings(key):
                    yield WordMark(start, end, meaning)
        for at, nation in self._nicknames(tokens).items():
            yield WordMark(at, at + 1, Meaning("thing", nation))

    def _meanings(self, key: tuple[str, ...]) -> Iterator[Meaning]:
        yield from self._declared.meanings.get(key, ())
        yield from self._names.meanings.get(key, ())
        if len(key) == 2 and min(map(len, key)) > 2:
            yield from (m for m in self._names.meanings.get(("".join(key),), ()) if not m.partial)
        if len(key) < 4 and english.SMALL.isdisjoint(key):
            # A list knows other spellings of its own, such as "transport hub".
            for term in _other_spellings(tuple(self._lists), " ".join(key)):
                yield Meaning("term", term)


def _is_a_slip(typed: str, known: str) -> bool:
    """A changed letter usually makes another word, unless it is near in sound or on the keys."""
    if sorted(typed) == sorted(known):
        return True
    edits = Levenshtein.editops(typed, known)
    changes = [typed[e.src_pos] + known[e.dest_pos] for e in edits if e.tag == "replace"]
    are_near = all(any(set(pair) <= set(group) for group in _ALIKE) for pair in changes)
    return are_near and not (changes and len(typed) < 5)


@lru_cache(4096)
def _other_spellings(lists: tuple[Choice, ...], text: str) -> list[Any]:
    return [term for each in lists if (term := each.match(text))]
