"""The battle order: in the open, against a settlement, by siege, or to take what is left."""

from collections.abc import Iterator
from typing import Annotated, Any

from ...core import (
    NAME,
    NATION,
    SETTLEMENT,
    Arg,
    Choice,
    Cue,
    Flag,
    ForDM,
    Message,
    Opt,
    Option,
    Permission,
    Phrasing,
    Ref,
    Refused,
    Sentence,
    Turn,
    View,
    call_for,
    warn_if_allied,
)
from . import choices
from .armies import March, SiegeEngine
from .combat import Combatant, attack, conquer, defeat, defence, garrison, side, tell_both
from .events.armies import ArmyDestroyed
from .events.war import Attacked, PopulationLost, WallsBreached
from .house_rules import SIEGE_NEEDS_ROLL, TAKE_NEEDS_ROLL
from .points import NOBLE, PURSE, Action
from .state import (
    ARMY,
    ARMY_KIND,
    Army,
    Nation,
    Settlement,
    army_of,
    living,
    settlement_at,
    whereabouts,
)
from .tables import BASE_DEFENCE

_TARGET = Ref("army or settlement", ARMY_KIND, SETTLEMENT)
_LOSS = Choice("loss", ("population", "army"))
_FATE = Choice("fate", ("occupy", "destroy"))


class _ToAttack(Permission):
    """Who may order an attack. It counts as a claim on a settlement only if it would take it."""

    def taken(self, order: Any) -> str:
        return super().taken(order) if order.take else ""


