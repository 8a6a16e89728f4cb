"""Matching and checking what people type."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from . import limits
from .errors import Refused

_APOSTROPHES = str.maketrans("‘’ʼ", "'''")
_JOINERS = "\u200c\u200d"  # Persian and emoji need them
_BLANK = re.compile(  # these print as nothing, though Unicode calls most of them letters or marks
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
_STROKED = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)
_GAPS = re.compile(r"[\s_‐-―-]+")


def fold(text: str) -> str:
    """No case, no Unicode variants, single spaces. Ids and dice come from it, so it is fixed."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(folded.translate(_APOSTROPHES).split())


@lru_cache(4096)
def normalise(name: str) -> str:
    """The form under which a name is matched: no case, no Unicode variants, single spaces.

    It drops the invisible marks that pasting brings along, which no name can hold.
    """
    if name.isascii():
        return fold(name)
    return fold("".join(c for c in name if unicodedata.category(c) != "Cf" or c in _JOINERS))


@lru_cache(4096)
def loose(name: str) -> str:
    """The form of a name typed without its accents. Several names may share it."""
    letters = unicodedata.normalize("NFD", slug(name)).translate(_STROKED)
    # The classes below 10 make another letter, as in Hindi and Japanese.
    return "".join(c for c in letters if unicodedata.combining(c) < 10 and not _BLANK.match(c))


@lru_cache(4096)
def slug(words: str) -> str:
    """The form under which a kind is matched: "Hunter's Encampment" is hunters-encampment."""
    return _GAPS.sub("-", normalise(words).replace("'", "")).strip("-")


def excerpt(text: str) -> str:
    """Quote input in a message without repeating a wall of it."""
    return f'"{text}"' if len(text) <= limits.NAME else f'"{text[:40]}…"'


def checked_text(text: str, what: str = "The text") -> str:
    if len(text) > limits.TEXT:
        raise Refused(f"{what} has {len(text):,} characters; the limit is {limits.TEXT:,}.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Refused(f"{what} is not valid Unicode. Set your terminal to UTF-8.") from None
    return text


def checked_name(text: str) -> str:
    name = checked_text(text, "The name").strip()
    if len(name) > limits.NAME:
        raise Refused(f"A name has at most {limits.NAME} characters; that one has {len(name)}.")
    for letter in name:
        if unicodedata.category(letter) in ("Cc", "Cf", "Zl", "Zp") and letter not in _JOINERS:
            raise Refused(
                f"A name must be printable text; that one holds the unprintable character "
                f"U+{ord(letter):04X}. Type it afresh instead of pasting it."
            )
    if not name:
        raise Refused("A name cannot be empty.")
    if not _BLANK.sub("", name).strip():
        raise Refused("A name cannot be empty, and that one has no character that can be seen.")
    return name


def listing(items: Iterable[str], last: str = "and") -> str:
    """a, b and c"""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence offering the near matches, or else what there is."""
    from difflib import get_close_matches

    by_form = {normalise(name): name for name in known}
    if near := get_close_matches(normalise(typed[: limits.NAME]), by_form, n=3):
        return f"Did you mean {listing((by_form[form] for form in near), 'or')}?"
    if not by_form:
        return "There are none yet."
    names = list(by_form.values())
    return f"Choose from {', '.join(names[:30])}{', …' if len(names) > 30 else '.'}"


def unknown(what: str, typed: str, known: Iterable[str]) -> Refused:
    return Refused(f"There is no {what} called {excerpt(typed)}. {suggestion(typed, known)}")


def entries_text(first: int, last: int) -> str:
    return f"entry {first}" if first == last else f"entries {first} to {last}"
