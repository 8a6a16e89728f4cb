"""An order as a sentence in plain English, told from its reader's side.

The sender reads "Offer Karrak 2 food for 1 stone.", Karrak's player reads "Avalon offers you 2 food
for 1 stone.", and the DM reads "Avalon offers Karrak 2 food for 1 stone." All three come from the
order's `Sentence`. An order that declares none gets one from its verb and its fields.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from ..basics.phrases import ABBREVIATIONS, quantity_words
from ..basics.text import listing
from ..contract.declarations import Command
from ..contract.fields import Field, Typed, fields_of, unbind
from ..contract.sentence import FieldSlot, Pattern, Sentence, Wordings
from ..contract.values import TEXT, WORD, Goods, Ref, Text, Wholes
from ..contract.view import View
from ..model.names import NATION, SETTLEMENT, kind_of

_GAP = "…"
# Words that have an article already, that cannot be counted, or that are plural.
_NO_ARTICLE = re.compile(r"(?i)^(an?|the) |(housing|heating|[^su]s)(?<!barracks)$")
_ABBREVIATION = re.compile(rf" ({'|'.join(ABBREVIATIONS)})$")
_JOINING_DASH = re.compile(r"(?<=[a-z])-(?=[a-z0-9])|(?<=\d)-(?=[a-z]{2})")
_PREPOSITIONS = ("against", "at", "for", "from", "in", "of", "on", "to", "with")


def order_sentence(
    order: Command,
    view: View[Any],
    sender: str = "",
    name: Callable[[str], str] | None = None,
    *,
    in_bundle: bool = False,
) -> str:
    """An order whose fields hold ids, as the reader of `view` is told it.

    `sender` is the id of the nation that sends it. Without one it is worded as a command, which
    suits a suggestion or an order of the DM's. `name` replaces `view.name`. An order that is
    `in_bundle` is not called a gift, since another part may pay for it, as in a loan.
    """
    name, sender = name or view.name, sender if getattr(order, "permission", None) else ""
    telling = _Telling(type(order), unbind(order, name))
    telling.in_bundle = in_bundle
    reader = "" if view.dm else view.name.reader
    for field in fields_of(type(order)):
        thing = getattr(order, field.name)
        if not (isinstance(field.spec.value, Ref) and thing in view.world.things):
            continue
        if (holder := view.holder(thing)) == (reader or sender):
            if kind_of(thing) == SETTLEMENT and name(thing) != name(holder):
                telling.own.add(field.name)
            if sender and holder != sender:
                telling.you.add(field.name)
    if sender in ("", reader):
        return _finished(telling.command())
    return _finished(done_by(name(sender), telling.command()), capital=False)


def done_by(subject: str, command: str) -> str:
    """Turn a command into a statement, so that "Build a mine" becomes "Avalon builds a mine"."""
    verb, rest = re.split(r"(?![\w-])", command, maxsplit=1)
    return f"{subject} {_third_person(verb[:1].lower() + verb[1:])}{rest}"


def bundle_sentences(
    orders: Sequence[Command], view: View[Any], sender: str, name: Callable[[str], str]
) -> list[str]:
    """The sentences of one or more orders that are recorded together."""
    return [order_sentence(each, view, sender, name, in_bundle=len(orders) > 1) for each in orders]


def draft_sentence(command: type[Command], typed: Typed) -> str:
    """An order that may be only partly filled in, as a command: "Build … at Camelot."."""
    return _finished(_Telling(command, typed).command())


def request_sentence(
    choices: Iterable[Sequence[str]],
    *,
    why: str = "",
    secret: bool = False,
    when_able: bool = False,
) -> str:
    """Join the sentences of a request's orders.

    Each of the `choices` is tried if those before it fail. A choice of several orders is a bundle.
    """
    told: list[str] = []
    for first, *rest in choices:
        told += ["If that cannot be done:", first] if told else [first]
        told += (f"Along with that: {each}" for each in rest)
        if rest:
            told.append("These are done together or not at all.")
    if why:
        told.append(_finished(f"The reason is “{why}”"))
    if secret:
        told.append("It is kept secret.")
    if when_able:
        told.append("It waits until it is possible.")
    return " ".join(told)


def label_of(name: str) -> str:
    """What a form calls the field or the option of that name."""
    words = quantity_words(name.replace("_", " "))
    return words[:1].upper() + words[1:]


def field_label(field: Field) -> str:
    return field.spec.label or label_of(field.option or field.name)


@cache
def declared_sentence(command: type[Command]) -> Sentence | None:
    """An order's own `Sentence`. A subclass with a new verb does not inherit one."""
    for base in command.__mro__:
        if getattr(base, "verb", command.verb) != command.verb:
            break
        if found := [each for each in vars(base).values() if isinstance(each, Sentence)]:
            return found[0]
    return None


