"""What next month is sure to bring, and the risks that a forecast counts."""

from collections.abc import Iterator, Sequence

from ...core import Event, Risk, View, listing
from .events.buildings import BuildingLost
from .events.closing import Suffered, WentDry
from .events.land import SettlementLost, Shrank
from .events.opening import EventBefell
from .events.war import battalions_text
from .fortune import is_event_due
from .house_rules import TRUCE_MONTHS, season_of
from .state import Nation, Settlement, base_dice
from .tables import EVENTS, FARMS
from .war import in_truce
from .yields import OVERFISHING_DIE, SUMMER_DIE


def forewarnings(view: View[Nation], nation: Nation) -> Iterator[str]:
    towns = view.oldest_first(nation.settlements)
    season, paused = season_of(view, view.month + 1), view.is_paused(nation.id)
    if season and season != season_of(view, view.month):
        effects = () if paused else _season(view, season, towns)
        yield " ".join([f"{season.capitalize()} begins.", *effects])
    if in_truce(view) and view.month == view.rule(TRUCE_MONTHS):
        yield "The truce is over: battles, occupations and razing are allowed."
    if not paused:
        yield from _in_settlements(view, towns)
    marching = [b for b in nation.by_number() if b.status == "marching" and b.due <= view.month + 1]
    for place in dict.fromkeys(battalion.at for battalion in marching):
        who = battalions_text(tuple(b.id for b in marching if b.at == place))
        yield f"{who.capitalize()} will reach {view.name(place)}."


def _in_settlements(view: View[Nation], towns: Sequence[Settlement]) -> Iterator[str]:
    for town in towns:
        if town.diseased:
            yield f"{view.name(town.id)} will be sick, which leaves buildings idle."
        if town.biome == "coastal" and town.food_die >= OVERFISHING_DIE:
            yield f"{view.name(town.id)} has overfished, so its food will be halved."
    if new := _names(view, [town for town in towns if view.is_new(town.id)]):
        yield f"Upkeep begins for {new}: food, water and housing, at that month's close."
    if due := _names(view, [town for town in towns if is_event_due(view, town, view.month + 1)]):
        yield f"An event is rolled for {due}."


def _season(view: View[Nation], season: str, towns: Sequence[Settlement]) -> Iterator[str]:
    unheated = _names(view, [t for t in towns if t.working(*FARMS) and not t.working("regulation")])
    lacking = _names(view, [t for t in towns if not all(base_dice(view, t).values())])
    plains = _names(view, [town for town in towns if town.biome == "plains"])
    is_first = view.month == 0
    if season == "spring":
        if unheated and not is_first:
            yield f"The farms of {unheated} work again."
        if plains:
            yield f"Until autumn, {plains} will roll an extra food die, and farms twice for food."
    elif season == "summer" and lacking:
        yield f"Until autumn, {lacking} will roll a d{SUMMER_DIE} for each good the land lacks."
    elif season == "autumn":
        yield "Each settlement rolls an extra food die."
        if lacking and not is_first:
            yield f"Summer's d{SUMMER_DIE} for goods that the land lacks ends."
        if plains and not is_first:
            yield f"The farms of {plains} roll only once."
    elif season == "winter":
        if not is_first:
            yield "Autumn's extra food die ends."
        if unheated:
            yield f"The farms of {unheated} stop until spring, unless a regulation heats them."
        else:
            yield "Until spring, farms work only where there is a regulation."


def _names(view: View[Nation], towns: Sequence[Settlement]) -> str:
    return listing(view.name(town.id) for town in towns)


_HARDSHIPS = {
    "goes hungry": "hunger",
    "starves": "hunger",
    "freezes": "the cold",
    "is exposed": "exposure",
    "is being razed": "a razing",
}


def risks(nation: Nation, events: Sequence[Event]) -> Iterator[Risk]:
    causes: dict[str, str] = {}
    for event in events:
        match event:
            case Suffered():
                found = (c for words, c in _HARDSHIPS.items() if event.hardship.startswith(words))
                causes.setdefault(event.place, next(found, ""))
            case WentDry(deadly=True):
                causes.setdefault(event.place, "thirst")
            case EventBefell():
                causes[event.place] = EVENTS.get(event.face, "").lower()
            case Shrank():
                yield Risk("losing a category", causes.get(event.place, ""))
            case SettlementLost():
                yield Risk("losing a category", causes.get(event.place, ""))
                yield Risk("losing a settlement", causes.get(event.place, ""))
            case BuildingLost():
                yield Risk("losing a building", event.cause)
