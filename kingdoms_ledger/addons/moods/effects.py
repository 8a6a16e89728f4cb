"""How each scale shows in the nation's life, and in its prices."""

from typing import Any

from ...core import View
from . import house_rules as rules
from .state import People, true_value
from .tables import MIDDLE

_PRICE_RULES = {"happiness": rules.HAPPINESS_PRICES, "safety": rules.SAFETY_PRICES}


def _discount(view: View[Any], scale: str, value: int) -> int:
    """How far a scale at this value lowers prices, in hundredths of a percent."""
    above = value - MIDDLE if view.rule(rules.PRICES_REVERSE) else max(value - MIDDLE, 0)
    return above * view.rule(_PRICE_RULES[scale])


def price_shift(view: View[Any], people: People, secondary: bool) -> int:
    happy = _discount(view, "happiness", true_value(view, people, "happiness"))
    safe = _discount(view, "safety", true_value(view, people, "safety"))
    return -happy + (safe if secondary else -safe)


def shows_as(view: View[Any], scale: str, value: int, prices: bool = True) -> str:
    """Describe what a scale at this value means, such as "loyalty 40".

    A player's sheet passes the value that was last revealed, and the DM's passes the true one.
    """
    if scale == "confusion":
        return f"loyalty {max(view.rule(rules.LOYALTY_FROM) - value, 0)}"
    if scale == "unity":
        return f"crime {max(view.rule(rules.CRIME_FROM) - value, 0)}"
    if scale == "resources":
        return f"greed {view.rule(rules.GREED_FACTOR) * abs(value - MIDDLE)}"
    percent, high = _discount(view, scale, value) / 100 if prices else 0, value > MIDDLE
    if scale == "happiness":
        work = "usual" if value == MIDDLE else "high" if high else "low"
        return f"{work} productivity" + (f": prices {-percent:+g}%" if percent else "")
    people = "stay put" if value == MIDDLE else "leave cities" if high else "seek cities"
    return f"people {people}" + (
        f": base {-percent:+g}%, secondary {percent:+g}%" if percent else ""
    )
