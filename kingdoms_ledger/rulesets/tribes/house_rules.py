"""The house rules: numbers and choices that the rulebook leaves to the DM."""

from ...core import SWITCH, HouseRule, Whole, Wholes
from .tables import IMPROVE_DIE, LEVELS, LIMITS

START_PEOPLE = HouseRule(
    "start-people", "2", Whole(1, 1000), f"A new tribe's people. A Hamlet holds {LIMITS[0]}."
)
ACTIONS = HouseRule("actions", "1", Whole(0, 100), "Actions a month for each settlement or camp.")
CAMPLESS_ACTIONS = HouseRule(
    "campless-actions", "1", Whole(0, 100), "Actions a month for nomads with no camp left."
)
TOOL_SLOTS = HouseRule(
    "tool-slots", "1", Whole(0, 100), "Production that each tool adds to each settlement."
)
PEOPLE_PER_CAMP = HouseRule(
    "people-per-camp", "4", Whole(1, 1000), "One camp for each so many people, rounded up."
)
SETTLERS = HouseRule(
    "settlers", "1", Whole(1, LIMITS[0]), "People that a new settlement takes from its parent."
)
IMPROVE_WHEN_FULL = HouseRule(
    "improve-when-full", "on", SWITCH, "On: only a settlement at full population can improve."
)
IMPROVE_DC = HouseRule(
    "improve-dc", "11", Whole(1, IMPROVE_DIE), "The least d20 that is a success at improving."
)
IMPROVE_SUCCESSES = HouseRule(
    "improve-successes",
    "1,2,3,4",
    Wholes(1, 100, count=len(LEVELS) - 1),
    "Successes to reach Village, Town, City and Metropolis.",
)
PRESERVED_PERCENT = HouseRule(
    "preservation-percent", "50", Whole(0, 1000), "The food that preservation adds, rounded down."
)
STORE_FOOD = HouseRule("store-food", "off", SWITCH, "On: a surplus is kept against a shortage.")
FOOD_PER_PERSON = HouseRule("food-per-person", "1", Whole(0, 100), "What each eats at the close.")
SHORTAGE_LOSS = HouseRule(
    "shortage-loss", "1", Whole(0, 1000), "People that a shortage costs; never the last one."
)
GROWTH_DIE = HouseRule(
    "growth-die", "6", Whole(2, 1000), "Sides of the growth die. Its top face always fails."
)
GROWTH_GAIN = HouseRule("growth-gain", "1", Whole(0, 1000), "People gained by a growth roll.")
BATTLE_DIE = HouseRule(
    "battle-die", "20", Whole(0, 1000), "Sides of the die that each side adds. 0: no die."
)
NOMAD_BONUS = HouseRule("nomad-bonus", "1", Whole(0, 1000), "What nomads add in a battle.")
