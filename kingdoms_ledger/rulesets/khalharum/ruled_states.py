"""The states of a building or a unit that `rule --add` turns on and `--remove` turns off."""

import re

from ...core import Refused, Turn, Whole
from .events.assets import Mothballed, Reactivated
from .events.money import Marked
from .events.rulings import MarksLifted, StabilityRuled
from .naming import TARGET, asset_in, label
from .scores import stats
from .state import City, Mark
from .tables import KIND, UNIT

_STATE = re.compile(r"(?i)(mark|mothballed|stability) (?:on |from )?(.+?)(?:, ?(\S+)(?: bp)?)?")


def switch(turn: Turn[City], city: City, what: str, on: bool) -> bool:
    """Read words such as "mark academy, 3" or "mothballed unit-2". Return False for any others."""
    found = _STATE.fullmatch(what)
    if not found or KIND.find(what, turn):
        return False
    state, asset = found[1].lower(), asset_in(turn, city, TARGET.read(found[2], turn))
    its = f"{turn.name(city.id)}'s {label(turn.name, asset.id)}"
    if asset.remaining:
        raise Refused(f"{its} is unfinished.")
    if found[3] and not (on and state == "mark"):
        raise Refused(f'Only a new mark takes an amount. Write "{state} {found[2]}".')
    if state == "mark" and on:
        owed = Whole(1).read(found[3], turn) if found[3] else max(stats(turn, asset).upkeep, 1)
        turn.emit(city, Marked(Mark(asset.id, owed), again=bool(city.owed_by(asset.id))))
    elif state == "mark":
        if not city.owed_by(asset.id):
            raise Refused(f"{its} has no mark.")
        turn.emit(city, MarksLifted(asset.id))
    elif state == "mothballed":
        if asset.mothballed == on:
            raise Refused(f"{its} is {'already' if on else 'not'} mothballed.")
        turn.emit(city, Mothballed(asset.id) if on else Reactivated(asset.id))
    elif asset.kind != UNIT:
        raise Refused(f"Only a unit's Stability can be turned on or off, and {its} is no unit.")
    else:
        turn.emit(city, StabilityRuled(asset.id, on))
    return True
