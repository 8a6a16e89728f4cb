"""Work on unfinished buildings and units: the month's allowance, and the crews it needs."""

from ...core import Turn, View
from .events.assets import ProjectBegun, Worked
from .house_rules import LEAST_WORK
from .scores import idle, stats
from .state import Asset, City
from .tables import CREW, PER_PEOPLE, UNIT, WORK


def allowance(view: View[City], city: City) -> int:
    """The BP of building that it can do in a month, over all its projects."""
    by_the_book = max(city.population // PER_PEOPLE * WORK, view.rule(LEAST_WORK))
    return by_the_book + city.ruled_allowance


def allowance_left(view: View[City], city: City) -> int:
    return max(allowance(view, city) - city.effort, 0)


def begin(turn: Turn[City], city: City, asset: Asset) -> Asset:
    """Start a building or a unit, and do what can be done of it now."""
    asset.cost = asset.remaining = stats(turn, asset).cost
    turn.emit(city, ProjectBegun(asset))
    work_on(turn, city, city.assets[asset.id])
    return city.assets[asset.id]


def work_on(turn: Turn[City], city: City, asset: Asset) -> None:
    bp = min(asset.remaining, asset.per_month or asset.remaining, city.bp)
    if asset.kind == UNIT:
        if bp:
            turn.emit(city, Worked(asset.id, bp, asset.remaining - bp))
        return
    left = allowance_left(turn, city)
    if city.in_revolt or not (bp := min(bp, left)):
        return
    crew, needed = max(idle(turn, city) - CREW * city.effort, 0), CREW * bp
    # A short crew takes twice as long: each BP uses two of the allowance, and at most half of the
    # job is done in one month.
    slow, full = min(bp, left // 2, (asset.cost + 1) // 2), min(bp, crew // CREW)
    if full == bp or full > slow:
        turn.emit(city, Worked(asset.id, full, asset.remaining - full, effort=full))
    elif slow:
        turn.emit(city, Worked(asset.id, slow, asset.remaining - slow, 2 * slow, needed, crew))
