"""The house rules: numbers and choices that the rulebook leaves to the DM."""

from ...core import MONEY, SWITCH, Choice, HouseRule, Whole
from . import tables

MONTH_DAYS = HouseRule("month-days", "30", Whole(1, 366), "The days in a month.")
LIFESTYLE = HouseRule("lifestyle", "0 gp", MONEY, "What each ruler spends a day on living.")
DEBT = HouseRule("debt", "on", SWITCH, "Off: what a treasury cannot pay is written off.")
ATTACKS = HouseRule("attacks", "on", SWITCH, "Whether attacks are rolled.")
FULL_STAFF = HouseRule(
    "full-staff", "20", Whole(0, tables.MOST_SOLDIERS), "The soldiers a hex that give DC 20."
)
OVERSTAFFING = HouseRule(
    "overstaffing-risk", "on", SWITCH, "Off: soldiers above full staff do not lower the DC."
)
ATTACK_ROLLS = HouseRule(
    "attack-rolls",
    "domain",
    Choice("way of rolling", ("domain", "hex")),
    f"domain: one roll a day. hex: one for each hex, up to {tables.MOST_HEXES_ROLLED}.",
)
BUSINESSES_EARN = HouseRule(
    "businesses-earn", "off", SWITCH, "On: every business trades as an inn does."
)
SEARCH_REQUIRED = HouseRule(
    "search-required", "off", SWITCH, "On: each purchase needs a successful search."
)
SHARES = {
    use: HouseRule(
        f"share.{use}", str(share), Whole(0, 1_000), "The % of its building cost paid to buy one."
    )
    for use, share in tables.SHARES.items()
}
DRAGON_WAKING = HouseRule(
    "dragon-waking",
    "roll",
    Choice("length of waking", ("roll", "same")),
    "roll: a new d10 says how long it stays awake. same: as long as it slept.",
)
BATTLE_TIE = HouseRule(
    "battle-tie", "draw", Choice("result", ("draw", "defender")), "A tie: draw, or defender wins."
)
