"""What the DM's `rule --add` and `--remove` give and take: a kind, then a name."""

from ...core import PLACE, SETTLEMENT, Choice, Refused, Turn, slug, unknown
from .combat import after_losing
from .court import require_commoner
from .discoveries import DISCOVERY, put_to_use
from .events.armies import ArmyDestroyed
from .events.land import BeastTamed, LandTamed, RoadLost, SettlementFounded
from .events.people import Ennobled, Forfeited
from .events.war import CapitalMoved, SettlementDestroyed
from .land import require_untamed
from .numbers import army_called
from .state import Nation, among, settlement_at

ADDED = Choice("kind", ("discovery", "beast", "land", "noble", "settlement"))
REMOVED = Choice("kind", (*ADDED.names, "hero", "tool", "army", "road"))


def _kind_and_name(kinds: Choice, words: str) -> tuple[str, str]:
    first, _, name = words.partition(" ")
    kind = kinds.match(first)
    if kind is None or not name.strip():
        raise Refused(
            f'Give a kind and then a name, such as "beast Horses". The kinds are '
            f"{', '.join(kinds.names)}. For anything else, grant the RP and give the order."
        )
    return kind, name.strip()


def add(turn: Turn[Nation], place: str, words: str) -> None:
    if slug(words) == "capital":
        turn.emit(settlement_at(turn, place)[0], CapitalMoved(place))
        return
    kind, name = _kind_and_name(ADDED, words)
    if kind == "settlement":
        _grant_settlement(turn, turn.nation(turn.namesake(place) or place), name)
        return
    nation, _ = settlement_at(turn, place)
    if kind == "discovery":
        put_to_use(turn, nation, DISCOVERY.read(name, turn))
    elif kind == "noble":
        require_commoner(turn, nation, name)
        turn.emit(nation, Ennobled(name))
    else:
        require_untamed(turn, nation, nation.beasts if kind == "beast" else nation.lands, name)
        turn.emit(nation, BeastTamed(name) if kind == "beast" else LandTamed(name))


def remove(turn: Turn[Nation], place: str, words: str) -> None:
    nation, _ = settlement_at(turn, place)
    if slug(words) == "settlement":
        words += f" {turn.name(place)}"
    kind, typed = _kind_and_name(REMOVED, words)
    if kind == "settlement":
        owner, town = settlement_at(turn, PLACE.read(typed, turn))
        if owner is not nation:
            raise Refused(f"{turn.name(town.id)} is not a settlement of {turn.name(nation.id)}.")
        turn.emit(nation, SettlementDestroyed(town.id))
        after_losing(turn, nation, town)
    elif kind == "army":
        turn.emit(nation, ArmyDestroyed(army_called(turn, nation, typed).id))
    elif kind == "road":
        _cut_road(turn, place, PLACE.read(typed, turn))
    else:
        names = {
            "discovery": nation.discoveries,
            "beast": nation.beasts,
            "land": nation.lands,
            "noble": list(nation.purses),
        }.get(kind, [one.name for one in nation.producers if one.kind == kind])
        if (name := among(names, typed)) is None:
            what = f"producing {kind}" if kind in ("hero", "tool") else kind
            raise unknown(f"{what} of {turn.name(nation.id)}", typed, names)
        turn.emit(nation, Forfeited(kind, name))


def _grant_settlement(turn: Turn[Nation], nation: Nation, name: str) -> None:
    """It revives a nation that has fallen."""
    place = turn.christen(SETTLEMENT, name, nation.id)
    turn.emit(nation, SettlementFounded(place, 1))
    if not nation.capital:
        turn.emit(nation, CapitalMoved(place))


def _cut_road(turn: Turn[Nation], place: str, other: str) -> None:
    listed = [(n, road) for n in turn.nations() for road in n.roads if {*road} == {place, other}]
    if not listed:
        raise Refused(
            f"No road joins {turn.name(place)} and {turn.name(other)}. The sheet lists the roads."
        )
    for nation, road in listed:
        turn.emit(nation, RoadLost(road))
