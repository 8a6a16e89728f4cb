"""The tables that `rules` prints, with the house rules in force."""

from ...core import Block, ForDM, Line, Option, PriceRow, Table, View, plural
from . import house_rules as rules
from .building import improvement_fault
from .founding import camp_fault, settlers_fault
from .production import development_fault
from .state import Tribe, place_at
from .tables import CAMP_PRODUCTION, LEVELS, LIMITS, WILD_FOOD, people_text


def reference(view: View[Tribe]) -> dict[str, list[Block]]:
    rule = view.rule
    successes = ("-", *rule(rules.IMPROVE_SUCCESSES))
    levels = list(zip(range(len(LEVELS)), LEVELS, LIMITS, map(str, successes), strict=True))
    full = " at full population" if rule(rules.IMPROVE_WHEN_FULL) else ""
    kept = "stored against a shortage" if rule(rules.STORE_FOOD) else "not stored"
    growth, battle = rule(rules.GROWTH_DIE), rule(rules.BATTLE_DIE)
    die = f" and adds a d{battle}" if battle else ""
    return {
        "levels": [
            Table(("Level", "Name", "Most people and production", "Successes"), levels),
            Line(
                f"A settlement{full} can improve: a d20 of {rule(rules.IMPROVE_DC)} or more is "
                "a success. A building needs a place of its level."
            ),
        ],
        "biomes": [Table(("Biome", "Wild food"), list(WILD_FOOD.items()))],
        "actions": [
            Line(
                f"Each opening gives {plural(rule(rules.ACTIONS), 'action')} for each settlement "
                "or camp, to spend anywhere in the tribe. Unspent ones lapse."
            ),
            Line("One each: develop, improve, build, learn, settle, move."),
            Line("None: assign, trade, battle."),
        ],
        "production": [
            Line(
                "A settlement's production is its population, up to its level's limit, plus "
                f"{rule(rules.TOOL_SLOTS)} for each tool. Each development takes 1 point; those "
                "beyond the production stand idle, newest first."
            ),
            Line(
                "A farm, herd or fish makes 1 food a month. A resource, upgrade or good adds 1 to "
                "that stock at the opening."
            ),
        ],
        "food": [
            Line(
                "Food is wild food plus worked farms, herds and fish. Preservation adds "
                f"{rule(rules.PRESERVED_PERCENT)}%, rounded down. A surplus is {kept}."
            ),
            Line(
                f"At the close each person eats {rule(rules.FOOD_PER_PERSON)}. A shortage costs "
                f"{people_text(rule(rules.SHORTAGE_LOSS))}, never the last. With a surplus and "
                f"room, gain {people_text(rule(rules.GROWTH_GAIN))} if a d{growth} is at most the "
                f"surplus and is not {growth}."
            ),
        ],
        "nomads": [
            Line(
                "People and food belong to the whole tribe, which may have one camp for each "
                f"{people_text(rule(rules.PEOPLE_PER_CAMP))}, rounded up. A camp has "
                f"{CAMP_PRODUCTION[0]} production, or {CAMP_PRODUCTION[1]} once improved."
            ),
            Line("They do not farm. They build basic things, and defences in an improved camp."),
        ],
        "battle": [
            Line(
                f"Each side counts its fighters{die}. Nomads "
                f"add {rule(rules.NOMAD_BONUS)}. The loser loses its fighters, a beaten camp is "
                "destroyed, and a tie changes nothing."
            )
        ],
        "quantities": [
            Line("A ruling on food is for the next meal only. One on wild-food lasts."),
            Line.of(
                ForDM(
                    (
                        Option("add"),
                        ' also takes "tool axes", "technology writing", preservation, '
                        'sedentary and "biome forest".',
                    ),
                    "The DM can also grant a tool or a technology, or let nomads settle down.",
                )
            ),
        ],
    }


def price_list(view: View[Tribe], where: str) -> list[Block]:
    tribe, place = place_at(view, where)
    ready = "yes" if tribe.actions else "with an action"

    def row(words: str, fault: str, verb: str, **answers: str) -> PriceRow:
        cells = words, f"no: {fault}" if fault else ready
        return PriceRow(cells, bool(tribe.actions) and not fault, verb, answers)

    known = "it is known" if tribe.preservation else ""
    unsettled = camp_fault(view, tribe) if place.camp else settlers_fault(view, tribe, place)
    rows = [
        row("develop", development_fault(view, tribe, place), "develop"),
        row("improve", improvement_fault(view, tribe, place), "improve"),
        row(f"build, up to level {place.level}", "", "build"),
        row("learn preservation", known, "learn", technology="preservation"),
        row("learn a tool", "", "learn", tool="yes"),
        row("settle", unsettled, "settle"),
        row("move", "" if place.camp else "only a camp moves", "move"),
    ]
    return [
        Line(f"Each takes 1 action, and {view.name(tribe.id)} has {tribe.actions}."),
        Table.of_prices(("Order", "Possible now?"), rows),
    ]
