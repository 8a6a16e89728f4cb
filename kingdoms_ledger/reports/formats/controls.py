"""Making control characters harmless. They could command a terminal or reorder a line of text."""

import re

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
RIGHT_TO_LEFT = (
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
"""A pattern that matches one character of Hebrew, Arabic or another right-to-left script."""


def visible(text: str) -> str:
    """Write each control character as an escape, such as \\x1b. Line breaks and tabs stay."""
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))
