"""Recruiting, marching and equipping armies."""

from typing import Annotated, Any

from ...core import (
    NAME,
    PLACE,
    SETTLEMENT,
    Arg,
    Cue,
    Flag,
    ForCommandLine,
    ForDM,
    Opt,
    Option,
    Permission,
    Phrasing,
    Ref,
    Refused,
    Sentence,
    Turn,
    View,
    call_for,
    normalise,
    plural,
)
from . import choices
from .discoveries import tamed_beast
from .events.armies import Arrived, BonusGained, Marched, Recruited
from .house_rules import ENGINE_LIMIT, MARCH_MONTHS
from .land import Nourish
from .points import NOBLE, PURSE, Action
from .roads import joined_by_road
from .state import ARMY, ARMY_KIND, Army, Bonus, Nation, army_of, settlement_at, whereabouts
from .tables import EQUIPMENT_LIMIT, OFF_ROAD_MARCH


def recruit_fault(nation: Nation) -> str:
    if len(nation.armies) < nation.army_limit():
        return ""
    limit = plural(nation.army_limit(), "army", "armies")
    return (
        f"a population of {nation.population():,} supports {limit}, and it has {len(nation.armies)}"
    )


class Recruit(Action):
    """1 RP: raise an army at a settlement.

    Living armies are at most half the nation's population, rounded down.
    """

    verb = "recruit"
    example = "recruit Kalhu Lions"
    sentence = Sentence("raise an army called {army} at {place}[, paid from the purse of {noble}]")
    permission = Permission("place")
    phrasing = Phrasing(
        "~recruit",
        "~hire",
        "~troops",
        {"place": Cue(before="in, at, from, of"), "noble": NOBLE},
        PURSE,
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    army: Annotated[str, Arg(NAME, "ARMY")]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, town = settlement_at(turn, self.place)
        if fault := recruit_fault(nation):
            raise Refused(
                f"{turn.name(nation.id)} cannot recruit: {fault}. Each army needs 2 population, "
                "so grow first: ",
                call_for(Nourish(town.id), turn.name),
            )
        army = turn.christen(ARMY_KIND, self.army, nation.id)
        self.pay(turn, nation)
        turn.emit(nation, Recruited(army, town.id))


class _Goal(Ref):
    """Where a march goes. The name of a ruin means the ruin, even if a nation shares that name."""

    def read(self, text: str, view: View[Any]) -> str:
        place = super().read(text, view)
        for thing in view.name.find(text):
            if thing.startswith(f"{SETTLEMENT}:") and thing in view.world.things:
                ruined = thing not in view.nation(thing).settlements
                if ruined and normalise(view.name(thing)) == normalise(text):
                    return thing
        return place


class _Marching(Action, kw_only=True):
    road: Annotated[bool, Flag("The DM's word that the way to or from a spot is a road.")] = False


class March(_Marching):
    """1 RP along roads, else 2: move an army.

    It goes to a settlement, or with --spot to any other ground. Armies sent to the same spot
    meet there.
    """

    verb = "march"
    example = "march Lions Susa"
    sentence = Sentence(
        "march {army} to [{spot}|{place}|…][, by road{road}][, paid from the purse of {noble}]"
    )
    permission = Permission("army", dm_only=["road"])
    phrasing = Phrasing(
        "~march",
        "~move",
        "~troops",
        {
            "army": Cue(tells=True, before="with"),
            "place": Cue(before="to, toward, towards, on, into, for, at, in", needed=True),
            "noble": NOBLE,
        },
        "road, " + PURSE,
        verbless=True,
    )
    phrasing_for_a_spot = Phrasing(
        "march",
        "~move",
        cues={
            "army": Cue(tells=True),
            "place": Cue(only=True),
            "spot": Cue(before="to the, into the", needed=True),
        },
    )

    army: Annotated[str, Arg(ARMY, offers=choices.living_armies)]
    place: Annotated[str, Arg(_Goal("place", SETTLEMENT))] = ""
    spot: Annotated[str, Opt(NAME, "Somewhere that is no settlement.")] = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, army = army_of(turn, self.army)
        place, spot = self._destination(turn)
        if army.due or army.stands_at(place, spot):
            way = "It must arrive first." if army.due else "It need not march."
            raise Refused(f"{turn.name(army.id)} is already {whereabouts(turn, army)}. {way}")
        if self.road and army.place and place:
            raise Refused(
                Option("road"),
                " is for a spot. Between settlements, the roads that were built count.",
            )
        by_road = self.road or (
            bool(army.place and place) and joined_by_road(turn, army.place, place)
        )
        self.pay(turn, nation, 1 if by_road else OFF_ROAD_MARCH)
        months = turn.rule(MARCH_MONTHS)
        turn.emit(nation, Marched(army.id, place, spot, by_road, months and turn.month + months))

    def own_side(self, turn: Turn[Nation]) -> None:
        self.carry_out(turn)

    def _destination(self, turn: Turn[Nation]) -> tuple[str, str]:
        """The goal as (place, spot), of which one is empty. A place may be a ruin."""
        if bool(self.place) == bool(self.spot):
            raise Refused(
                "A march has one goal: give either a settlement or ",
                ForCommandLine(Option("spot", "NAME"), Option("spot")),
                ".",
                kind="incomplete",
                facts={"verb": self.verb, "field": "place"},
            )
        if self.place in turn.world.nations:
            raise Refused(
                f"{turn.name(self.place)} has fallen, and has no capital. Name a settlement."
            )
        if self.place:
            return self.place, ""
        # A spot where an army stands comes first, even if a settlement has since taken its name.
        for nation in turn.nations():
            for army in nation.armies.values():
                if army.stands_at("", self.spot):
                    return "", army.spot
        for place in set(turn.name.find(self.spot)) & set(turn.world.things):
            if place in turn.nation(place).settlements:
                raise Refused(
                    f"{turn.name(place)} is a settlement, so leave out ",
                    Option("spot"),
                    ": ",
                    call_for(March(self.army, place), turn.name),
                )
            if place.startswith(f"{SETTLEMENT}:"):
                return place, ""
        return "", self.spot


def strengthen(turn: Turn[Nation], nation: Nation, army: Army, bonus: Bonus) -> None:
    turn.emit(nation, BonusGained(army.id, bonus, len(army.bonuses) + 1))


class Equip(Action):
    """1 RP: give an army +1 in weapons or beasts, up to twice."""

    verb = "equip"
    example = "equip Lions --beast Horses"
    sentence = Sentence(
        "equip {army} with [the beast {beast}|better weapons][, paid from the purse of {noble}]"
    )
    permission = Permission("army")
    phrasing = Phrasing(
        "equip, arm, outfit, mount, rearm, kit out, gear up, upgrade",
        "~make, give, issue, forge, improve, hand out, supply, ride, saddle, climb onto",
        "weapon, equipment, gear, armour, armor, sword, spear, bow, axe, shield, blade",
        {"beast": Cue(fact="beast", tells=True), "noble": NOBLE, "army": Cue(before="to, for")},
        "better, bronze, iron, army, mount, " + PURSE,
        verbless=True,
    )

    army: Annotated[str, Arg(ARMY, offers=choices.living_armies)]
    beast: Annotated[
        str, Opt(NAME, "A tamed beast, in place of weapons.", offers=choices.beasts)
    ] = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, army = army_of(turn, self.army)
        if army.count("equipment", "beast") >= EQUIPMENT_LIMIT:
            raise Refused(
                f"{turn.name(army.id)} is already equipped {EQUIPMENT_LIMIT} times, which is the "
                "limit. A hero, a tool or a siege engine adds more."
            )
        beast = self.beast and tamed_beast(turn, nation, self.beast)
        self.pay(turn, nation)
        strengthen(turn, nation, army, Bonus("beast", beast) if beast else Bonus("equipment"))


class SiegeEngine(Action):
    """1 RP: give an army a siege engine: +1, and it can lay siege."""

    verb = "siege-engine"
    example = "siege-engine Lions"
    sentence = Sentence("give {army} a siege engine[, paid from the purse of {noble}]")
    permission = Permission("army")
    phrasing = Phrasing(
        "",
        "~build, ~make, give, equip, arm, outfit, attach",
        "siege engine, siege weapon, siege equipment, siege tower, catapult, battering ram, ram, "
        "trebuchet, ballista, engine",
        {"army": Cue(before="for, to"), "noble": NOBLE},
        PURSE,
        verbless=True,
    )

    army: Annotated[str, Arg(ARMY, offers=choices.living_armies)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, army = army_of(turn, self.army)
        engines, limit = army.count("siege engine"), turn.rule(ENGINE_LIMIT)
        if engines >= limit:
            raise Refused(
                f"{turn.name(army.id)} has {plural(engines, 'siege engine')}, and the limit is "
                f"{limit}. ",
                ForDM("The house rule engine-limit sets it.", "The DM can raise the limit."),
            )
        self.pay(turn, nation)
        strengthen(turn, nation, army, Bonus("siege engine"))


def marches_arrive(turn: Turn[Nation], nation: Nation) -> None:
    for army in nation.armies.values():
        if 0 < army.due <= turn.month:
            turn.emit(nation, Arrived(army.id, army.place, army.spot))
