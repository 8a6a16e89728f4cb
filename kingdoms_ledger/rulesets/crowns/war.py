"""Battles, occupation and razing, and which battalions defend a settlement."""

from collections import Counter
from typing import Annotated

from ...core import (
    NATION,
    PLACE,
    UNDO,
    Arg,
    Cue,
    Flag,
    ForDM,
    Message,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    allies,
    call_for,
    listing,
    plural,
    warn_if_allied,
)
from .battalions import BATTALIONS, BattalionsOption, March, if_destroyed, pick, whereabouts
from .events.land import SettlementLost
from .events.war import Arrived, BattleEnded, Fought, RazingBegan, SettlementTaken
from .growth_and_losses import change_hands
from .house_rules import TRUCE_MONTHS
from .state import Battalion, Nation, Settlement, living, settlement_at

Fighter = tuple[Nation, Battalion]


def guards(view: View[Nation], owner: Nation, place: str, against: str = "") -> list[Fighter]:
    """The battalions that defend a place: its owner's first, and then each ally's.

    The attacker, `against`, defends nothing even if it is an ally. A player's view leaves out the
    allies' battalions, since a player may not know where they stand.
    """
    helping = view.dm and place in owner.settlements
    friends = [view.nation(ally) for ally in allies(view, owner.id)] if helping else []
    sides = (side for side in (owner, *friends) if side.id != against)
    return [(side, battalion) for side in sides for battalion in side.ready_at(place)]


def in_truce(view: View[Nation]) -> bool:
    return 1 <= view.month <= view.rule(TRUCE_MONTHS)


def _keep_truce(turn: Turn[Nation]) -> None:
    if in_truce(turn):
        raise Refused(
            f"The truce holds through month {turn.rule(TRUCE_MONTHS)}, "
            f"and it is month {turn.month}: no battle, occupation or razing. ",
            ForDM("The house rule truce-months sets it.", "The DM sets its length."),
        )


def _require_presence(turn: Turn[Nation], nation: Nation, place: str, verb: str) -> None:
    if not nation.ready_at(place):
        name, goal = turn.name(nation.id), turn.name(place)
        way: Message = "First: ", call_for(March(nation.id, place), turn.name)
        coming = [b.due for b in nation.by_number() if b.status == "marching" and b.at == place]
        if coming:
            way = f"Its first arrives in month {min(coming)}, and the order can wait until then."
        elif {battalion.status for battalion in nation.battalions.values()} == {"destroyed"}:
            way = "All its battalions are destroyed, until heal raises them again."
        raise Refused(f"{name} cannot {verb} {goal}: it has no battalion there. ", way)


class Battle(Order):
    """A nation's battalions at a place fight its owner's there.

    They fight one against one in order, the winner staying on, until one side has none. The
    battalions of the owner's allies there fight after its own.
    """

    verb = "battle"
    example = "battle Avalon Karrak"
    sentence = Sentence(
        "attack [the battalions of {against} at ]{place}"
        "[ with {battalions:battalion/battalions}][, at once{now}]"
    )
    permission = Permission("nation", dm_only=["now"], attacks="place")
    phrasing = Phrasing(
        "~attack, besiege, siege, lay siege",
        "take",
        "by storm, by force",
        {
            "place": Cue(before="at, in, on, outside, near, upon, from, of, besieging"),
            "against": Cue(
                before="against", after="~troops, battalion, invader, at, in", side="foreign"
            ),
            "battalions": BATTALIONS,
        },
        extras="~troops, battalion, garrison, defender, wall, gate, everything, enemy",
        drastic=True,
    )

    nation: Annotated[str, Arg(NATION)]
    place: Annotated[str, Arg(PLACE)]
    against: Annotated[str, Opt(NATION, "Fight this nation instead, as in a sally.")] = ""
    now: Annotated[bool, Flag("The DM's word that the attackers have arrived.")] = False
    battalions: BattalionsOption = ()

    def carry_out(self, turn: Turn[Nation]) -> None:
        _keep_truce(turn)
        nation, (owner, town) = living(turn, self.nation), settlement_at(turn, self.place)
        foe, place = turn.nation(self.against or owner.id), turn.name(town.id)
        if foe is nation:
            raise Refused(
                f"{turn.name(nation.id)} cannot fight itself. Name its foe with ",
                Option("against"),
                ".",
                kind="incomplete",
                facts={"verb": self.verb, "field": "against"},
            )

        def fault(battalion: Battalion) -> Message:
            if self.now or (battalion.status == "ready" and battalion.at == town.id):
                return if_destroyed(battalion)
            way = " (march it there", ForDM((", or add ", Option("now"))), ")"
            return if_destroyed(battalion) or (whereabouts(turn, battalion), way)

        attackers = pick(turn, nation, self.battalions, f"fight at {place}", fault)
        defenders = guards(turn, foe, town.id, nation.id)
        if not defenders:
            undefended = " It is undefended: occupy or raze it." if foe is owner else ""
            raise Refused(f"{turn.name(foe.id)} has no battalion at {place} to fight.{undefended}")
        if absent := tuple(b.id for b in attackers if b not in nation.ready_at(town.id)):
            turn.emit(nation, Arrived(absent, town.id))
        engaged = {foe.id: None}
        while attackers and defenders:
            engaged[defenders[0][0].id] = None
            _duel(turn, town, (nation, attackers[0]), defenders[0])
            attackers = [b for b in attackers if b.status == "ready"]
            defenders = [(side, b) for side, b in defenders if b.status == "ready"]
        winner = nation.id if attackers else foe.id if defenders else ""
        ended = BattleEnded(town.id, nation.id, foe.id, winner, tuple(engaged)[1:])
        turn.emit(nation, ended)
        for side in engaged:
            warn_if_allied(turn, nation.id, side)
            turn.emit(side, ended)
        if attackers and foe is owner:
            occupy, raze = (
                call_for(verb(nation.id, town.id), turn.name) for verb in (Occupy, Raze)
            )
            turn.advise(f"{place} is undefended", (occupy, ", or ", raze))

    def own_side(self, turn: Turn[Nation]) -> None:
        _keep_truce(turn)
        _require_presence(turn, living(turn, self.nation), self.place, "fight at")


