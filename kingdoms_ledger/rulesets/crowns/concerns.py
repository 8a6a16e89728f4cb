"""What the coming close will cost a nation, and the order that would mend each thing."""

from collections.abc import Iterator

from ...core import SIGHTINGS, Call, Concern, View, allies, call_for, plural, quote
from .battalions import March
from .building import Build, Upgrade, free_building_order, site_fault, upgrade_fault
from .closing import EXPOSURE, food_need, water_need
from .costs import prices
from .policies import Claim, Policy, is_on
from .state import Building, Nation, Settlement, base_dice, water_dc
from .tables import CAMP_LUMBER, DRY_MONTHS, HEATING
from .trade import Send, Trade, trade_fault
from .war import Battle, Occupy, clash, guards, in_truce, razers


def concerns(view: View[Nation], nation: Nation) -> Iterator[Concern]:
    for town in view.oldest_first(nation.settlements):
        outlook = _SettlementConcerns(view, nation, town)
        if not view.is_new(town.id):
            yield from outlook.dangers()
        yield from outlook.loose_ends()
    yield from _armies_abroad(view, nation)


def _armies_abroad(view: View[Nation], nation: Nation) -> Iterator[Concern]:
    """Tell the DM of battalions that stand at a foreign settlement and could attack it."""
    posts = {b.at: None for b in nation.by_number() if b.status == "ready"} if view.dm else {}
    for place in (place for place in posts if place not in nation.settlements):
        owner, count = view.nation(place), plural(len(nation.ready_at(place)), "battalion")
        defenders = {side.id for side, _ in guards(view, owner, place, nation.id)}
        at_peace = in_truce(view) or {owner.id, *defenders}.intersection(allies(view, nation.id))
        if nation.id not in owner.settlements[place].razed_by and not at_peace:
            attack = (Battle if defenders else Occupy)(nation.id, place)
            rivals = "" if defenders else clash(view, nation, owner)
            untold = (
                "" if view.rule(SIGHTINGS) else f", which no report tells {view.name(owner.id)}"
            )
            yield Concern(
                f"It has {count} at {view.name(place)}{untold}. {rivals}".strip(),
                call_for(attack, view.name),
            )


