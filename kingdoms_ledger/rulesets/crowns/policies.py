"""Standing orders, and the small choices of a month."""

from typing import Annotated, Any

from ...core import (
    PLACE,
    SWITCH,
    WORD,
    Arg,
    Choice,
    Cue,
    ForCommandLine,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    Value,
    View,
    Whole,
    unknown,
)
from .building import BUILDING, building_in, building_name
from .events.goods import Converted, LuckClaimed
from .events.land import PolicySet
from .state import Building, Nation, Settlement, base_dice, require_goods, settlement_at
from .tables import YIELD, a

_ONLY_IN = {"clearcut": "forest", "forage-twice": "jungle"}
_KEYS = Choice(
    "policy", (*_ONLY_IN, "search", "camps", "feed", "shelter"), {"clear-cutting": "clearcut"}
)
_ORE = Choice("thing to mine", ("stone", "metal"))
_CONVERTIBLE = 2


def is_on(town: Settlement, key: str) -> bool:
    off_by_default = key in _ONLY_IN or (key == "search" and town.biome == "wetlands")
    return town.policies.get(key, "off" if off_by_default else "on") == "on"


def task_of(view: View[Nation], town: Settlement, building: Building) -> str:
    """What a mine digs, or what an animal farm does."""
    if building.name in town.policies:
        return town.policies[building.name]
    if building.kind == "mine":
        return "stone" if base_dice(view, town)["stone"] else "metal"
    return "eat" if building.kind == "animal-farm" else ""


class _Key(Value[str]):
    metavar = "KEY"

    def read(self, text: str, view: View[Any]) -> str:
        if key := _KEYS.match(text) or building_name(text, view):
            return key
        raise unknown("policy", text, self.choices(view))

    def choices(self, view: View[Any]) -> list[str]:
        return [*_KEYS.names, "mine", "animal-farm"]


_KEY_NOTES = {
    "clearcut": "take 5 lumber, and halve the base food",
    "forage-twice": "take the better of two food dice, and risk poison",
    "search": "look for water each month",
    "camps": "burn lumber to light the camps",
    "feed": "let the people eat from the stock",
    "shelter": "a building to live in, if there is no housing",
}


def _own_keys(view: View[Nation], nation: str) -> dict[str, str]:
    towns = view.nation(nation).settlements.values()
    suited = (k for k in _KEYS.names if any(_ONLY_IN.get(k, t.biome) == t.biome for t in towns))
    working = (b.name for t in towns for b in t.buildings if b.kind in ("mine", "animal-farm"))
    return {key: _KEY_NOTES.get(key, "what it works on") for key in (*suited, *working)}


def _own_values(view: View[Nation], nation: str) -> dict[str, str]:
    """Each value that one of the nation's standing orders takes, and what it is for."""
    buildings = [b for town in view.nation(nation).settlements.values() for b in town.buildings]
    tasks = {
        "mine": _ORE.names,
        "animal-farm": ("eat", "harvest", *(f"tame:{resource}" for resource in YIELD.names)),
    }
    return {
        "on": "",
        "off": "",
        **{task: f"for {a(b.kind)}" for b in buildings for task in tasks.get(b.kind, ())},
        **dict.fromkeys(["none", *(b.name for b in buildings)], "for shelter"),
    }