class Battle(Action):
    """1 RP: attack an army or a settlement where the attacker stands.

    The d20 (purpose ARMY.attack) plus bonuses must beat the defence. A beaten army gives up a
    bonus, or is destroyed if it has none. A beaten settlement gives up 1 population. At
    population 1 its garrison fights as in the open, and with no garrison it can be taken. An
    ally's armies there count as garrison.
    """

    verb = "battle"
    example = "battle Lions Susa --dice Lions.attack=14"
    sentence = Sentence(
        "attack {target} with {army}[, using a siege engine{siege}][, to {take} it][, "
        "in aid of {ally}][. The defender is {defender}][. A beaten settlement loses {lose}]"
        "[. If beaten, the attacker gives up {attacker_gives}][. If beaten, "
        "the defender gives up {defender_gives}][. It is paid from the purse of {noble}]"
    )
    permission = _ToAttack(
        "army", dm_only=["lose", "defender", "defender_gives"], consent=["ally"], takes="target"
    )
    phrasing = Phrasing(
        "~attack, besiege, siege, lay siege, occupy, capture, conquer, seize, raze, destroy, sack",
        cues={
            "army": Cue(before="with, using"),
            "target": Cue(before="on, at, against, to, upon"),
            "siege": Cue(before="siege, besiege, siege engine, lay siege, catapult"),
            "take": Cue(
                means={
                    "occupy, capture, conquer, seize": "occupy",
                    "raze, destroy, burn, torch": "destroy",
                },
                only=True,
            ),
            "ally": Cue(before="in aid of, on behalf of, to aid, to help"),
            "noble": NOBLE,
        },
        extras="~troops, wall, to the ground, " + PURSE,
        drastic=True,
    )

    army: Annotated[str, Arg(ARMY, offers=choices.living_armies)]
    target: Annotated[str, Arg(_TARGET, "TARGET", offers=choices.targets)]
    siege: Annotated[bool, Flag("Use a siege engine to lower the fortification by 1.")] = False
    take: Annotated[str, Opt(_FATE, "Take a settlement of population 1 with no garrison.")] = ""
    lose: Annotated[str, Opt(_LOSS, "What a beaten settlement gives up. Default: population.")] = ""
    defender: Annotated[
        str,
        Opt(ARMY, "Which of a garrison fights (default: strongest) or is lost (weakest)."),
    ] = ""
    attacker_gives: Annotated[
        str, Opt(NAME, "The bonus that the attacker gives up if beaten.", offers=choices.bonuses)
    ] = ""
    defender_gives: Annotated[str, Opt(NAME, "The same for a defending army.")] = ""
    ally: Annotated[str, Opt(NATION, "Record it as aid to this nation.", flag="for")] = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, army = army_of(turn, self.army)
        foe = turn.nation(self.target)
        if foe is nation:
            raise Refused(
                f"{turn.name(army.id)} and {turn.name(self.target)} both belong to "
                f"{turn.name(nation.id)}, which cannot fight itself. Name another target."
            )
        attacker = side(turn, nation, army, foe, self.attacker_gives)
        if self.target.startswith(f"{ARMY_KIND}:"):
            self._attack_army(turn, attacker, army_of(turn, self.target)[1])
        else:
            self._attack_settlement(turn, attacker, settlement_at(turn, self.target)[1])

    def own_side(self, turn: Turn[Nation]) -> None:
        nation, army = army_of(turn, self.army)
        if self.target.startswith(f"{SETTLEMENT}:"):
            self._require_present(turn, army, self.target)
        self.pay(turn, nation)

    def cautions_for_player(self, view: View[Nation]) -> Iterator[Message]:
        # A player cannot see a foreign population or garrison, so they are told of both cases.
        if self.siege or not self.target.startswith(f"{SETTLEMENT}:"):
            return
        name, take = view.name(self.target), Option("take")
        if self.take:
            yield (
                f"This works only if {name} has population 1 and no garrison. Otherwise it costs "
                "nothing, and you need an attack without ",
                take,
                ". You may send both.",
            )
        else:
            yield (
                f"If {name} has population 1 and no garrison, this does nothing and costs nothing. "
                "You then need an attack with ",
                take,
                ", to occupy or destroy it. You may send both.",
            )

    def _attack_army(self, turn: Turn[Nation], attacker: Combatant, target: Army) -> None:
        if target.due:
            raise Refused(
                f"{turn.name(target.id)} is {whereabouts(turn, target)}, and out of reach."
            )
        self._require_present(turn, attacker.army, target.place, target.spot)
        town = attacker.foe.settlements.get(target.place)
        if town and town.population > 1:
            raise Refused(
                f"{turn.name(target.id)} is inside its own settlement, and is reached only through "
                "it: ",
                call_for(Battle(self.army, town.id), turn.name),
            )
        self._allow_only("a battle between armies", "defender_gives")
        self._duel(turn, attacker, target)

    def _attack_settlement(self, turn: Turn[Nation], attacker: Combatant, town: Settlement) -> None:
        self._require_present(turn, attacker.army, town.id)
        guard = garrison(turn, attacker.foe, town, attacker.nation)
        if self.siege:
            self._besiege(turn, attacker, town)
        elif self.take or (town.population == 1 and not guard):
            self._take(turn, attacker, town)
        elif town.population == 1:
            self._allow_only("a garrison's last stand", "defender", "defender_gives")
            champion = max(self._eligible(turn, town, guard), key=lambda a: len(a.bonuses))
            self._duel(turn, attacker, champion)
        else:
            self._assault(turn, attacker, town)

    def _duel(self, turn: Turn[Nation], attacker: Combatant, army: Army) -> None:
        attacker = attacker._replace(foe=turn.nation(army.id))  # the army may belong to an ally
        defender = side(turn, attacker.foe, army, attacker.nation, self.defender_gives)
        self._begin(turn, attacker, army.id)
        if attack(turn, attacker, {"base": BASE_DEFENCE, **defender.bonuses(turn)}):
            defeat(turn, defender)

    def _assault(self, turn: Turn[Nation], attacker: Combatant, town: Settlement) -> None:
        foe = attacker.foe
        loss: ArmyDestroyed | PopulationLost = PopulationLost(town.id, town.population - 1)
        if self.lose == "army":
            self._allow_only("an assault on a settlement", "lose", "defender")
            guard = self._eligible(turn, town, garrison(turn, foe, town, attacker.nation))
            loss = ArmyDestroyed(min(guard, key=lambda army: len(army.bonuses)).id)
        else:
            self._allow_only("an assault that costs the settlement population", "lose")
        self._begin(turn, attacker, town.id)
        if attack(turn, attacker, defence(turn, attacker, town)):
            tell_both(turn, attacker.nation, foe, loss)
            if isinstance(loss, ArmyDestroyed) and turn.holder(loss.army) != foe.id:
                turn.emit(turn.holder(loss.army), loss)

    def _besiege(self, turn: Turn[Nation], attacker: Combatant, town: Settlement) -> None:
        self._allow_only("a siege", "siege")
        if not attacker.army.count("siege engine"):
            mend = call_for(SiegeEngine(self.army), turn.name)
            raise Refused(f"{turn.name(self.army)} has no siege engine. First: ", mend)
        if not town.fortification:
            raise Refused(
                f"{turn.name(town.id)}'s fortification is 0. Attack without ", Option("siege"), "."
            )
        self._begin(turn, attacker, town.id)
        if not turn.rule(SIEGE_NEEDS_ROLL) or attack(turn, attacker, defence(turn, attacker, town)):
            breach = WallsBreached(town.id, town.fortification - 1)
            tell_both(turn, attacker.nation, attacker.foe, breach)

    def _take(self, turn: Turn[Nation], attacker: Combatant, town: Settlement) -> None:
        foe, name = attacker.foe, turn.name(town.id)
        guard = garrison(turn, foe, town, attacker.nation)
        if town.population > 1 or guard:
            raise Refused(
                f"{name} can be taken only at population 1 with no garrison. It has population "
                f"{town.population:,} and a garrison of {len(guard)}, so attack it without ",
                Option("take"),
                ".",
            )
        if not self.take:
            raise Refused(
                f"{name} has population 1 and no garrison, so it is there for the taking. Add ",
                Option("take", "occupy"),
                " or ",
                Option("take", "destroy"),
                ".",
                kind="incomplete",
                facts={"verb": self.verb, "field": "take"},
            )
        self._allow_only("taking a settlement", "take")
        self._begin(turn, attacker, town.id)
        if not turn.rule(TAKE_NEEDS_ROLL) or attack(turn, attacker, foe.defence(town)):
            conquer(turn, attacker.nation, foe, town, keep=self.take == "occupy")

    def _begin(self, turn: Turn[Nation], attacker: Combatant, target: str) -> None:
        nation, army, foe, _ = attacker
        if self.ally in (nation.id, foe.id):
            raise Refused(
                f"{turn.name(self.ally)} is a side in this battle. ",
                Option("for"),
                " names a third nation, which the attacker aids.",
            )
        aided = [living(turn, self.ally).id] if self.ally else []
        self.pay(turn, nation)
        warn_if_allied(turn, nation.id, foe.id)
        event = Attacked(nation.id, army.id, foe.id, target, army.place, army.spot, self.ally)
        for witness in dict.fromkeys((nation.id, foe.id, turn.holder(self.target), *aided)):
            turn.emit(witness, event)

    def _require_present(self, turn: Turn[Nation], army: Army, place: str, spot: str = "") -> None:
        if not army.stands_at(place, spot):
            name = turn.name(army.id)
            march = March(army.id, spot=spot) if spot else March(army.id, place)
            way = "It must arrive first." if army.due else ("First: ", call_for(march, turn.name))
            raise Refused(
                f"{name} is {whereabouts(turn, army)}, and can attack only where it stands. ", way
            )

    def _eligible(self, turn: Turn[Nation], town: Settlement, guard: list[Army]) -> list[Army]:
        """The armies that may defend: the one that the order names, or else the owner's own.

        An ally's armies are eligible only if the owner has none there.
        """
        if not guard:
            raise Refused(
                f"{turn.name(town.id)} has no garrison to lose.",
                ForDM((" Leave out ", Option("lose", "army"), ".")),
            )
        if eligible := [army for army in guard if self.defender in ("", army.id)]:
            return [
                army for army in eligible if turn.holder(army.id) == turn.holder(eligible[0].id)
            ]
        raise Refused(
            f"{turn.name(self.defender)} is not in {turn.name(town.id)}'s garrison. Choose from "
            f"{', '.join(turn.name(army.id) for army in guard)}."
        )

    def _allow_only(self, fight: str, *options: str) -> None:
        """Refuse any option that this kind of fight would ignore, as a likely mistake."""
        for option in ("siege", "take", "lose", "defender", "defender_gives"):
            if getattr(self, option) and option not in options:
                unused = Option(option.replace("_", "-"))
                raise Refused(unused, f" has no part in {fight}. Leave it out.")
