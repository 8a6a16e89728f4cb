"""Battalions and conquest."""

from ....core import Event, Names, listing, plural
from ..state import Battalion, Nation, Settlement


def battalions_text(numbers: tuple[int, ...]) -> str:
    return f"battalion{'s' if len(numbers) > 1 else ''} {listing(map(str, numbers))}"


class BattalionRaised(Event, tag="battalion-raised"):
    battalion: int
    place: str
    barracks: str
    destroyed: bool = False

    def apply(self, nation: Nation) -> None:
        battalion = Battalion(self.battalion, self.place, self.barracks, "ready", self.place)
        if self.destroyed:
            battalion.status, battalion.at = "destroyed", ""
        nation.battalions[self.battalion] = battalion

    def tell(self, name: Names) -> str:
        who, place = f"Battalion {self.battalion}", name(self.place)
        if self.destroyed:
            return f"{who} comes with the {self.barracks} at {place}, and has yet to be raised."
        return f"{who} musters at {place}."


class SetOut(Event, tag="set-out"):
    battalions: tuple[int, ...]
    place: str
    due: int

    def apply(self, nation: Nation) -> None:
        for number in self.battalions:
            battalion = nation.battalions[number]
            battalion.status, battalion.at, battalion.due = "marching", self.place, self.due

    def tell(self, name: Names) -> str:
        who = battalions_text(self.battalions)
        return f"{name.nation} marches {who} on {name(self.place)}, to arrive in month {self.due}."


class Arrived(Event, tag="arrived"):
    battalions: tuple[int, ...]
    place: str

    def apply(self, nation: Nation) -> None:
        for number in self.battalions:
            battalion = nation.battalions[number]
            battalion.status, battalion.at, battalion.due = "ready", self.place, 0

    def tell(self, name: Names) -> str:
        verb = "reach" if len(self.battalions) > 1 else "reaches"
        return f"{battalions_text(self.battalions).capitalize()} {verb} {name(self.place)}."


class Boosted(Event, tag="boosted"):
    battalions: tuple[int, ...]
    amount: int

    def apply(self, nation: Nation) -> None:
        for number in self.battalions:
            nation.battalions[number].boost += self.amount

    def tell(self, name: Names) -> str:
        who = battalions_text(self.battalions)
        return f"{name.nation} boosts {who} by {self.amount} until the close."


class BoostsEnded(Event, tag="boosts-ended"):
    prominence = "routine"

    def apply(self, nation: Nation) -> None:
        for battalion in nation.battalions.values():
            battalion.boost = 0

    def tell(self, name: Names) -> str:
        return "The battalions' boosts wear off."


class Fought(Event, tag="fought"):
    """One battalion against one, from this nation's side."""

    battalion: int
    strength: int
    foe: str
    foe_strength: int
    won: bool = False
    foe_won: bool = False

    def apply(self, nation: Nation) -> None:
        battalion = nation.battalions[self.battalion]
        if self.won:
            battalion.wounds += self.foe_strength
        else:
            battalion.status, battalion.at = "destroyed", ""

    def tell(self, name: Names) -> str:
        own = f"Battalion {self.battalion} (strength {self.strength})"
        foe = f"one of {name(self.foe)}'s (strength {self.foe_strength})"
        tie = self.strength == self.foe_strength
        if self.won:
            wounds = plural(self.foe_strength, "wound")
            return (
                f"{own} destroys {foe}{', knowing the ground' if tie else ''}, and takes {wounds}."
            )
        if self.foe_won:
            return f"{own} is destroyed by {foe}{', which knows the ground' if tie else ''}."
        return f"{own} and {foe} destroy each other."


class BattleEnded(Event, tag="battle-ended"):
    audience = "public"
    battle = True
    place: str
    attacker: str
    defender: str
    winner: str = ""
    allies: tuple[str, ...] = ()
    """The allies whose battalions fought for the defender."""

    def tell(self, name: Names) -> str:
        end = f"{name(self.winner)} holds the field" if self.winner else "neither side is left"
        foes = listing(map(name, (self.defender, *self.allies)))
        return f"{name(self.attacker)} fights {foes} at {name(self.place)}, and {end}."


class Healed(Event, tag="healed"):
    battalion: int
    place: str
    food: int
    raised: bool = False

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].stock["food"] -= self.food
        battalion = nation.battalions[self.battalion]
        battalion.wounds = 0
        if self.raised:
            battalion.status, battalion.at = "ready", self.place
            battalion.boost = battalion.ruled = 0

    def tell(self, name: Names) -> str:
        what = "is raised again" if self.raised else "recovers"
        return f"Battalion {self.battalion} {what} at {name(self.place)}, for {self.food} food."


class SettlementTaken(Event, tag="settlement-taken"):
    audience = "public"
    battle = True
    settlement: Settlement

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.settlement.id] = self.settlement
        self.settlement.razed_by = ()

    def tell(self, name: Names) -> str:
        return f"{name.nation} occupies {name(self.settlement.id)}."


class SettlementReceived(SettlementTaken, tag="settlement-received"):
    battle = False
    giver: str

    def tell(self, name: Names) -> str:
        return f"{name(self.giver)} hands {name(self.settlement.id)} over to {name.nation}."


class RazingBegan(Event, tag="razing-began"):
    """A razing begins. Both the razer and the owner record this event."""

    audience = "public"
    battle = True
    place: str
    by: str

    def apply(self, nation: Nation) -> None:
        if self.place in nation.settlements:
            nation.settlements[self.place].razed_by += (self.by,)

    def tell(self, name: Names) -> str:
        return f"{name(self.by)} begins to raze {name(self.place)}."


class RazingCalledOff(Event, tag="razing-called-off"):
    """It tells a razer that the settlement was handed over, which has ended the razing."""

    place: str

    def apply(self, nation: Nation) -> None:
        pass

    def tell(self, name: Names) -> str:
        return f"{name.nation}'s razing of {name(self.place)} is over, as it has changed hands."


class RazingEnded(Event, tag="razing-ended"):
    place: str
    still_by: tuple[str, ...] = ()

    def apply(self, nation: Nation) -> None:
        nation.settlements[self.place].razed_by = self.still_by

    def tell(self, name: Names) -> str:
        return "" if self.still_by else f"The razing of {name(self.place)} is over."