@cache
def _sentence_of(command: type[Command]) -> Sentence:
    """The declared sentence, or else the verb, its arguments, and options such as "to"."""
    if declared := declared_sentence(command):
        return declared
    words, where = command.verb.replace("-", " "), ""
    for field in fields_of(command):
        value, slot = field.spec.value, f"{{{field.name}}}"
        if field.name == _actor(command) and isinstance(value, Ref):
            if value.kinds != (NATION,):
                where = f" {'at' if SETTLEMENT in value.kinds else 'with'} {slot}"
        elif value and (field.option or field.name) in _PREPOSITIONS:
            words += f"[ {field.option or field.name} {slot}]"
        elif not field.option:
            words += f" {slot}" if field.required else f"[ {slot}]"
    return Sentence(words + where)


def _actor(command: type[Command]) -> str:
    permission = getattr(command, "permission", None)
    return permission.actor if permission else ""


class _Telling:
    """Fills in one order's pattern. `you` and `own` name the fields that those styles apply to."""

    def __init__(self, command: type[Command], typed: Typed) -> None:
        self._command, self._typed = command, typed
        self._fields = {field.name: field for field in fields_of(command)}
        self._told: set[str] = set()
        self.you: set[str] = set()
        self.own: set[str] = set()
        self.in_bundle = False

    def command(self) -> str:
        sentence = _sentence_of(self._command)
        # An unfinished order may fit none of the pattern's wordings.
        words = self._filled(sentence.pattern) or f"{self._command.verb.replace('-', ' ')} {_GAP}"
        told = {*self._told, *sentence.sometimes_told, _actor(self._command)}
        others = [
            field_label(field).lower() + (f": {self._value(field)}" if field.spec.value else "")
            for name, field in self._fields.items()
            if name in self._typed and name not in told
        ]
        return words + (f" ({'; '.join(others)})" if others else "")

    def _filled(self, pattern: Pattern) -> str:
        words = ""
        for piece in pattern:
            if isinstance(piece, Wordings):
                words += self._filled(next(filter(self._is_given, piece.each), []))
            elif isinstance(piece, str):
                words += piece.replace(" as a gift", "") if self.in_bundle else piece
            else:
                words += self._slot(piece)
        return words

    def _is_given(self, pattern: Pattern) -> bool:
        return all(
            slot.field in (self.own if slot.style == "own" else self._typed)
            and (not slot.equals or self._typed[slot.field] == [slot.equals])
            for slot in pattern
            if isinstance(slot, FieldSlot)
        )

    def _slot(self, slot: FieldSlot) -> str:
        field = self._fields.get(slot.field)
        self._told.add(slot.field)
        if field is None or field.spec.value is None or slot.equals:
            return ""
        if slot.style == "you" and slot.field in self.you:
            return "you"
        value = self._value(field)
        if slot.style == "a" and value != _GAP and not _NO_ARTICLE.search(value):
            return f"{'an' if value[0].lower() in 'aeiou' else 'a'} {value}"
        one, counts, several = slot.style.partition("/")
        if counts and isinstance(field.spec.value, Wholes):
            return f"{one if value.isdecimal() else several} {value}"
        return f"{value} {one if value == '1' else several}" if counts else value

    def _value(self, field: Field) -> str:
        kind, words = field.spec.value, self._typed.get(field.name)
        if not words:
            return str(field.default) if isinstance(field.default, int) else _GAP
        if kind is TEXT:
            return listing(f"“{word}”" for word in words)
        if isinstance(kind, Ref) or (isinstance(kind, Text) and kind is not WORD):
            return listing(words)
        if isinstance(kind, Goods | Wholes):
            between = ", " if isinstance(kind, Goods) else ","
            words = [part for word in words for part in word.split(between)]
            words = [_ABBREVIATION.sub(lambda found: found[0].upper(), word) for word in words]
        # A kind is stored as "crop-farm", and one of several buildings as "mine-2".
        return listing(_JOINING_DASH.sub(" ", word) for word in words)


def _third_person(verb: str) -> str:
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else f"{verb}s"


def _finished(words: str, capital: bool = True) -> str:
    stop = "" if words.endswith((_GAP, ".”", "!”", "?”")) else "."
    return (words[0].upper() + words[1:] if capital else words) + stop
