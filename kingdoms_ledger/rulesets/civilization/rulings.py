"""What the DM's `rule --add` and `--remove` give and take: a kind, then a name."""

from typing import Literal

from ...core import PLACE, SETTLEMENT, Choice, Option, Refused, Turn, slug, unknown
from .armies import strengthen
from .combat import after_losing, give_up
from .court import require_commoner, require_new_helper
from .discoveries import DISCOVERY, put_to_use
from .events.armies import ArmyDestroyed, Recruited
from .events.land import BeastTamed, LandTamed, RoadLost, SettlementFounded
from .events.people import Ennobled, Forfeited, ProducerGained
from .events.war import CapitalMoved, SettlementDestroyed
from .land import require_untamed
from .numbers import army_called
from .roads import lay_road
from .ruled_states import switch
from .state import ARMY_KIND, Army, Bonus, Nation, among, settlement_at
from .tables import KEYABLE

KINDS = Choice(
    "kind", ("discovery", "beast", "land", "noble", "settlement", "hero", "tool", "army", "road")
)


def _kind_and_name(words: str) -> tuple[str, str]:
    first, _, name = words.partition(" ")
    kind = KINDS.match(first)
    if kind is None or not name.strip():
        raise Refused(
            f'Give a kind and then a name, such as "beast Horses". The kinds are '
            f"{', '.join(KINDS.names)}. For anything else, grant the RP and give the order.",
            kind="incomplete",
        )
    return kind, name.strip()


def add(turn: Turn[Nation], place: str, words: str) -> None:
    if switch(turn, place, words, on=True):
        return
    if slug(words) == "capital":
        turn.emit(settlement_at(turn, place)[0], CapitalMoved(place))
        return
    kind, name = _kind_and_name(words)
    if kind == "settlement":
        _grant_settlement(turn, turn.nation(turn.namesake(place) or place), name)
        return
    nation, _ = settlement_at(turn, place)
    if kind == "discovery":
        put_to_use(turn, nation, DISCOVERY.read(name, turn))
    elif kind == "army":
        turn.emit(nation, Recruited(turn.christen(ARMY_KIND, name, nation.id), place))
    elif kind == "road":
        lay_road(turn, place, PLACE.read(name, turn))
    elif kind in ("hero", "tool"):
        _grant_helper(turn, nation, "hero" if kind == "hero" else "tool", name)
    elif kind == "noble":
        require_commoner(turn, nation, name)
        turn.emit(nation, Ennobled(name))
    else:
        require_untamed(turn, nation, nation.beasts if kind == "beast" else nation.lands, name)
        turn.emit(nation, BeastTamed(name) if kind == "beast" else LandTamed(name))


def remove(turn: Turn[Nation], place: str, words: str) -> None:
    if switch(turn, place, words, on=False):
        return
    nation, _ = settlement_at(turn, place)
    if slug(words) == "settlement":
        words += f" {turn.name(place)}"
    kind, typed = _kind_and_name(words)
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
    elif post := _post_of(nation, kind, typed):
        give_up(turn, nation, *post)
    else:
        names = {
            "discovery": nation.discoveries,
            "beast": nation.beasts,
            "land": nation.lands,
            "noble": list(nation.purses),
        }.get(kind, [one.name for one in nation.producers if one.kind == kind])
        if (name := among(names, typed)) is None:
            raise unknown(f"{kind} of {turn.name(nation.id)}", typed, names)
        turn.emit(nation, Forfeited(kind, name))


def _grant_helper(
    turn: Turn[Nation], nation: Nation, kind: Literal["hero", "tool"], words: str
) -> None:
    name, comma, task = (part.strip() for part in words.rpartition(","))
    if not (comma and name):
        example = Option("add", f"{kind} NAME, nourish")
        raise Refused("Add the action that it makes, or its army: ", example, kind="incomplete")
    require_new_helper(turn, nation, name)
    if action := KEYABLE.match(task):
        turn.emit(nation, ProducerGained(kind, name, action))
    else:
        strengthen(turn, nation, army_called(turn, nation, task), Bonus(kind, name))


def _post_of(nation: Nation, kind: str, typed: str) -> tuple[Army, int] | None:
    """The army that a hero or a tool fights in, and which of its bonuses it is."""
    for army in nation.armies.values() if kind in ("hero", "tool") else ():
        for index, bonus in enumerate(army.bonuses):
            if (bonus.kind, slug(bonus.name)) == (kind, slug(typed)):
                return army, index
    return None


def _grant_settlement(turn: Turn[Nation], nation: Nation, name: str) -> None:
    """Give a nation a new settlement. This also brings back a nation that has fallen."""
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
