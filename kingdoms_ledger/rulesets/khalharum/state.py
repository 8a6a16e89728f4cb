"""A city, and what it holds and owes."""

from typing import Literal

from msgspec import Struct

from ...core import State
from .tables import NEUTRAL, REVOLT, UNIT

Status = Literal["active", "marked", "inactive", "mothballed", "unfinished"]


class Asset(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A building or a unit. Events store one whole, so its fields and defaults never change."""

    id: str
    """A name such as market-2. A unit with a name of its own has its campaign-wide id here."""
    kind: str
    cost: int = 0
    remaining: int = 0
    god: str = ""
    locations: int = 0
    number: int = 0
    """Only a unit has `number`, `level`, `counts` (towards Stability) and `per_month`."""
    level: int = 0
    counts: bool = True
    per_month: int = 0
    mothballed: bool = False
    inactive: bool = False

    @property
    def handle(self) -> str:
        """Its name in rulings and in `why`, such as unit-1. Renaming a unit does not change it."""
        return f"{UNIT}-{self.number}" if self.kind == UNIT else self.id

    @property
    def works(self) -> bool:
        return not (self.remaining or self.mothballed or self.inactive)


class Mark(Struct, frozen=True, forbid_unknown_fields=True):
    """A month's upkeep that the city could not pay for one building or unit."""

    asset: str
    owed: int


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    role: str
    holder: str
    charisma: int


class City(State):
    player: str = ""
    bp: int = 0
    population: int = 0
    districts: int = 0
    mood: int = NEUTRAL
    tax: int = 0
    debt: int = 0
    loans: int = 0
    base_fame: int = 0
    adjustments: dict[str, int] = {}
    """The lasting changes to each score, from rulings and holidays."""
    assets: dict[str, Asset] = {}
    """Oldest first. A thing's age dates from when it was finished."""
    marks: list[Mark] = []
    council: list[Seat] = []
    grain_eaten: int = 0
    ruled_allowance: int = 0
    revised: bool = False
    """Whether version 2 of the scoring applies. An event sets it, so earlier sheets never change.
    """
    # The fields below are reset when a month opens.
    passing_stability: int = 0
    effort: int = 0
    stage: int = 0
    famine: bool = False

    @property
    def in_revolt(self) -> bool:
        return self.mood == REVOLT

    def find(self, wanted: str) -> Asset | None:
        by_handle = (asset for asset in self.assets.values() if asset.handle == wanted)
        return self.assets.get(wanted) or next(by_handle, None)

    def of_kind(self, *kinds: str) -> list[Asset]:
        return [asset for asset in self.assets.values() if asset.kind in kinds]

    def working(self, kind: str) -> list[Asset]:
        return [asset for asset in self.of_kind(kind) if asset.works]

    def unfinished(self) -> list[Asset]:
        return [asset for asset in self.assets.values() if asset.remaining]

    def spare_barracks(self) -> int:
        return len(self.working("barracks")) - len(self.of_kind(UNIT))

    def owed_by(self, asset: str) -> int:
        return sum(mark.owed for mark in self.marks if mark.asset == asset)

    def owing(self) -> dict[str, int]:
        marks = sum(mark.owed for mark in self.marks)
        return {"marks": marks, "debt": self.debt, "loans": self.loans}

    def status(self, asset: Asset) -> Status:
        if asset.remaining:
            return "unfinished"
        if asset.mothballed:
            return "mothballed"
        if asset.inactive:
            return "inactive"
        return "marked" if self.owed_by(asset.id) else "active"

    def adjust(self, score: str, amount: int) -> None:
        self.adjustments[score] = self.adjustments.get(score, 0) + amount

    def add_mark(self, mark: Mark, position: int) -> None:
        self.assets[mark.asset].inactive = bool(self.owed_by(mark.asset))
        self.marks.insert(position, mark)
