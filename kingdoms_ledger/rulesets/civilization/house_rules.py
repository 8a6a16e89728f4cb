"""The house rules: the pace of the game, and choices that the rulebook leaves to the DM."""

from ...core import SWITCH, Choice, HouseRule, Option, Whole

_POINTS = Whole(0, 1000)

START_POPULATION = HouseRule("start-population", "1", Whole(1, 1000), "A new capital's population.")
FIRST_POINTS = HouseRule("first-rp", "6", _POINTS, "RP in a nation's first month.")
MONTHLY_POINTS = HouseRule("monthly-rp", "4", _POINTS, "RP in each later month.")
NOBLE_PURSE = HouseRule("noble-purse", "2", _POINTS, "RP that each noble gets a month.")
POINTS_LAPSE = HouseRule(
    "points-lapse", "on", SWITCH, "Off: unspent points of every kind are kept."
)
TEACH_NEEDS_TELLING = HouseRule(
    "teach-needs-telling", "on", SWITCH, "Off: teach takes any discovery, told of or not."
)
GIVER_KEEPS_BEAST = HouseRule(
    "giver-keeps-beast", "on", SWITCH, "Off: a nation loses the beast that it gives."
)
MARCH_MONTHS = HouseRule("march-months", "0", Whole(0, 1200), "How long a march takes.")
ENGINE_LIMIT = HouseRule("engine-limit", "1", Whole(0, 100), "Siege engines an army may have.")
ARMS_BONUS = HouseRule("arms-bonus", "1", Whole(0, 100), "The bonus for each step of lead in arms.")
ARMS_CAN_BE_LOST = HouseRule(
    "arms-can-be-lost",
    "off",
    SWITCH,
    "On: a beaten army with no other bonus gives up a step of its lead, and lives.",
)
TIE = HouseRule(
    "tie", "nobody", Choice("winner", ("nobody", "attacker", "defender")), "Who wins a tied battle."
)
BONUS_LOST = HouseRule(
    "bonus-lost",
    "newest",
    Choice("bonus", ("newest", "oldest")),
    "Which bonus a beaten army gives up, if its owner names none.",
)
TAKE_NEEDS_ROLL = HouseRule(
    "take-needs-roll",
    "off",
    SWITCH,
    ("On: ", Option("take"), " must first beat the settlement's defence."),
)
SIEGE_NEEDS_ROLL = HouseRule(
    "siege-needs-roll",
    "off",
    SWITCH,
    ("On: ", Option("siege"), " must first beat the settlement's defence."),
)
