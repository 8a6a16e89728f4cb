"""What `rules market` prints."""

from typing import Any

from ...core import Block, ForDM, Line, Table, View, money_text
from .dealing import DEBT, SHORT_SELLING
from .goods import traders


def reference(view: View[Any]) -> dict[str, list[Block]]:
    prices = sorted(
        (
            good,
            view.name(market.id),
            money_text(listed.cp),
            "secondary" if listed.secondary else "",
        )
        for market in traders(view)
        for good, listed in market.prices.items()
    )
    debt, short = ("may" if view.rule(rule) else "may not" for rule in (DEBT, SHORT_SELLING))
    return {
        "market": [
            Line(
                "A nation buys from and sells to any nation's merchants, at their price. A "
                f"purchase rounds up to a copper, and a sale down. It {debt} overdraw its purse, "
                f"and {short} sell cargo that it lacks."
            ),
            Line.of(
                ForDM(
                    "The orders rule and why know a cargo as silk, and its price as "
                    "silk-price (cp).",
                    "In a nation's history, a cargo is called silk, and its price silk-price.",
                )
            ),
            Table(("Good", "In", "Listed", "Kind"), prices)
            if prices
            else Line.of(
                "No prices yet. ",
                ForDM("The order price sets one.", "The DM sets them."),
                tone="quiet",
            ),
        ]
    }
