"""Land, staff and what attacks them."""

from ....core import Event, Names, money_text, plural
from ..state import Attack, Domain
from ..tables import ALIGNMENTS


def hexes_text(count: int) -> str:
    return plural(count, "hex", "hexes")


class DomainFounded(Event, tag="domain-founded"):
    audience = "public"

    alignment: str
    hexes: int
    soldiers: int
    keeps: int
    landowners: int
    player: str = ""

    def apply(self, domain: Domain) -> None:
        domain.alignment, domain.player = self.alignment, self.player
        domain.hexes, domain.soldiers = self.hexes, self.soldiers
        domain.keeps, domain.landowners = self.keeps, self.landowners

    def tell(self, name: Names) -> str:
        keeps = f" and {plural(self.keeps, 'keep')}" if self.keeps else ""
        return (
            f"{name.nation} is founded: a {ALIGNMENTS[self.alignment].words} domain of "
            f"{hexes_text(self.hexes)}{keeps}."
        )


class BorderMoved(Event, tag="border-moved"):
    audience = "public"

    hexes: int

    def apply(self, domain: Domain) -> None:
        domain.hexes += self.hexes

    def tell(self, name: Names) -> str:
        moved = "gains" if self.hexes > 0 else "gives up"
        return f"{name.nation} {moved} {hexes_text(abs(self.hexes))}."


class Realigned(Event, tag="realigned"):
    alignment: str

    def apply(self, domain: Domain) -> None:
        domain.alignment = self.alignment

    def tell(self, name: Names) -> str:
        return f"By the DM's ruling, {name.nation} is now {ALIGNMENTS[self.alignment].words}."


class Staffed(Event, tag="staffed"):
    soldiers: int

    def apply(self, domain: Domain) -> None:
        domain.soldiers = self.soldiers

    def tell(self, name: Names) -> str:
        return f"{name.nation} now posts {plural(self.soldiers, 'soldier')} in each hex."


class Ruled(Event, tag="ruled"):
    """A lasting adjustment to a number that otherwise follows from the rules."""

    quantity: str
    amount: int
    value: int

    def apply(self, domain: Domain) -> None:
        domain.adjustments[self.quantity] = domain.adjustments.get(self.quantity, 0) + self.amount

    def tell(self, name: Names) -> str:
        value = money_text(self.value) if self.quantity.endswith("-cp") else f"{self.value:,}"
        what = self.quantity.removesuffix("-cp").replace("-dc", " DC").replace("-", " ")
        return f"The DM rules on {name.nation}'s {what}: now {value}."


class Attacked(Event, tag="attacked"):
    attack: Attack
    face: int
    dc: int
    attacker_face: int
    soldiers: int

    def apply(self, domain: Domain) -> None:
        domain.attacks[self.attack.number] = self.attack

    def tell(self, name: Names) -> str:
        attack, row = self.attack, self.attacker_face - self.soldiers
        return (
            f"Day {attack.day}, attack {attack.number}: {attack.kind} (die {self.face}, "
            f"DC {self.dc}; {self.attacker_face} − {plural(self.soldiers, 'soldier')} = {row})."
        )

    def hearsay(self, name: Names) -> str:
        return f"There is trouble in {name.nation}: {self.attack.kind}."


class QuietDays(Event, tag="quiet-days"):
    prominence = "routine"
    days: int
    of: int
    dc: int

    def tell(self, name: Names) -> str:
        days = "all month" if self.days == self.of else f"on {self.days} of {self.of} days"
        return f"{name.nation} is quiet {days}, the d20 falling short of DC {self.dc}."


class AttacksResolved(Event, tag="attacks-resolved"):
    attacks: tuple[Attack, ...]
    lost: int = 0

    def apply(self, domain: Domain) -> None:
        domain.treasury -= self.lost
        for attack in self.attacks:
            del domain.attacks[attack.number]

    def tell(self, name: Names) -> str:
        first, last = self.attacks[0], self.attacks[-1]
        which = (
            f"attack {first.number} ({first.kind}, day {first.day} of month {first.month})"
            if first == last
            else f"{len(self.attacks):,} attacks, numbers {first.number} to {last.number}"
        )
        loss = f"a loss of {money_text(self.lost)}" if self.lost else "no loss to the treasury"
        return f"{name.nation} deals with {which}, at {loss}."
