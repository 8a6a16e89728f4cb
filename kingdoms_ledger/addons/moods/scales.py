"""The five scales: their range, and the house rules that set their effects."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ...core import NATION, SETTLEMENT, SWITCH, Choice, HouseRule, Ref, Refused, Value, View, Whole

SCALES = ("happiness", "confusion", "unity", "safety", "resources")
SCALE = Choice("scale", SCALES)
LOWEST, MIDDLE, HIGHEST = 0, 50, 100
BASE_DC = 10
SUBJECT = Ref("nation", *NATION.kinds, SETTLEMENT)
"""A nation or one settlement. A name that both have means the nation."""


class _Percent(Value[int]):
    """A percentage such as 0.5%, which is held in hundredths of a percent."""

    metavar = "PERCENT"
    _MOST = 2  # at which one scale alone can make a good free

    def read(self, text: str, view: View[Any]) -> int:
        found = re.fullmatch(r"([0-9](?:\.[0-9]{1,2})?|\.[0-9]{1,2}) ?%?", text.strip())
        if not found or Fraction(found[1]) > self._MOST:
            raise Refused(f"Give a percentage from 0 to {self._MOST}, to at most two decimals.")
        return int(Fraction(found[1]) * 100)

    def write(self, value: int, name: Callable[[str], str]) -> str:
        return f"{value / 100:g}%"


START = HouseRule(
    "mood-start", "50", Whole(LOWEST, HIGHEST), "Where a scale stands until it is first shifted."
)
HAPPINESS_PRICES = HouseRule(
    "happiness-prices", "0.5%", _Percent(), "All prices fall so much for each point above 50."
)
SAFETY_PRICES = HouseRule(
    "safety-prices",
    "0.5%",
    _Percent(),
    "Base goods fall, and secondary goods rise, so much for each point above 50.",
)
PRICES_REVERSE = HouseRule(
    "mood-prices-reverse", "on", SWITCH, "Below 50, happiness and safety move prices the other way."
)
LOYALTY_FROM = HouseRule("loyalty-from", "100", Whole(0, 1000), "Loyalty is this less confusion.")
CRIME_FROM = HouseRule("crime-from", "100", Whole(0, 1000), "Crime is this less unity.")
GREED_FACTOR = HouseRule(
    "greed-factor", "2", Whole(0, 100), "Greed is this times the distance of resources from 50."
)
STREETWISE_DIE = HouseRule(
    "streetwise-die", "20", Whole(1, 1000), "The sides of a streetwise check's die."
)
STREETWISE_LIMIT = HouseRule(
    "streetwise-limit",
    "character",
    Choice("limit", ("character", "nation")),
    "One check a day for each character, or for each nation.",
)
