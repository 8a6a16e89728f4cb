"""Founding a tribe, in play or from a spreadsheet, settling more land, and moving camp."""

import re
from typing import Annotated

from ...core import (
    NAME,
    PLACE,
    SETTLEMENT,
    Adoption,
    Arg,
    Call,
    Cue,
    ForCommandLine,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    call_for,
    plural,
)
from .events.places import CampMoved, CampPitched, Settled, TribeFounded
from .house_rules import PEOPLE_PER_CAMP, SETTLERS, START_PEOPLE
from .month import gain_actions
from .production import Develop
from .state import Place, Tribe, place_at, require_action, tribe_of
from .tables import BIOME, KIND, LIMITS, people_text

_OTHER_LANDS = {
    "woods, woodland": "forest",
    "hills, highlands": "mountains",
    "swamp, bog, fen": "marsh",
    "plains, steppe, prairie, meadow": "grassland",
}


def camp_fault(view: View[Tribe], tribe: Tribe) -> str:
    """Why the tribe cannot pitch another camp, or ""."""
    each, camps = view.rule(PEOPLE_PER_CAMP), len(tribe.places)
    if tribe.population() > camps * each:
        return ""
    return (
        f"it has {plural(camps, 'camp')} and {people_text(tribe.population())}, and at one camp "
        f"for each {each}, another needs {camps * each + 1} people"
    )


def settlers_fault(view: View[Tribe], tribe: Tribe, parent: Place) -> str:
    people, settlers = tribe.community_of(parent.id).people, view.rule(SETTLERS)
    if people > settlers:
        return ""
    return f"it has {people_text(people)}, and needs {settlers} to go and 1 to stay"


class Found(Order, kw_only=True):
    """Found a tribe, in one Hamlet or one camp.

    Its first action comes when the next month opens.
    """

    verb = "found"
    example = "found Otterfolk --kind sedentary --biome forest --capital Ashford"
    sentence = Sentence(
        "found {tribe}, {kind:a} tribe on {biome} land[, with its capital at {capital}][, "
        "played by {player}]"
    )

    tribe: Annotated[str, Arg(NAME, "TRIBE")]
    kind: Annotated[str, Opt(KIND, "Its way of life.")]
    biome: Annotated[str, Opt(BIOME, "Its land.")]
    capital: Annotated[str, Opt(NAME, "Its first Hamlet or camp. Default: the tribe's name.")] = ""
    player: Annotated[str, Opt(NAME, "Who plays it.")] = ""

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe = turn.found(self.tribe)
        place = turn.christen(SETTLEMENT, self.capital or self.tribe, tribe.id)
        people, nomadic = turn.rule(START_PEOPLE), self.kind == "nomadic"
        people = people if nomadic else min(people, LIMITS[0])
        turn.emit(tribe, TribeFounded(self.kind, place, self.biome, people, self.player))
        develop = Develop(place, "herd" if nomadic else "farm")
        turn.advise("Its first action comes when the next month opens", Call("advance"))
        turn.advise("Then spend it", call_for(develop, turn.name))
        turn.advise("See what else it can do", Call("rules", [turn.name(place)]))


class Settle(Order):
    """Start a new settlement or camp from one that you have (1 action).

    A settlement takes a person from there. A camp takes none, but nomads may have only one camp
    for each 4 people, rounded up.
    """

    verb = "settle"
    example = "settle Ashford Reedham --biome marsh"
    sentence = Sentence("send settlers from {place} to found {name}, where the land is {biome}")
    permission = Permission("place")
    phrasing = Phrasing(
        "~settle, found",
        "~make, ~build, send, pitch, split off",
        "~town, camp, new home",
        {"place": Cue(before="from, out of, leave"), "biome": Cue(means=_OTHER_LANDS)},
        "people, family, biome, land",
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    name: Annotated[str, Arg(NAME)]
    biome: Annotated[str, Opt(BIOME, "Its land.")]

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe = tribe_of(turn, self.place)
        if tribe.nomadic:
            # A camp's people belong to the whole tribe, so the order may name even a lost camp.
            if fault := camp_fault(turn, tribe):
                raise Refused(
                    f"{turn.name(tribe.id)} cannot pitch another camp: {fault}. Let it grow, or "
                    "move a camp instead."
                )
        elif fault := settlers_fault(turn, *place_at(turn, self.place)):
            raise Refused(f"{turn.name(self.place)} cannot send settlers: {fault}. Let it grow.")
        place = turn.christen(SETTLEMENT, self.name, tribe.id)
        require_action(turn, tribe)
        if tribe.nomadic:
            turn.emit(tribe, CampPitched(place, self.biome))
        else:
            turn.emit(tribe, Settled(place, self.biome, self.place, turn.rule(SETTLERS)))


class Move(Order):
    """Move a camp to new land (1 action).

    Its level, developments and buildings go with it.
    """

    verb = "move"
    example = "move Windrest --biome grassland"
    sentence = Sentence("move {place} to where the land is {biome}")
    permission = Permission("place")
    phrasing = Phrasing(
        "migrate, relocate, move, move camp, decamp",
        "~move, head, wander, roam, pack up, trek",
        "camp",
        {"biome": Cue(before="to, into, for, onto, toward", tells=True, means=_OTHER_LANDS)},
        "tent, herd, tribe, people",
        drastic=True,
    )

    place: Annotated[str, Arg(PLACE)]
    biome: Annotated[str, Opt(BIOME, "Its new land.")]

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe, place = place_at(turn, self.place)
        if not place.camp:
            name = turn.name(place.id)
            pattern = Call("settle", [name, "NAME"], [Option("biome", self.biome)])
            raise Refused(
                f"{name} is a {place.size()}, and only a nomads' camp can move. It can send ",
                ForCommandLine(("settlers: ", pattern), "settlers to new land."),
            )
        require_action(turn, tribe)
        turn.emit(tribe, CampMoved(place.id, self.biome))


ADOPTION = Adoption(
    settlement=lambda capital, name, row: f"settlement {name}, {row.biome}",
    per_place=("biome",),
    building=lambda item: re.sub(r"(?i)(?<!level) ([0-9]+)$", r", level \1", item),
    opening=(gain_actions,),
    monthly=("actions",),
    derived=("production", "wild-food", "food"),
    sample={"population": "4", "level": "1", "buildings": "2 farms, shrine 1, tool axes"},
)
