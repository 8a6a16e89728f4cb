"""Checking the names and text that people type, matching them, and quoting them in messages.

A name is matched in one of three forms, from the strictest to the most forgiving: `normalise`,
`slug` and `loose`.
"""

import re
import time
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from . import limits
from .errors import Refused
from .messages import Message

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
    """Put text in lower case, with single spaces and one spelling of each Unicode character.

    Stored ids and dice depend on the result, so this function must never change.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(folded.translate(_APOSTROPHES).split())


@lru_cache(4096)
def normalise(name: str) -> str:
    """The form under which a name is matched: "  New  HAVEN" is "new haven".

    This is `fold`, after dropping the invisible marks that often come with pasted text.
    """
    if name.isascii():
        return fold(name)
    return fold("".join(c for c in name if unicodedata.category(c) != "Cf" or c in _JOINERS))


@lru_cache(4096)
def loose(name: str) -> str:
    """The form of a name typed without its accents. Several names may share it."""
    letters = unicodedata.normalize("NFD", slug(name)).translate(_STROKED)
    # A combining mark of a class below 10 makes a different letter, as in Hindi and Japanese.
    return "".join(c for c in letters if unicodedata.combining(c) < 10 and not _BLANK.match(c))


@lru_cache(4096)
def slug(words: str) -> str:
    """The form under which a kind is matched: "Hunter's Encampment" is hunters-encampment."""
    return _GAPS.sub("-", normalise(words).replace("'", "")).strip("-")


def excerpt(text: str) -> str:
    """Put input in quotes for a message, and cut it short if it is long."""
    return f'"{text}"' if len(text) <= limits.NAME else f'"{text[:40]}…"'


def over_limit(limit: int, *message: Message) -> Refused:
    """Return a `Refused` error for input that is past one of the limits in limits.py."""
    return Refused(*message, kind="limit", facts={"limit": limit})


def checked_text(text: str, what: str = "The text") -> str:
    """Return the text, or refuse it if it is too long or could not be stored."""
    if len(text) > limits.TEXT:
        raise over_limit(
            limits.TEXT, f"{what} has {len(text):,} characters; the limit is {limits.TEXT:,}."
        )
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Refused(f"{what} is not valid Unicode. Set your terminal to UTF-8.") from None
    return text


def checked_name(text: str) -> str:
    """Return a name without its outer spaces, or refuse it unless it is short and printable."""
    name = checked_text(text, "The name").strip()
    if len(name) > limits.NAME:
        raise over_limit(
            limits.NAME, f"A name has at most {limits.NAME} characters; that one has {len(name)}."
        )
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
    """Join items as a sentence would list them: "a, b and c"."""
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def plural(count: int, noun: str, nouns: str = "") -> str:
    """A number with its noun: "1 tree", "2 trees". Give `nouns` if the plural is irregular."""
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def utc_text(milliseconds: int) -> str:
    """A stored time as results give it, such as "2026-03-01T20:00:00Z"."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(milliseconds // 1000))


def near_matches(typed: str, known: Iterable[str]) -> list[str]:
    """Up to three of the known names that look like what was typed, the closest first."""
    from difflib import get_close_matches

    by_form = {normalise(name): name for name in known}
    near = get_close_matches(normalise(typed[: limits.NAME]), by_form, n=3)
    return [by_form[form] for form in near]


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the near matches. If there are none, it lists the known names."""
    known = list(known)
    return _offer(near_matches(typed, known), known)


def _offer(near: list[str], known: list[str]) -> str:
    if near:
        return f"Did you mean {listing(near, 'or')}?"
    names = list({normalise(name): name for name in known}.values())
    if not names:
        return "There are none yet."
    return f"Choose from {', '.join(names[:30])}{', …' if len(names) > 30 else '.'}"


def unknown(what: str, typed: str, known: Iterable[str]) -> Refused:
    """Return a `Refused` error for an unknown word, with the near matches in its message.

    `what` is the kind of thing that the word should have named, such as "nation".
    """
    known = list(known)
    near = near_matches(typed, known)
    return Refused(
        f"There is no {what} called {excerpt(typed)}. {_offer(near, known)}",
        kind="unknown",
        facts={"what": what, "typed": typed, "near": near},
    )


def entries_text(first: int, last: int) -> str:
    return f"entry {first}" if first == last else f"entries {first} to {last}"