class _SettlementConcerns:
    """The concerns of one settlement. One is urgent if it is sure to cost a category."""

    def __init__(self, view: View[Nation], nation: Nation, town: Settlement) -> None:
        self.view, self.nation, self.town = view, nation, town
        self.name, self.paused = view.name(town.id), view.is_paused(nation.id)
        self.stake = "be destroyed" if town.category == 1 else "lose a category"

    def dangers(self) -> Iterator[Concern]:
        wants = () if self.paused else (self._hunger, self._thirst, self._cold, self._exposure)
        found = [concern for danger in (*wants, self._razing) for concern in danger()]
        yield from found
        losses = sum(concern.urgent for concern in found)
        if losses >= self.town.category > 1:
            yield Concern(
                f"Those {losses} losses add up, and will destroy {self.name}.", urgent=True
            )

    def loose_ends(self) -> Iterator[Concern]:
        view, town = self.view, self.town
        if town.lucky and not self.paused:
            best = max(town.yields, key=town.yields.__getitem__, default="food")
            if town.stock["food"] < food_need(view, self.nation, town)[0]:
                best = "food"
            text = f"{self.name} has luck to claim; unclaimed, it goes to food."
            yield Concern(text, call_for(Claim(town.id, best), view.name), choice=True)
        if town.free_buildings:
            free = plural(town.free_buildings, "free building")
            order = free_building_order(view, town)
            yield Concern(f"{self.name} has {free} to place.", order, choice=True)
        # Tundra grows no lumber of its own, so its only fire can run out unnoticed.
        on_camps = town.working("camp") and town.best("regulation") < town.category
        short = CAMP_LUMBER - town.stock["lumber"]
        if (
            town.biome == "tundra"
            and on_camps
            and short > 0
            and not self.paused
            and not base_dice(view, town)["lumber"]
        ):
            yield Concern(
                f"{self.name}'s camp needs {CAMP_LUMBER} lumber at the next opening, has "
                f"{town.stock['lumber']}, and may go unlit.",
                self._supply("lumber", short),
                urgent=True,
            )

    def _hunger(self) -> Iterator[Concern]:
        town, need = self.town, food_need(self.view, self.nation, self.town)[0]
        food = town.stock["food"] + (town.yields.get("food", 0) if town.lucky else 0)
        if not is_on(town, "feed"):
            text = f"{self.name} is not being fed, and will {self.stake} at the close."
            yield Concern(text, self._turn_on("feed"), urgent=True)
        elif food < need:
            text = f"{self.name} needs {need} food, has {food}, and will {self.stake} at the close."
            yield Concern(text, self._supply("food", need - food), urgent=True)

    def _thirst(self) -> Iterator[Concern]:
        town, need = self.town, water_need(self.view, self.nation, self.town)
        water, dry = town.stock["water"], town.dry_months
        if water >= need:
            return
        last = dry + 1 >= DRY_MONTHS
        then = f"It will {self.stake} at the close." if last else f"The close makes it {dry + 1}."
        yield Concern(
            f"{self.name} needs {need} water, has {water}: dry {plural(dry, 'month')} of "
            f"{DRY_MONTHS}, DC {water_dc(self.view, town)}. {then}",
            self._supply("water", need - water),
            urgent=last,
        )
        if not is_on(town, "search"):
            yield Concern(f"{self.name} is not searching for water.", self._turn_on("search"))

    def _cold(self) -> Iterator[Concern]:
        town, heat = self.town, self.town.heat()
        if town.biome != "tundra" or heat >= town.category:
            return
        warm = [b for b in town.working(*HEATING) if b.lit or b.kind == "regulation"]
        best = max(warm, key=lambda building: building.level, default=None)
        yield Concern(
            f"{self.name} needs heating of level {town.category}, has {heat}, and will freeze and "
            f"{self.stake} at the close.",
            self._upgrade(best) if best else self._build("regulation"),
            urgent=True,
        )

    def _exposure(self) -> Iterator[Concern]:
        town = self.town
        if town.housing() >= town.category:
            return
        homes = town.working("housing")
        full = site_fault(self.view, town, "housing", free=town.free_buildings > 0)
        yield Concern(
            f"{self.name} needs {plural(town.category, 'level')} of housing, has {town.housing()}: "
            f"a {EXPOSURE * 10}% risk that it will {self.stake} at the close.",
            self._upgrade(homes[0]) if full and homes else self._build("housing"),
        )

    def _razing(self) -> Iterator[Concern]:
        if razers(self.view, self.nation, self.town) and not in_truce(self.view):
            relief = any(b.status == "ready" for b in self.nation.battalions.values())
            march = call_for(March(self.nation.id, self.town.id), self.view.name)
            yield Concern(
                f"{self.name} is being razed, and will {self.stake} at the close unless defended.",
                march if relief else self._build("barracks"),
                urgent=True,
            )

    def _turn_on(self, policy: str) -> Call:
        return call_for(Policy(self.town.id, policy, "on"), self.view.name)

    def _build(self, kind: str) -> Call | str:
        """The order to build one of that kind here, or "" if it would be refused."""
        view, town = self.view, self.town
        if town.free_buildings:
            return call_for(Build(town.id, kind, free=True), view.name)
        can = not site_fault(view, town, kind) and any(map(town.has, prices(view, town, kind)))
        return call_for(Build(town.id, kind), view.name) if can else ""

    def _upgrade(self, building: Building) -> Call | str:
        view, town = self.view, self.town
        ways = (
            []
            if upgrade_fault(view, town, building)
            else prices(view, town, building.kind, building)
        )
        upgrade = call_for(Upgrade(town.id, building.name), view.name)
        return upgrade if any(map(town.has, ways)) else ""

    def _supply(self, resource: str, short: int) -> Call | str:
        """A legal order that brings the goods from a place that can spare them, if there is one."""
        view, goods = self.view, {resource: short}
        for sister in self.nation.settlements.values():
            if sister.working("hub") and _spare(view, self.nation, sister, resource) >= short:
                return call_for(Send(sister.id, self.town.id, goods), view.name)
        # A player must not learn from this which nations have plenty.
        others = [n for n in view.nations() if n is not self.nation] if view.dm else []
        offers = [
            (_spare(view, other, town, resource), quote(view.name(town.id)), town.id)
            for other in others
            for town in other.settlements.values()
            if not trade_fault(view, town.id, {resource: short}, True)
        ]
        if trade_fault(view, self.town.id, {}, True):
            return self._build("hub")
        spare, _, partner = max(offers, default=(0, "", ""))
        return (
            call_for(Trade(self.town.id, partner, get=goods), view.name) if spare >= short else ""
        )


def _spare(view: View[Nation], nation: Nation, town: Settlement, resource: str) -> int:
    needs = {
        "food": food_need(view, nation, town)[0],
        "water": water_need(view, nation, town),
        "lumber": CAMP_LUMBER * len(town.working("camp")),
    }
    return town.stock[resource] - needs[resource]
