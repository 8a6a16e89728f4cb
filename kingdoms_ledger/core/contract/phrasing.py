"""The words that players use for an order, from which their messages are guessed.

Each list of words is one string, with commas between its phrases. Write a verb in its plain form
and a noun in the singular. `~build` stands for "build" and its everyday synonyms.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct


class Cue(Struct, frozen=True, kw_only=True):
    """How to find one field of an order in a sentence. The field's type does most of the work."""

    before: str = ""
    """Words that come just before the value: "to, towards". For a flag, the words that set it."""
    after: str = ""
    """Words that come just after the value: "months, times"."""
    means: Mapping[str, str] = {}
    """Other words for a value, each with the value as it is typed: {"wheat field": "farm"}."""
    only: bool = False
    """The field takes nothing but what `means` lists."""
    default: str | None = None
    """The value when the sentence gives none. "" sets a flag, and "home" is the capital."""
    needed: bool = False
    """A guess must have it, although the order lets it be left out."""
    tells: bool = False
    """A value here shows which order is meant, just as one of the order's nouns does."""
    side: Literal["own", "foreign", "any"] | None = None
    """Whose thing it names. Without this, the order's permission decides."""
    fact: str = ""
    """For a name: the word that such things start with among the nation's facts, as "trophy" does
    in "trophy Owlbear". For a number: the fact that "raise it by 2" starts from."""


class Phrasing(Struct, frozen=True):
    """One way to ask for an order. Give it, or a tuple of them, to any attribute of the order."""

    verbs: str = ""
    """Verbs that mean this order by themselves: "march, deploy"."""
    vague_verbs: str = ""
    """Verbs that mean it only beside one of its nouns, or a field that `tells`: "send, move"."""
    nouns: str = ""
    """What the order is about: "army, troops"."""
    cues: Mapping[str, Cue] = {}
    """By the name of the field."""
    extras: str = ""
    """Words that often come with the order and change nothing: "to the ground"."""
    verbless: bool = False
    """A noun, or a field that tells, is enough with no verb: "Gull Point: salt pan x2"."""
    anywhere: bool = False
    """If no place is named and the capital will not do, it means the one place that will."""
    drastic: bool = False
    """The order is hard to undo, as a fight is, so it is guessed only from clear words."""
