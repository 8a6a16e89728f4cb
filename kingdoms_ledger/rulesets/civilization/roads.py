"""Roads. Any army may use any road, and a road outlasts the settlements at its ends."""

from collections.abc import Callable
from typing import Annotated

from ...core import PLACE, Arg, Cue, Permission, Phrasing, Refused, Sentence, Turn, View
from .events.land import RoadBuilt, RoadLost
from .points import NOBLE, PURSE, Action
from .state import Nation, settlement_at


def neighbours(view: View[Nation]) -> dict[str, set[str]]:
    network: dict[str, set[str]] = {}
    for nation in view.nations():
        for one, other in nation.roads:
            network.setdefault(one, set()).add(other)
            network.setdefault(other, set()).add(one)
    return network


def known_roads(view: View[Nation], nation: Nation) -> list[tuple[str, str]]:
    """The roads that this reader may know of, each as the names of its two ends.

    A road that another nation built in secret is left out, since it would give its builder away.
    """
    unknown = [road for road, source in nation.foreign_roads if not view.may_know(source)]
    return [(view.name(a), view.name(b)) for a, b in nation.roads if (a, b) not in unknown]


def forget_secrets(view: View[Nation], nation: Nation) -> None:
    for road, source in list(nation.foreign_roads):
        if not view.may_know(source):
            RoadLost(road).apply(nation)


def joined_by_road(view: View[Nation], start: str, goal: str) -> bool:
    network, ahead = neighbours(view), [start]
    while ahead and goal not in ahead:
        ahead += network.pop(ahead.pop(), ())
    return bool(ahead)


def lay_road(
    turn: Turn[Nation], place: str, to: str, pay: Callable[[Nation], object] = lambda _: None
) -> None:
    (nation, _), (other, _) = settlement_at(turn, place), settlement_at(turn, to)
    here, there = turn.name(place), turn.name(to)
    if place == to:
        raise Refused(f"Both ends of that road are {here}. Name two different settlements.")
    if to in neighbours(turn).get(place, ()):
        raise Refused(f"A road already joins {here} and {there}: a march on it costs 1 RP.")
    pay(nation)
    turn.emit(nation, RoadBuilt((place, to)))
    if other is not nation:
        turn.emit(other, RoadBuilt((place, to), turn.source))


class BuildRoad(Action):
    """1 RP: join two settlements, so that a march costs 1 RP and not 2.

    The first place's owner pays. The second may be another nation's.
    """

    verb = "road"
    example = "road Kalhu Arbela"
    sentence = Sentence("build a road from {place} to {to}[, paid from the purse of {noble}]")
    permission = Permission("place", consent=["to"])
    phrasing = Phrasing(
        "connect, link, link up, pave",
        "~build, ~make, join, run, cut, extend",
        "road, highway, path, route",
        {
            "place": Cue(before="from, between"),
            "to": Cue(before="to, and, with", side="any"),
            "noble": NOBLE,
        },
        "connecting, linking, joining, " + PURSE,
        verbless=True,
    )

    place: Annotated[str, Arg(PLACE)]
    to: Annotated[str, Arg(PLACE, label="Destination")]

    def carry_out(self, turn: Turn[Nation]) -> None:
        lay_road(turn, self.place, self.to, lambda nation: self.pay(turn, nation))

    def own_side(self, turn: Turn[Nation]) -> None:
        self.pay(turn, settlement_at(turn, self.place)[0])
        turn.emit(turn.holder(self.place), RoadBuilt((self.place, self.to)))
