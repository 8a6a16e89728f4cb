"""How each scale shows in a nation's life and prices, and how `rules moods` explains that."""

from typing import Any

from ...core import Block, Line, Table, View
from . import scales as rules
from .scales import BASE_DC, HIGHEST, LOWEST, MIDDLE
from .state import People, true_value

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


def reference(view: View[Any]) -> dict[str, list[Block]]:
    happy, safe = (
        f"{view.rule(rule) / 100:g}% a point above {MIDDLE}"
        for rule in (rules.HAPPINESS_PRICES, rules.SAFETY_PRICES)
    )
    scales = [
        ("happiness", f"Productivity: all prices fall {happy}."),
        ("confusion", f"Loyalty: {view.rule(rules.LOYALTY_FROM)} - confusion."),
        ("unity", f"Crime: {view.rule(rules.CRIME_FROM)} - unity."),
        ("safety", f"People leave the cities: base goods fall and secondary goods rise {safe}."),
        ("resources", f"Greed: {view.rule(rules.GREED_FACTOR)} × the distance from {MIDDLE}."),
    ]
    below = "reverse" if view.rule(rules.PRICES_REVERSE) else "cease"
    return {
        "moods": [
            Line(
                f"Five hidden scales run from {LOWEST} to {HIGHEST} and start at "
                f"{view.rule(rules.START)}."
            ),
            Table(("Scale", "Shows as"), scales),
            Line(f"Price effects need the market add-on. They add up, and {below} below {MIDDLE}."),
            Line(
                f"Streetwise: d{view.rule(rules.STREETWISE_DIE)} + bonus must meet {BASE_DC} + "
                f"half the scale's distance from {MIDDLE}. Each "
                f"{view.rule(rules.STREETWISE_LIMIT)} gets one attempt a day."
            ),
        ]
    }