class Policy(Order):
    """Give a standing order, so that no month waits for a player.

    clearcut (forest), forage-twice (jungle), search, camps and feed are on or off. A mine's
    name takes stone or metal. An animal farm's takes eat, harvest, or tame with a resource, as
    in tame:food. shelter takes a building's name, or none.
    """

    verb = "policy"
    example = "policy Camelot mine metal"
    sentence = Sentence(
        "give {place} a standing order: [turn {key} on{value=on}|turn {key} off{value=off}|"
        "set {key} to {value}]"
    )
    permission = Permission("place")
    phrasing = (
        Phrasing(
            "",
            "~set, ~end, start, begin, resume, enable, disable, allow, activate, deactivate, do, "
            "turn on, turn off, switch on, switch off, ban, pause, clearcut, clear cut, forage, "
            "search",
            cues={
                "key": Cue(
                    means={
                        "clearcut, clear cut, clearcutting, clear cutting, logging": "clearcut",
                        "forage twice, foraging twice, double forage": "forage-twice",
                        "search, searching, water search": "search",
                        "camps policy": "camps",
                        "feed, feeding": "feed",
                    },
                    only=True,
                    tells=True,
                ),
                "value": Cue(
                    means={"off, ~end, disable, deactivate, ban, pause": "off"},
                    only=True,
                    default="on",
                ),
            },
            extras="policy, on, for water, forest, tree, standing order",
            verbless=True,
            anywhere=True,
        ),
        Phrasing(
            "",
            "~set, mine, dig, produce, assign, focus, tell, convert, let",
            cues={
                "value": Cue(
                    means={"stone, rock": "stone", "metal, ore": "metal"}, only=True, tells=True
                ),
            },
            extras="policy, mining, dig, digging, produce, producing, production, output, mine",
            verbless=True,
            anywhere=True,
        ),
        Phrasing(
            "",
            "~set, tame, harvest, eat, tell, use, assign, let",
            cues={
                "key": Cue(means={"cow, cattle, sheep, herd, livestock": "animal-farm"}),
                "value": Cue(
                    means={
                        "eat, eating, slaughter, meat": "eat",
                        "harvest, harvesting": "harvest",
                        **{
                            f"for {good}, tame {good}, taming {good}": f"tame:{good}"
                            for good in YIELD.names
                        },
                    },
                    only=True,
                    tells=True,
                ),
            },
            extras="policy, tame, taming, beast, animal",
            verbless=True,
            anywhere=True,
        ),
    )

    place: Annotated[str, Arg(PLACE)]
    key: Annotated[str, Arg(_Key(), offers=_own_keys)]
    value: Annotated[str, Arg(WORD, "VALUE", offers=_own_values)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        turn.emit(nation, PolicySet(town.id, self.key, self._value(turn, town)))

    def _value(self, turn: Turn[Nation], town: Settlement) -> str:
        if _ONLY_IN.get(self.key, town.biome) != town.biome:
            name, biome = turn.name(town.id), _ONLY_IN[self.key]
            raise Refused(f"{self.key} is for {biome} only, and {name} is {town.biome}.")
        if self.key == "shelter":
            if self.value == "none":
                return "none"
            return building_in(turn, town, BUILDING.read(self.value, turn)).name
        if self.key in _KEYS.names:
            return SWITCH.write(SWITCH.read(self.value, turn), turn.name)
        kind = building_in(turn, town, self.key).kind
        if kind == "mine":
            ore = _ORE.read(self.value, turn)
            if not base_dice(turn, town)[ore]:
                turn.warn(f"{turn.name(town.id)} has no {ore} die: it mines that in summer only.")
            return ore
        if kind != "animal-farm":
            raise Refused(
                f"Its {self.key} takes no standing order. Only mines and animal farms do."
            )
        if self.value.startswith("tame:"):
            return f"tame:{YIELD.read(self.value.removeprefix('tame:'), turn)}"
        if self.value not in ("eat", "harvest"):
            raise Refused(
                "An animal farm takes eat, harvest or ",
                ForCommandLine("tame:RESOURCE", "tame with a resource"),
                ", such as tame:lumber.",
            )
        return self.value


class Claim(Order):
    """After the luck event, gain this month's yield of one resource again.

    Unclaimed luck goes to food at the close.
    """

    verb = "claim"
    example = "claim Camelot lumber"
    sentence = Sentence("claim the lucky yield at {place} as {resource}")
    permission = Permission("place")
    phrasing = Phrasing(
        "claim",
        "use, spend, take, put, pick, choose, want, apply, go, cash in, double",
        "luck, lucky, good fortune, omen",
        extras="bonus, event, roll, yield",
        verbless=True,
        anywhere=True,
    )

    place: Annotated[str, Arg(PLACE)]
    resource: Annotated[str, Arg(YIELD)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        if not town.lucky:
            raise Refused(
                f"{turn.name(town.id)} has no luck to claim. That comes from a 7 on the event "
                "die, and is claimed once, in the same month."
            )
        turn.emit(nation, LuckClaimed(town.id, self.resource, town.yields.get(self.resource, 0)))


def left_to_convert(town: Settlement) -> int:
    return min(_CONVERTIBLE, town.food_die) - town.converted


def _tundra(view: View[Nation], nation: str) -> list[str]:
    towns = view.nation(nation).settlements.values()
    return [view.name(town.id) for town in towns if town.biome == "tundra"]


class Convert(Order):
    """Tundra: turn food into animal products.

    At most 2 a month, and no more than this month's base food die.
    """

    verb = "convert"
    example = "convert Frosthold 2"
    sentence = Sentence("turn {amount} food into animal products at {place}")
    permission = Permission("place")
    phrasing = Phrasing(
        "convert",
        "turn, change, swap, make, process",
        "animal, animal product, fur, hide, pelt",
        {"amount": Cue(after="food")},
        "food",
        anywhere=True,
    )

    place: Annotated[str, Arg(PLACE, offers=_tundra)]
    amount: Annotated[int, Arg(Whole(1))]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        if town.biome != "tundra":
            raise Refused(f"Only tundra converts food, and {turn.name(town.id)} is {town.biome}.")
        left = left_to_convert(town)
        if self.amount > left:
            raise Refused(
                f"{turn.name(town.id)} can convert {left} more this month, not {self.amount}: the "
                f"limit is {_CONVERTIBLE} or its base food die ({town.food_die}), whichever is "
                f"less, and it has converted {town.converted}."
            )
        require_goods(turn, town, {"food": self.amount}, "convert")
        turn.emit(nation, Converted(town.id, self.amount))
