"""Telling when a line reads as an order only because a new name has swallowed the sentence."""

import re
from typing import Any

from ..basics.errors import Refused
from ..contract.fields import fields_of, unbind
from ..contract.orders import Order
from ..contract.values import TEXT, Choice, Goods, Ref, Value
from ..contract.view import View
from . import english
from .frames import frames_of
from .manners import manners_in
from .thesaurus import phrases
from .tokens import PUNCTUATION, key_of, stem, tokenise

_QUOTED = re.compile(r'"[^"]*"|[“„][^“”]*[“”]')
_PHRASE = (
    english.FILLER - english.MODIFIERS | english.NEGATIONS | english.REASONS | {"called", "named"}
)


def swallows_words(line: str, order: Order, view: View[Any]) -> bool:
    """Whether an unquoted name of the player's choosing holds a place, a semicolon or a phrase.

    `order` is what the line parses as, in the player's own `view`. "Build a palisade at Red Bluff"
    parses as a building called "a palisade at Red Bluff", and should be guessed instead.
    """
    quoted = [" ".join(text[1:-1].split()) for text in _QUOTED.findall(line)]
    typed = unbind(order, view.name)
    for field in fields_of(type(order)):
        value = field.spec.value
        for name in typed.get(field.name, ()) if value and _takes_any_name(value, view) else ():
            is_listed = value is not None and name in value.choices(view)
            if (
                not is_listed
                and " ".join(name.split()) not in quoted
                and _is_more_than_a_name(name, order, view)
            ):
                return True
    return False


def _takes_any_name(value: Value[Any], view: View[Any]) -> bool:
    """A free text, such as a treaty's terms, is meant to be a phrase."""
    if value is TEXT or isinstance(value, Ref | Choice | Goods):
        return False
    try:
        value.read("any words at all", view)
    except Refused:
        return False
    return True


def _is_more_than_a_name(name: str, order: Order, view: View[Any]) -> bool:
    tokens = tokenise(name)
    if len(name.split()) < 2:
        return name[-1] in "!?;,"
    if re.search(r"[;,:()\[\]!?+&*]|\. | - ", name) or any(
        t.word in PUNCTUATION for t in tokens[-1:]
    ):
        return True
    stems = [stem(token.word) for token in tokens]
    for thing in filter(view.name.can_name, view.world.things):
        key = list(key_of(view.name(thing)))
        found = (at for at in range(len(stems)) if key and stems[at : at + len(key)] == key)
        if any(stems[at - 1 : at] != ["new"] for at in found):
            return True
    if manners_in(tokens, {at for at, token in enumerate(tokens) if token.capital}):
        return True
    nouns = {key_of(p) for frame in frames_of(type(order)) for p in phrases(frame.phrasing.nouns)}
    for at, token in enumerate(tokens):
        is_link = token.word in ("of", "the") and (at > 0 or tokens[-1].capital)
        is_small = (
            token.word in _PHRASE or (token.word.isdigit() and at == 0) or (stems[at],) in nouns
        )
        if is_small and not is_link and (not token.capital or token.word in ("a", "an", "i", "x")):
            return True
    return False
