"""Every way to share a line's words among an order's fields, when some are not in quotes.

A field takes a run of neighbouring words. A run fits if the field's own kind of value reads it,
so the search knows no game, and sees no more than its View does.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..basics import limits
from ..basics.errors import Malformed, Refused
from ..basics.text import loose
from ..contract.command import Command
from ..contract.fields import Field, Typed, fields_of
from ..contract.values import Ref, Text, Value
from ..contract.view import View
from .quoting import Quoted
from .syntax import DICE, Run, options_of

_STRAY = re.compile(r"#|[-—–]+[^\W\d]")  # a comment, or a misspelt option
_Taken = tuple[tuple[str, str | None], ...]
"""Field names, each with a word. A flag has none."""


class _At(NamedTuple):
    run: int
    word: int
    argument: int


class Splits:
    """One search, for one verb. It gives up after limits.SPLITS steps."""

    def __init__(self, command: type[Command], view: View[Any]) -> None:
        self._view, self._options = view, options_of(command)
        self._arguments = [field for field in fields_of(command) if not field.flag]
        self._required = {field.name for field in fields_of(command) if field.required}
        self._spelt: dict[tuple[Value[Any], str], list[str]] = {}
        self._choices: dict[Value[Any], dict[str, list[str]]] = {}
        self._steps = 0

    def every(self, runs: Sequence[Run], defaults: Mapping[str, str]) -> Iterator[Typed]:
        """`defaults` has words for the fields that are taken to be left out."""
        arguments = [field for field in self._arguments if field.name not in defaults]
        for taken in self._from(_At(0, 0, 0), runs, arguments):
            typed: dict[str, list[str]] = {}
            for name, word in taken:
                typed.setdefault(name, []).extend([] if word is None else [word])
            typed = {name: [word] for name, word in defaults.items()} | typed
            if self._required <= typed.keys():
                yield typed

    def likeliest(self, runs: Sequence[Run], defaults: Mapping[str, str]) -> list[str]:
        """The words, joined as they probably belong. Only for saying what is wrong with a line."""
        needed = sum(field.required for field in self._arguments)
        arguments = self._longest_first(runs[0].words, defaults)
        if len(arguments) < needed and self._arguments[0].name in defaults:
            # The one name that was given is the other side's, as in "trade Karrak".
            own = defaults[self._arguments[0].name]
            arguments = arguments if arguments[:1] == [own] else [own, *arguments]
        is_complete = len(arguments) >= needed
        options: list[str] = []
        for option, words in runs[1:]:
            if option and option.spec.value:
                joins = is_complete and self._may_join(option, words)
                options += [option.flag, " ".join(words)] if joins else [option.flag, *words]
            else:
                options += [option.flag, *words[1:]] if option else ["--", *words]
        return [*arguments, *options]

    def _longest_first(self, words: Sequence[str], defaults: Mapping[str, str]) -> list[str]:
        read: list[str] = []
        for field in self._arguments:
            fits = [] if self._is_free(field) else list(self._fitting(field, words, 0))
            # What is left over after a name is spare, but after 2d6 it is part of the roll.
            if fits and not isinstance(field.spec.value, Text):
                read, words = [*read, fits[-1][0]], words[fits[-1][1] :]
            elif field.name in defaults:
                read.append(defaults[field.name])
            elif words and field is self._arguments[-1] and self._may_join(field, words):
                return [*read, *words] if field.spec.many else [*read, " ".join(words)]
            else:
                break
        return [*read, *words]

    def _from(self, at: _At, runs: Sequence[Run], arguments: list[Field]) -> Iterator[_Taken]:
        if at.run == len(runs):
            yield ()
            return
        option, words = runs[at.run]
        if option and not at.word:
            field, following = option, at.argument
        elif at.word == len(words):
            yield from self._from(_At(at.run + 1, 0, at.argument), runs, arguments)
            return
        elif at.argument < len(arguments):
            field = arguments[at.argument]
            following = at.argument if field.spec.many else at.argument + 1
        else:
            return
        # With no argument left to take the rest of the run, only the whole of it will do.
        least = len(words) - at.word if following == len(arguments) else 1
        for word, end in self._fitting(field, words, at.word, least):
            for rest in self._from(_At(at.run, end, following), runs, arguments):
                yield ((field.name, word if field.spec.value else None), *rest)

    def _fitting(
        self, field: Field, words: Sequence[str], start: int, least: int = 1
    ) -> Iterator[tuple[str, int]]:
        """Each spelling that the field could take from here, and where its words end."""
        for end in range(start + least, len(words) + 1):
            self._steps += 1
            if self._steps > limits.SPLITS:
                raise Malformed(
                    "That line could be read in too many ways. Put double quotes around each "
                    "name or text of several words."
                )
            span = words[start:end]
            if len(span) == 1 or self._may_join(field, span):
                value, text = field.spec.value, " ".join(span)
                for spelling in self._spellings(value, text) if value else [text]:
                    yield spelling, end

    def _may_join(self, field: Field, words: Sequence[str]) -> bool:
        # A shell takes the quotes off, but leaves the space inside.
        quoted = any(isinstance(word, Quoted) or " " in word for word in words)
        if quoted or field.spec.value in (None, DICE):
            return False
        return not (self._is_free(field) and self._hides_something(words))

    def _is_free(self, field: Field) -> bool:
        """Whether it takes any words at all, as a new name or a reason does."""
        value = field.spec.value
        return value is not None and bool(self._spellings(value, "any words at all"))

    def _hides_something(self, words: Sequence[str]) -> bool:
        """`note the pass is open for Avalon` may lack two dashes, and must not go to everyone."""
        for place, word in enumerate(words[1:], 2):
            if _STRAY.match(word):
                return True
            if option := self._options.get(f"--{word.casefold()}"):
                value, rest = option.spec.value, " ".join(words[place:])
                if self._spellings(value, rest) if isinstance(value, Ref) else not (value or rest):
                    return True
        return False

    def _spellings(self, value: Value[Any], text: str) -> list[str]:
        """The text if it reads as it is, or else whatever it could be with its accents."""
        if (value, text) not in self._spelt:
            if self._reads(value, text):
                self._spelt[value, text] = [text]
            else:
                near = self._by_loose_form(value).get(loose(text[: limits.TEXT]), [])
                self._spelt[value, text] = [name for name in near if self._reads(value, name)]
        return self._spelt[value, text]

    def _reads(self, value: Value[Any], text: str) -> bool:
        if isinstance(value, Ref) and not self._view.name.find(text):
            return False  # its refusal would compare the text with every name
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
