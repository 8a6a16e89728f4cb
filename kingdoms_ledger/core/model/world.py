"""What belongs to the whole campaign: the calendar, names, house rules and serial numbers."""

from msgspec import UNSET, Struct, UnsetType

from ..basics.text import normalise
from .events import Event, State
from .names import Names, Naming, Register, Source, Thing

WORLD = "world"
SERIALS = "serials"


class Setting(Struct, frozen=True):
    """One value that the DM gave a house rule, as text, and the entry that gave it."""

    value: str
    source: Source


class World(State):
    """The state that all nations share. `things` and `by_name` make up its `Register` of names."""

    title: str = ""
    month: int = 0
    addons: list[str] = []
    things: dict[str, Thing] = {}
    by_name: dict[str, list[str]] = {}
    nations: list[str] = []
    house_rules: dict[str, list[Setting]] = {}
    adopted_in: int | UnsetType = UNSET
    """The month in which the ledger took over a game that was already running.

    An UNSET field is not written, so the snapshots of other campaigns do not change.
    """

    def register(self) -> Register:
        return self.things, self.by_name


class Begun(Event, tag="begun"):
    title: str

    def apply(self, world: World) -> None:
        world.title = self.title

    def tell(self, name: Names) -> str:
        return f"The campaign {self.title} begins."


class AddonEnabled(Event, tag="addon-enabled"):
    addon: str

    def apply(self, world: World) -> None:
        world.addons.append(self.addon)

    def tell(self, name: Names) -> str:
        return f"The {self.addon} add-on is in play."


class MonthClosed(Event, tag="month-closed"):
    month: int

    def tell(self, name: Names) -> str:
        return f"Month {self.month} closes."


class MonthOpened(Event, tag="month-opened"):
    month: int
    adopted: bool = False

    def apply(self, world: World) -> None:
        world.month = self.month
        if self.adopted:
            world.adopted_in = self.month

    def tell(self, name: Names) -> str:
        if self.adopted:
            return f"The ledger takes the game over in month {self.month}, after its opening."
        return f"Month {self.month} opens."


class Named(Event, tag="named"):
    """A thing gets its first name, or a new one."""

    id: str
    nation: str
    naming: Naming
    former: str = ""

    def apply(self, world: World) -> None:
        if self.id not in world.things:
            world.things[self.id] = Thing(world.month, [self.nation], [])
            if self.id == self.nation:
                world.nations.append(self.id)
        world.things[self.id].namings.append(self.naming)
        bearers = world.by_name.setdefault(normalise(self.naming.name), [])
        if self.id not in bearers:
            bearers.append(self.id)

    def tell(self, name: Names) -> str:
        return name.renaming(self.id, self.naming) if self.former else ""


class Transferred(Event, tag="transferred"):
    id: str
    nation: str

    def apply(self, world: World) -> None:
        world.things[self.id].holders.append(self.nation)


class HouseRuleSet(Event, tag="house-rule-set"):
    rule: str
    setting: Setting

    def apply(self, world: World) -> None:
        world.house_rules.setdefault(self.rule, []).append(self.setting)

    def tell(self, name: Names) -> str:
        return f"House rule: {self.rule} is now {self.setting.value}."


class Serials(State):
    """The highest number given so far in each series, such as the mines of one settlement."""

    highest: dict[str, int] = {}


class Numbered(Event, tag="numbered"):
    """A serial number is given out, such as the 2 of mine-2. It is never given again."""

    series: str
    number: int
    of: str = ""

    def apply(self, serials: Serials) -> None:
        serials.highest[self.series] = max(self.number, serials.highest.get(self.series, 0))
