"""Cutting a message into words, numbers and punctuation, as people type them in a chat."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from ..basics.text import loose

_TOKEN = re.compile(
    r"(?P<skip>~~[^~\n]{1,200}~~|<[@#:][^>\s]{1,60}>|https?://\S+|(?<!\w)[:;]-?[()DP](?!\w))"
    r"|(?P<number>(?:(?<![^\s(])[-−](?=\d))?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,12})"
    r"(?:\.\d\d?(?!\d))?)"
    r"(?P<suffix>(?:st|nd|rd|th|k)\b)?"
    r"|(?P<sign><-+>|<=>|[-=]+>|\bw/|\.{2,}|(?<!\S)[-–]+(?!\w)|\n)"
    # A handle such as "@nyx.exe" or "sam_77" is one word.
    r"|(?P<word>(?<=@)[^\W\d_][^\W_]*+(?:(?:_++|\.(?-i:(?=[a-z])))[^\W_]++)++"
    r"|[^\W\d_]++(?:_\d++)|(?<=@)[^\W\d_]++\d++|[^\W\d_]+(?:['’ʼ][^\W\d_]+)*)"
    r"|(?P<other>\S)",
    re.I,
)
_BULLET = re.compile(
    r"^[ \t>*_#]*+(?:(?:action|order|step|move) ?#?\d\d?[*_]* ?[-:.)]|\(?[a-h]\)"
    r"|\(?#?\d\d?[.):](?!\d)"
    r"|[-–+](?=\s|[^\W\d]))",
    re.I | re.M,
)
_NEXT_BULLET = re.compile(r"(?<!\S)(?:(?:action|order) |\()?(\d\d?)[.):](?= +\S)", re.I)
_SIGNS = {
    **dict.fromkeys(("&", "+"), "and"),
    **dict.fromkeys(("→", "➡", "->", "-->", "=>"), "to"),
    **dict.fromkeys(("↔", "⇄", "<->", "<-->", "<=>"), "for"),
    **dict.fromkeys("👍✅✔☑🤝👌", "yes"),
    **dict.fromkeys("👎❌", "nope"),
    **dict.fromkeys(".!。\n", "."),
    **dict.fromkeys(";•◦▪‣·●", ";"),
    **dict.fromkeys(",—…、，", ","),
    **dict.fromkeys("?？", "?"),
    **dict.fromkeys(":=", ":"),
    **{"×": "x", "w/": "with", "/": "per", "🤫": "secretly", "@": "@"},
}
_SHORT = {
    "u": "you", "ur": "your", "ya": "you", "pls": "please", "plz": "please", "n": "and",
    "lvl": "level", "lv": "level", "mo": "month", "mth": "month", "teh": "the", "vs": "against",
    "we're": "we", "til": "until", "till": "until", "thru": "through", "rn": "now",
    "w": "with", "thither": "there", "em": "them",
    "v": "against", "versus": "against", "ppl": "people", "abt": "about",
    "probs": "probably", "prolly": "probably", "rdy": "ready", "nothin": "nothing",
}  # fmt: skip
_BEFORE_A_NUMBER = {"l": "level", "m": "month"}
"""What the letter means in "L3" and "M10"."""
_LONGEST = 80
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_RANKS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: n for n, word in enumerate(_UNITS.split())}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_NUMBERS |= {"couple": 2, "pair": 2, "single": 1}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_ORDINALS = {word: n for n, word in enumerate(_RANKS.split(), 1)}

STOPS = frozenset(".;?")
PUNCTUATION = STOPS | frozenset(",:-")


class Token(Struct):
    word: str
    """In lower case, without accents or apostrophes."""
    start: int
    end: int
    line: int
    number: float | None = None
    ordinal: bool = False
    possessive: bool = False
    capital: bool = False
    bracketed: bool = False
    quote: int = 0
    """Which pair of quotes it stands in, counted from 1."""
    misspelt: bool = False
    """`word` is the known word that was probably meant."""


@lru_cache(8192)
def stem(word: str) -> str:
    """The form that a singular and its plural share."""
    if len(word) < 4 or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("xes", "ches", "shes", "sses")) else word.removesuffix("s")


@lru_cache(8192)
def key_of(phrase: str) -> tuple[str, ...]:
    """The stems by which a phrase or a name is looked up."""
    return tuple(stem(token.word) for token in tokenise(phrase) if token.word not in PUNCTUATION)


def tokenise(message: str) -> list[Token]:
    tokens: list[Token] = []
    for token in _raw_tokens(message):
        last = tokens[-1] if tokens else None
        if last and last.word in ("st", "mt", "ft") and message[token.start] == ".":
            continue
        if last and last.end == token.start and token.number is not None:
            last.word = _BEFORE_A_NUMBER.get(last.word, last.word)
        if last and _continues_word(last, token, message):
            last.end, last.word = token.end, loose(message[last.start : token.end][:_LONGEST])
        elif last and (number := _joined_number(last, token)) is not None:
            last.end, last.word, last.number = token.end, f"{number:g}", number
        else:
            tokens.append(token)
    return tokens


def _raw_tokens(message: str) -> Iterator[Token]:
    line = depth = quotes = 0
    for found in _TOKEN.finditer(_without_bullets(message)):
        text = found[0]
        token = Token("", *found.span(), line, bracketed=depth > 0)
        token.quote = (quotes + 1) // 2 if quotes % 2 else 0
        if found["number"]:
            suffix = (found["suffix"] or "").lower()
            number = float(found["number"].replace(",", "").replace("−", "-"))
            token.number = number * 1000 if suffix == "k" else number
            token.word, token.ordinal = text.lower(), suffix not in ("", "k")
        elif found["word"] or unicodedata.category(text[0]) in ("Mn", "Mc"):
            _read_word(token, text)
        elif text in "([":
            depth += 1
        elif text in ")]":
            depth = max(depth - 1, 0)
        elif text in '"“”„«»':
            quotes += 1
        elif text.lower() in _SIGNS:
            token.word = _SIGNS[text.lower()]
        elif found["sign"]:
            token.word = "," if text[0] == "." else "-"
        elif found["skip"] or text == "|" or unicodedata.category(text) == "So":
            token.word = ","
        if token.word:
            yield token
        if text == "\n":
            line, depth, quotes = line + 1, 0, quotes + quotes % 2


def _read_word(token: Token, text: str) -> None:
    plain = text.lower().replace("’", "'")
    word = loose(text[:_LONGEST])
    token.word = _SHORT.get(plain, word)
    token.capital, token.possessive = not text.islower(), plain.endswith("'s")
    token.ordinal = word in _ORDINALS
    token.number = _NUMBERS.get(word, _ORDINALS.get(word, _MULTIPLES.get(word)))


def _without_bullets(message: str) -> str:
    """Each list marker becomes a semicolon of the same length, so that positions hold."""
    lines = []
    for line in message.split("\n"):
        expected = 1
        for found in list(_NEXT_BULLET.finditer(line)):
            opens = expected > 1 or line[: found.start()].rstrip(" *_")[-1:] in ("", ":")
            if opens and int(found[1]) == expected:
                line = line[: found.start()] + ";".ljust(len(found[0])) + line[found.end() :]
                expected += 1
        lines.append(_BULLET.sub(lambda found: ";".ljust(len(found[0])), line))
    return "\n".join(lines)


def _continues_word(last: Token, token: Token, message: str) -> bool:
    """Scripts such as Devanagari write vowels as marks, which end a word for a regex."""
    edge = message[last.end - 1] + message[token.start]
    is_mark = any(unicodedata.category(letter) in ("Mn", "Mc") for letter in edge)
    return (
        is_mark
        and token.start - last.end < 2
        and " " not in message[last.end : token.start]
        and (
            last.word not in PUNCTUATION and token.word not in PUNCTUATION and token.number is None
        )
    )


def _joined_number(last: Token, token: Token) -> float | None:
    """Two words that are one number: "twenty five", "two hundred", "a dozen", "minus 2"."""
    if token.number is None or token.ordinal or last.ordinal:
        return None
    if last.word in ("minus", "negative"):
        return -token.number
    if last.number is None or last.number > 10**9:
        return None
    if token.word in _MULTIPLES:
        whole, rest = divmod(last.number, 1000)
        return whole * 1000 + rest * token.number
    is_round = last.number >= 20 and last.number % (10 if token.number < 10 else 100) == 0
    return last.number + token.number if is_round and token.word in _NUMBERS else None
