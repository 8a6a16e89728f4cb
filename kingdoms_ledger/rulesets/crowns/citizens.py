"""Citizens' ability scores, which depend on how hard life is in their biome."""

from typing import Annotated

from ...core import PLACE, Arg, Block, Line, Query, Readable, Refused, View, Whole
from .state import Nation, settlement_at
from .tables import BIOMES

_ARRAY = (15, 14, 13, 12, 10, 8)
_POINT_BUY = {"medium": (27, 8, 15), "difficult": (31, 6, 20)}


def method(life: str) -> str:
    if life not in _POINT_BUY:
        return f"the array {', '.join(map(str, _ARRAY))}"
    points, least, most = _POINT_BUY[life]
    return f"{points} points, scores {least} to {most}"


class Legal(Readable):
    legal: bool
    method: str
    points: int | None

    def page(self) -> list[Block]:
        spent = "" if self.points is None else f" They cost {self.points}."
        return [Line(f"Those scores are legal: {self.method}.{spent}", "good")]


class Citizen(Query):
    """Check a citizen's six ability scores. It records nothing, and exits 1 if they are illegal."""

    verb = "citizen"
    example = "citizen Camelot 15 15 15 8 8 8"

    place: Annotated[str, Arg(PLACE)]
    scores: Annotated[tuple[int, ...], Arg(Whole(0, 99), "SCORE", many=True)]

    def answer(self, view: View[Nation]) -> Legal:
        _, town = settlement_at(view, self.place)
        life = BIOMES[town.biome].life
        rule = f"{view.name(town.id)}'s citizens use {method(life)}"
        if len(self.scores) != len(_ARRAY):
            raise Refused(f"A citizen has {len(_ARRAY)} scores, not {len(self.scores)}.")
        if life not in _POINT_BUY:
            if sorted(self.scores) != sorted(_ARRAY):
                raise Refused(f"Those scores are illegal: {rule}, in any order.")
            return Legal(True, method(life), None)
        points, least, most = _POINT_BUY[life]
        if outside := [score for score in self.scores if not least <= score <= most]:
            raise Refused(f"A score of {outside[0]} is illegal: {rule}.")
        # Each step above 8 costs one point up to 13, and two points beyond that.
        cost = sum(score - 8 + max(score - 13, 0) for score in self.scores)
        if cost > points:
            raise Refused(f"Those scores cost {cost} points, {cost - points} too many: {rule}.")
        return Legal(True, method(life), cost)
