"""A month's yield of each resource, with its working."""

from ...core import Turn
from .events.opening import CampsTended, FarmsRested, Yielded
from .events.rulings import CAMP_BONUS
from .fortune import CURSE, EXPLORATION
from .house_rules import EXPLORING, season_of
from .policies import is_on, task_of
from .state import Building, Nation, Settlement, base_dice
from .tables import CAMP_LUMBER, FARMS, divide

SUMMER_DIE = 4
_CLEARCUT_LUMBER = 5
_TOP_CAMP_BONUS = 10
OVERFISHING_DIE = 6
_FARMED = {"crop-farm": "food", "lumber-farm": "lumber", "eat": "food", "harvest": "animal"}


class _Sum:
    """An amount and how it came about: die 2 + farm 2 + farm 2 = 6, cursed: 3"""

    def __init__(self) -> None:
        self.amount, self.text, self._open = 0, "", False

    def add(self, label: str, amount: int, how: str = "") -> None:
        self._open = bool(self.text)
        self.text += f"{' + ' if self._open else ''}{label} {amount}" + (f" ({how})" if how else "")
        self.amount += amount

    def becomes(self, why: str, amount: int) -> None:
        if self.text:
            self.text, self.amount, self._open = f"{self.working()}, {why}: {amount}", amount, False

    def working(self) -> str:
        return f"{self.text} = {self.amount}" if self._open else self.text


def camp_bonus(town: Settlement, lit: int) -> int:
    by_the_book = min(town.category + lit - 1, _TOP_CAMP_BONUS)
    return town.as_ruled(CAMP_BONUS, by_the_book) if lit else 0


def gather(turn: Turn[Nation], nation: Nation, town: Settlement, event: int) -> None:
    harvest = _Harvest(turn, town, event)
    sums = {resource: harvest.roll(resource) for resource in harvest.dice}
    camps = tuple(camp.name for camp in town.working("camp")) if is_on(town, "camps") else ()
    lit = min(len(camps), (town.stock["lumber"] + sums["lumber"].amount) // CAMP_LUMBER)
    for resource in ("food", "animal") if lit else ():
        sums[resource].add("camp", camp_bonus(town, lit))
    food = sums["food"]
    if town.biome == "coastal" and town.last_food_die >= OVERFISHING_DIE:
        food.becomes("overfished", divide(food.amount))
    if event == CURSE:
        food.becomes("cursed", divide(food.amount))
    for resource, total in sums.items():
        if total.text:
            die = harvest.food_die if total is food else 0
            turn.emit(nation, Yielded(town.id, resource, total.amount, total.working(), die))
    if harvest.frozen and town.working(*FARMS):
        turn.emit(nation, FarmsRested(town.id))
    if camps:
        turn.emit(nation, CampsTended(town.id, camps[:lit], camps[lit:], lit * CAMP_LUMBER))


class _Harvest:
    """Rolls a settlement's yield for a month, before camps, overfishing and curses."""

    def __init__(self, turn: Turn[Nation], town: Settlement, event: int) -> None:
        self.turn, self.town = turn, town
        self.exploring = turn.rule(EXPLORING) if event == EXPLORATION else ""
        season = season_of(turn, turn.month)
        missing = SUMMER_DIE if season == "summer" else 0
        self.native = base_dice(turn, town)
        self.dice = {resource: sides or missing for resource, sides in self.native.items()}
        self.lush = town.biome == "plains" and season in ("spring", "summer")
        self.season_die = self.lush or season == "autumn"
        self.clearcut = is_on(town, "clearcut")
        self.frozen = season == "winter" and not town.working("regulation")
        farms = () if self.frozen else FARMS
        self.tasks = [(b, task_of(turn, town, b) or b.kind) for b in town.working("mine", *farms)]
        self.food_die = 0

    def roll(self, resource: str) -> _Sum:
        total = self._base(resource)
        if any(task == f"tame:{resource}" for _, task in self.tasks):
            total.becomes("tamed", total.amount * 2)
        if not self.dice[resource]:
            return total
        if resource == "food" and self.season_die:
            total.add("season", self._die(resource, ".season"))
        if self.exploring == "add":
            total.add("explored", self._die(resource, ".explore"))
        for building, task in self.tasks:
            if building.kind == "mine" and task == resource:
                total.add("mine", self._die(resource, ".mine", building.name))
            elif _FARMED.get(task) == resource:
                total.add("farm", *self._farm(resource, building))
        return total

    def _base(self, resource: str) -> _Sum:
        total, die = _Sum(), "die" if self.native[resource] else "summer die"
        if self.exploring == "reroll":
            die = f"rerolled {die}"
        if resource == "lumber" and self.clearcut:
            total.add("clear-cut", _CLEARCUT_LUMBER)
        elif resource != "food" and self.dice[resource]:
            total.add(die, self._base_die(resource))
        elif self.dice[resource]:
            faces = [self._base_die(resource) for _ in range(1 + is_on(self.town, "forage-twice"))]
            self.food_die = max(faces)
            how = f"better of {faces[0]} and {faces[1]}" if faces[1:] else ""
            total.add(die, self.food_die, how)
            if self.clearcut:
                total.becomes("clear-cut", divide(total.amount))
        return total

    def _base_die(self, resource: str) -> int:
        face = self._die(resource)
        return self._die(resource, ".explore") if self.exploring == "reroll" else face

    def _farm(self, resource: str, farm: Building) -> tuple[int, str]:
        face = self._die(resource, ".farm", farm.name)
        if resource == "food" and self.lush:
            second = self._die(resource, ".farm", farm.name)
            return face + second, f"{face} and {second}"
        if resource == "food" and self.town.biome == "mountains":
            return divide(face), f"half of {face}"
        return face, ""

    def _die(self, resource: str, source: str = "", of: str = "") -> int:
        return self.turn.roll(self.town.id, resource + source, self.dice[resource], of=of)
