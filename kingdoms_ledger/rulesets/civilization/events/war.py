"""Battles and conquest. Each side records what both saw."""

from typing import Literal

from ....core import Event, Names, sum_text
from ..state import Nation, Road, Settlement, Working

Winner = Literal["attacker", "defender", "nobody"]


class Attacked(Event, tag="attacked"):
    audience = "public"
    battle = True
    attacker: str
    army: str
    defender: str
    target: str
    place: str = ""
    spot: str = ""
    ally: str = ""

    def tell(self, name: Names) -> str:
        target = name(self.target)
        if self.target != self.place:
            target = f"{name(self.defender)}'s {target} at {self.spot or name(self.place)}"
        aid = f", in aid of {name(self.ally)}" if self.ally else ""
        return f"{name(self.attacker)} attacks {target} with {name(self.army)}{aid}."


class Fought(Event, tag="fought"):
    audience = "public"
    attack: Working
    defence: Working
    winner: Winner

    def tell(self, name: Names) -> str:
        end = {"attacker": "it succeeds", "defender": "it fails", "nobody": "nothing changes"}
        tie = "a tie, so " if sum(self.attack.values()) == sum(self.defence.values()) else ""
        return (
            f"The attack ({sum_text(self.attack, total=True)}) meets the defence "
            f"({sum_text(self.defence, total=True)}): {tie}{end[self.winner]}."
        )


class FoeWeakened(Event, tag="foe-weakened"):
    """The victor learns that the enemy gave up a bonus, but not which one."""

    audience = "public"
    army: str

    def tell(self, name: Names) -> str:
        return f"The army {name(self.army)} loses a bonus."


class PopulationLost(Event, tag="population-lost"):
    audience = "public"
    place: str
    population: int

    def apply(self, nation: Nation) -> None:
        if town := nation.settlements.get(self.place):
            town.population = self.population

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} falls to population {self.population:,}."


class WallsBreached(Event, tag="walls-breached"):
    audience = "public"
    place: str
    fortification: int

    def apply(self, nation: Nation) -> None:
        if town := nation.settlements.get(self.place):
            town.fortification = self.fortification

    def tell(self, name: Names) -> str:
        return f"The siege lowers {name(self.place)}'s fortification to {self.fortification}."


class SettlementOccupied(Event, tag="settlement-occupied"):
    audience = "public"
    settlement: Settlement
    by: str
    roads: list[Road] = []

    def apply(self, nation: Nation) -> None:
        if nation.id == self.by:
            nation.settlements[self.settlement.id] = self.settlement
            nation.roads += [road for road in self.roads if road not in nation.roads]
        else:
            del nation.settlements[self.settlement.id]

    def tell(self, name: Names) -> str:
        return f"{name(self.by)} occupies {name(self.settlement.id)}."


class SettlementCeded(SettlementOccupied, tag="settlement-ceded"):
    giver: str = ""

    def tell(self, name: Names) -> str:
        return f"{name(self.giver)} hands {name(self.settlement.id)} over to {name(self.by)}."


class SettlementDestroyed(Event, tag="settlement-destroyed"):
    audience = "public"
    place: str

    def apply(self, nation: Nation) -> None:
        nation.settlements.pop(self.place, None)

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} is destroyed."


class CapitalMoved(Event, tag="capital-moved"):
    audience = "public"
    place: str

    def apply(self, nation: Nation) -> None:
        nation.capital = self.place

    def tell(self, name: Names) -> str:
        return f"{name(self.place)} becomes the capital of {name.nation}."


class NationFell(Event, tag="nation-fell"):
    audience = "public"

    def apply(self, nation: Nation) -> None:
        nation.capital, nation.free = "", 0
        nation.armies, nation.keyed, nation.purses = {}, {}, {}

    def tell(self, name: Names) -> str:
        return f"{name.nation} has no settlement left, and falls."
