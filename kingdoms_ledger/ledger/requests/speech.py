"""An order as a player would say it: "Build a lumber farm in Oak Hollow when able"."""

import re
from collections.abc import Iterator

from ...core.basics import limits

_WHEN_ABLE = re.compile(r"(?i),? (?:when|once) (?:able|possible)\.?$")
_OPTIONS = re.compile(r"(?= (?:--|[—–]))")
_SMALL = re.compile(r"(?i) (?:an?|the|our|my|with|on|to|at|in)(?= )")
_AT_A_PLACE = re.compile(r"(?i)(\W*\w[\w-]*)( .+) (?:in|at)( .+?)\.?")


def without_small_words(line: str) -> Iterator[tuple[str, bool]]:
    """Each way to put it as an order, and whether it asks to wait. A question is never one."""
    if len(line) > limits.LOOSE_LINE or "?" in line:
        return
    line, waits = _WHEN_ABLE.subn("", " ".join(line.split()))
    words, *options = _OPTIONS.split(line, maxsplit=1)
    if re.search(r'["“”„]', words):
        return
    spellings = [words]
    if placed := _AT_A_PLACE.fullmatch(words):
        spellings.append(placed[1] + placed[3] + placed[2])  # an order names its place first
    for spelling in spellings:
        yield "".join([_SMALL.sub("", spelling), *options]), bool(waits)