def _duel(turn: Turn[Nation], field: Settlement, *sides: Fighter) -> None:
    # The stronger battalion wins. A tie goes to a side that has a settlement in this biome.
    ranks = [
        (
            nation.strength(battalion),
            any(t.biome == field.biome for t in nation.settlements.values()),
        )
        for nation, battalion in sides
    ]
    for (nation, battalion), (foe, _), own, theirs in zip(
        sides, sides[::-1], ranks, ranks[::-1], strict=True
    ):
        turn.emit(
            nation, Fought(battalion.id, own[0], foe.id, theirs[0], own > theirs, theirs > own)
        )


def razers(view: View[Nation], owner: Nation, town: Settlement) -> tuple[str, ...]:
    """The nations that began to raze a settlement, and still stand there unopposed."""
    present = (razer for razer in town.razed_by if view.nation(razer).ready_at(town.id))
    return tuple(razer for razer in present if not guards(view, owner, town.id, razer))


def clash(view: View[Nation], nation: Nation, owner: Nation) -> str:
    """A warning if two nations could each take a settlement from the other, or else ""."""
    reached = filter(owner.ready_at, nation.settlements)
    open_to = (place for place in reached if not guards(view, nation, place, owner.id))
    if not (places := listing(map(view.name, open_to))):
        return ""
    return (
        f"{view.name(owner.id)} stands unopposed at {places} too. Whichever conquest is recorded "
        "first may destroy the other's battalions, so rule on who is first."
    )


class _Conquest(Order):
    nation: Annotated[str, Arg(NATION)]
    place: Annotated[str, Arg(PLACE)]

    def own_side(self, turn: Turn[Nation]) -> None:
        _keep_truce(turn)
        _require_presence(turn, living(turn, self.nation), self.place, self.verb)

    def _sides(self, turn: Turn[Nation]) -> tuple[Nation, Nation, Settlement]:
        _keep_truce(turn)
        nation, (owner, town) = living(turn, self.nation), settlement_at(turn, self.place)
        name, place = turn.name(nation.id), turn.name(town.id)
        cannot = f"{name} cannot {self.verb} {place}"
        if nation is owner:
            raise Refused(f"{cannot}: it is its own.")
        _require_presence(turn, nation, town.id, self.verb)
        if counts := Counter(side.id for side, _ in guards(turn, owner, town.id, nation.id)):
            guard = listing(
                f"{turn.name(s)} has {plural(n, 'battalion')}" for s, n in counts.items()
            )
            battle = call_for(Battle(nation.id, town.id), turn.name)
            raise Refused(f"{cannot}: {guard} there. First: ", battle)
        warn_if_allied(turn, nation.id, owner.id)
        if warning := clash(turn, nation, owner):
            turn.warn(warning, UNDO)
        return nation, owner, town


class Occupy(_Conquest):
    """Take an undefended settlement whole. Its barracks' battalions pass over as destroyed."""

    verb = "occupy"
    example = "occupy Avalon Karrak"
    sentence = Sentence("occupy {place}")
    permission = Permission("nation", takes="place")
    phrasing = Phrasing(
        "occupy, seize, capture, annex, conquer, take over, take control, take possession",
        "take, claim, grab",
        cues={"place": Cue(tells=True)},
        extras="~troops, battalion, ~town",
        drastic=True,
    )

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, owner, town = self._sides(turn)
        change_hands(turn, owner, nation, SettlementTaken(town), SettlementLost(town.id, nation.id))


class Raze(_Conquest):
    """Start destroying an undefended settlement.

    It loses a category at each close, until one finds it defended or the razers gone.
    """

    verb = "raze"
    example = "raze Avalon Karrak"
    sentence = Sentence("start to raze {place}")
    permission = Permission("nation", takes="place")
    phrasing = Phrasing(
        "raze, burn, burn down, torch, sack, destroy, pillage, level, flatten, lay waste, set fire",
        "put",
        "torch, to the torch",
        extras="~troops, battalion, ~town, to the ground, to ash, to ashes",
        drastic=True,
    )

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, owner, town = self._sides(turn)
        if nation.id in town.razed_by:
            raise Refused(f"{turn.name(town.id)} is already being razed; it goes on at each close.")
        for side in (nation, owner):
            turn.emit(side, RazingBegan(town.id, nation.id))
