"""Discoveries, emissaries, and those who serve a nation."""

from ....core import Event, Names
from ..state import Nation, Producer


class Discovered(Event, tag="discovered"):
    discovery: str
    taught: bool = False

    def apply(self, nation: Nation) -> None:
        nation.discoveries.append(self.discovery)
        nation.told_of = [told for told in nation.told_of if told != self.discovery]

    def tell(self, name: Names) -> str:
        if self.taught:
            return f"{name.nation} teaches its people to use {self.discovery}."
        return f"{name.nation} discovers {self.discovery}."


class EmissarySent(Event, tag="emissary-sent"):
    """An emissary visits. Both the sender and the host record this event."""

    sender: str
    host: str
    discovery: str = ""
    beast: str = ""

    def apply(self, nation: Nation) -> None:
        if nation.id == self.host:
            nation.told_of += filter(None, [self.discovery])
            nation.beasts += filter(None, [self.beast])

    def tell(self, name: Names) -> str:
        brings = [f"word of {self.discovery}"] if self.discovery else []
        brings += [f"a gift of {self.beast}"] if self.beast else []
        bringing = f", with {' and '.join(brings)}" if brings else ""
        return f"{name(self.sender)} sends an emissary to {name(self.host)}{bringing}."

    def hearsay(self, name: Names) -> str:
        return f"An emissary of {name(self.sender)} is seen in {name(self.host)}."


class ProducerGained(Event, tag="producer-gained"):
    kind: str
    name: str
    action: str

    def apply(self, nation: Nation) -> None:
        nation.producers.append(Producer(self.kind, self.name, self.action))

    def tell(self, name: Names) -> str:
        return f"{name.nation} gains the {self.kind} {self.name}, keyed to {self.action}."


class Ennobled(Event, tag="ennobled"):
    noble: str

    def apply(self, nation: Nation) -> None:
        nation.purses[self.noble] = 0

    def tell(self, name: Names) -> str:
        return f"{name.nation} raises {self.noble} to the nobility."

    def hearsay(self, name: Names) -> str:
        return self.tell(name)


class Forfeited(Event, tag="forfeited"):
    """A nation loses a discovery, a beast, land, a noble, or a hero or tool that made points."""

    kind: str
    name: str

    def apply(self, nation: Nation) -> None:
        lists = {"discovery": nation.discoveries, "beast": nation.beasts, "land": nation.lands}
        if self.kind in lists:
            lists[self.kind].remove(self.name)
        elif self.kind == "noble":
            del nation.purses[self.name]
        else:
            nation.producers = [p for p in nation.producers if p.name != self.name]

    def tell(self, name: Names) -> str:
        return f"{name.nation} loses the {self.kind} {self.name}."
