"""Characters that would command a terminal, or reorder a line, instead of being read."""

import re

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
RIGHT_TO_LEFT = (
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
"""A pattern for one character of the blocks that Unicode keeps for Hebrew, Arabic and their kin."""


def visible(text: str) -> str:
    """The text with each of those spelled out, as \\x1b. Line breaks and tabs stay."""
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))
