"""Every way to share a line's words among an order's fields, when some are not in quotes.

In `build New Haven crop farm`, the place is two words and so is the building. The search gives
each field in turn a group of neighbouring words, and keeps the group if the field's `Value` can
read it. So the search needs to know no game, and sees only what its `View` may see.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..basics import limits
from ..basics.command_line import END_OF_OPTIONS, flag
from ..basics.errors import Malformed, Refused
from ..basics.text import loose
from ..contract.declarations import Command
from ..contract.every_place import PLACE_OR_ALL
from ..contract.fields import Field, Typed, fields_of
from ..contract.values import Ref, Text, Value
from ..contract.view import View
from .quoting import Quoted
from .syntax import DICE, Segment, options_of

_STRAY = re.compile(r"#|[-—–]+[^\W\d]")  # a comment, or a misspelt option
_Taken = tuple[tuple[str, str | None], ...]
"""The fields that have been filled so far, each with its text. A `Flag` has None."""


class _Position(NamedTuple):
    """How far the search has got: a segment, a word within it, and the next argument to fill."""

    segment: int
    word: int
    argument: int


class WordGrouper:
    """Searches for the groupings of one line for one verb. It stops after limits.SPLITS steps."""

    def __init__(self, command: type[Command], view: View[Any]) -> None:
        self._view, self._options = view, options_of(command)
        self._arguments = [field for field in fields_of(command) if not field.flag]
        self._required = {field.name for field in fields_of(command) if field.required}
        self._spelt: dict[tuple[Value[Any], str], list[str]] = {}
        self._choices: dict[Value[Any], dict[str, list[str]]] = {}
        self._steps = 0

    def every(self, segments: Sequence[Segment], defaults: Mapping[str, str]) -> Iterator[Typed]:
        """Yield each grouping that fills every required field.

        `defaults` fills some fields in advance, and the line's words go to the others.
        """
        arguments = [field for field in self._arguments if field.name not in defaults]
        for taken in self._from(_Position(0, 0, 0), segments, arguments):
            typed: dict[str, list[str]] = {}
            for name, word in taken:
                typed.setdefault(name, []).extend([] if word is None else [word])
            typed = {name: [word] for name, word in defaults.items()} | typed
            if self._required <= typed.keys():
                yield typed

    def likeliest(self, segments: Sequence[Segment], defaults: Mapping[str, str]) -> list[str]:
        """The line's words, grouped as they were probably meant, when no grouping fits.

        The caller parses them only to get a refusal that names the right word.
        """
        needed = sum(field.required for field in self._arguments)
        arguments = self._longest_first(segments[0].words, defaults)
        if len(arguments) < needed and self._arguments[0].name in defaults:
            # In "trade Karrak" the one name is the partner's, so the player's own goes first.
            own = defaults[self._arguments[0].name]
            arguments = arguments if arguments[:1] == [own] else [own, *arguments]
        is_complete = len(arguments) >= needed
        options: list[str] = []
        for option, words in segments[1:]:
            if option and option.spec.value:
                joins = is_complete and self._may_join(option, words)
                options += [option.flag, " ".join(words)] if joins else [option.flag, *words]
            else:
                options += [option.flag, *words[1:]] if option else [END_OF_OPTIONS, *words]
        return [*arguments, *options]

    def _longest_first(self, words: Sequence[str], defaults: Mapping[str, str]) -> list[str]:
        """Give each argument in turn the longest group of words that it can read."""
        read: list[str] = []
        for field in self._arguments:
            fits = [] if self._is_free(field) else list(self._fitting(field, words, 0))
            # Text takes all the rest: a word after "2d6" is a faulty part of that roll.
            if fits and not isinstance(field.spec.value, Text):
                read, words = [*read, fits[-1][0]], words[fits[-1][1] :]
            elif field.name in defaults:
                read.append(defaults[field.name])
            elif words and field is self._arguments[-1] and self._may_join(field, words):
                return [*read, *words] if field.spec.many else [*read, " ".join(words)]
            else:
                break
        return [*read, *words]

    def _from(
        self, at: _Position, segments: Sequence[Segment], arguments: list[Field]
    ) -> Iterator[_Taken]:
        """Yield each way to divide the words from `at` onwards among the verb's fields.

        `segments` is the line, cut at each option. `arguments` are the positional fields.
        """
        if at.segment == len(segments):
            yield ()
            return
        option, words = segments[at.segment]
        if option and not at.word:
            field, following = option, at.argument
        elif at.word == len(words):
            yield from self._from(_Position(at.segment + 1, 0, at.argument), segments, arguments)
            return
        elif at.argument < len(arguments):
            field = arguments[at.argument]
            following = at.argument if field.spec.many else at.argument + 1
        else:
            return
        # If no argument follows, this field has to take all that is left of the segment.
        least = len(words) - at.word if following == len(arguments) else 1
        for word, end in self._fitting(field, words, at.word, least):
            for rest in self._from(_Position(at.segment, end, following), segments, arguments):
                yield ((field.name, word if field.spec.value else None), *rest)

    def _fitting(
        self, field: Field, words: Sequence[str], start: int, least: int = 1
    ) -> Iterator[tuple[str, int]]:
        """Yield each text that the field can read from word `start` on, and where it ends."""
        for end in range(start + least, len(words) + 1):
            self._steps += 1
            if self._steps > limits.SPLITS:
                raise Malformed(
                    "That line could be read in too many ways. Put double quotes around each "
                    "name or text of several words.",
                    kind="limit",
                    facts={"limit": limits.SPLITS},
                )
            span = words[start:end]
            if len(span) == 1 or self._may_join(field, span):
                value, text = field.spec.value, " ".join(span)
                for spelling in self._spellings(value, text) if value else [text]:
                    yield spelling, end

    def _may_join(self, field: Field, words: Sequence[str]) -> bool:
        # A shell removes the quotes, so a word that holds a space must have been quoted too.
        quoted = any(isinstance(word, Quoted) or " " in word for word in words)
        if quoted or field.spec.value in (None, DICE):
            return False
        return not (self._is_free(field) and self._ends_in_lost_option(words))

    def _is_free(self, field: Field) -> bool:
        """Whether the field accepts any words at all, as a new name or a reason does."""
        value = field.spec.value
        return value is not None and bool(self._spellings(value, "any words at all"))

    def _ends_in_lost_option(self, words: Sequence[str]) -> bool:
        """Whether free text seems to end in a comment, or in an option that lacks its dashes.

        `note the pass is open for Avalon` was probably meant for Avalon alone. If all of it were
        read as the text, every player would see the note.
        """
        for place, word in enumerate(words[1:], 2):
            if _STRAY.match(word):
                return True
            if option := self._options.get(flag(word.casefold())):
                value, rest = option.spec.value, " ".join(words[place:])
                if self._spellings(value, rest) if isinstance(value, Ref) else not (value or rest):
                    return True
        return False

    def _spellings(self, value: Value[Any], text: str) -> list[str]:
        """The text itself if the value can read it, or else the names that differ by accents."""
        if (value, text) not in self._spelt:
            if self._reads(value, text):
                self._spelt[value, text] = [text]
            else:
                near = self._by_loose_form(value).get(loose(text[: limits.TEXT]), [])
                self._spelt[value, text] = [name for name in near if self._reads(value, name)]
        return self._spelt[value, text]

    def _reads(self, value: Value[Any], text: str) -> bool:
        means_all = value is PLACE_OR_ALL and PLACE_OR_ALL.has_word(text)
        if isinstance(value, Ref) and not (means_all or self._view.name.find(text)):
            return False  # `read` would refuse too, but only after a slow look for near matches
        try:
            value.read(text, self._view)
        except Refused:
            return False
        return True

    def _by_loose_form(self, value: Value[Any]) -> dict[str, list[str]]:
        if value not in self._choices:
            forms = self._choices[value] = {}
            for name in value.choices(self._view):
                forms.setdefault(loose(name), []).append(name)
        return self._choices[value]
