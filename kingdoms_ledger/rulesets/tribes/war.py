"""Battle: each side adds a die to its fighters, and the loser loses them."""

from typing import Annotated

from ...core import (
    NATION,
    PLACE,
    SETTLEMENT,
    Arg,
    Cue,
    ForDM,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
    plural,
    shortfall,
    warn_if_allied,
)
from .events.dealings import BattleSide, FightersLost, Fought
from .events.places import PlaceLost, TribeFell
from .house_rules import BATTLE_DIE, NOMAD_BONUS
from .state import Community, Tribe, place_at, tribe_of
from .tables import people_text

_DEFENDERS = (
    "How many stay to fight back.",
    ForDM("", " Suggest a number: the other tribe is asked to agree to it."),
)


def _others_places(view: View[Tribe], tribe: str) -> list[str]:
    places = (thing for thing in view.world.things if thing.startswith(f"{SETTLEMENT}:"))
    return [view.name(p) for p in places if view.holder(p) != tribe and view.name.can_name(p)]


def lose_place(turn: Turn[Tribe], tribe: Tribe, place: str, fate: str) -> None:
    turn.emit(tribe, PlaceLost(place, fate))
    if not tribe.communities:
        turn.emit(tribe, TribeFell())


def _side(turn: Turn[Tribe], tribe: Tribe, fighters: int, defences: int = 0) -> BattleSide:
    sides = turn.rule(BATTLE_DIE)
    bonuses = {
        "die": sides and turn.roll(tribe.id, "battle", sides),
        "nomads": tribe.nomadic * turn.rule(NOMAD_BONUS),
        "defences": defences,
    }
    working = [plural(fighters, "fighter"), *(f"{why} {n}" for why, n in bonuses.items() if n)]
    return BattleSide(tribe.id, fighters, " + ".join(working), fighters + sum(bonuses.values()))


def _lose_fighters(turn: Turn[Tribe], tribe: Tribe, homes: list[Community], count: int) -> None:
    """Share a battle's losses among the homes that the fighters came from.

    The largest home loses people first. None loses its last person while another can spare one.
    """
    losses = dict.fromkeys((home.id for home in homes), 0)
    # Between homes of one size the newest loses first, so the oldest is the last to empty.
    by_size = sorted(homes, key=lambda home: home.people)[::-1]
    for givers, kept in ((by_size, 1), (homes[::-1], 0)):
        for home in givers:
            taken = min(count, home.people - losses[home.id] - kept)
            losses[home.id] += taken
            count -= taken
    for home in homes:
        if losses[home.id]:
            turn.emit(tribe, FightersLost(home.id, losses[home.id]))
        if home.people:
            continue
        if tribe.nomadic:
            turn.emit(tribe, TribeFell())
        else:
            lose_place(turn, tribe, home.id, "left empty, and falls to ruin")


def _require_people(who: str, people: int, wanted: int, option: str) -> None:
    if wanted > people:
        raise shortfall(
            who,
            {"population": wanted},
            {"population": people},
            f"{who} has {people_text(people)}, so it cannot field {wanted:,} {option}. Give ",
            Option(option, people),
            " or fewer.",
        )


class Battle(Order):
    """Attack another tribe's settlement or camp (no action).

    Each side adds a d20 (purpose battle) to its fighters, and nomads 1 more. The loser loses its
    fighters, and a beaten camp is destroyed. A tie changes nothing.
    """

    verb = "battle"
    example = "battle Skyriders Ashford --fighters 3 --defenders 2"
    sentence = Sentence(
        "attack {place} with {fighters:fighter/fighters}, "
        "against {defenders:defender/defenders}[, whose defences add {defences}]"
    )
    # The defenders decide how many stay to fight, so the order needs their consent.
    permission = Permission("tribe", dm_only=["defences"], consent=["place"], takes="place")
    phrasing = Phrasing(
        "~attack",
        "send",
        "raiding party, war party, raider, warrior, fighter",
        {
            "place": Cue(before="on, at, against, to"),
            "fighters": Cue(
                before="with, send",
                after="fighter, warrior, rider, men, people, raider, hunter, spear, of us, "
                "attacker, brave",
            ),
            "defenders": Cue(
                before="against, their, against their, they have, they defend with",
                after="defender, defending, defend, will defend, to defend, of them, of theirs",
            ),
        },
        "camp, village, they have, say, said, has, have, got",
        drastic=True,
    )

    tribe: Annotated[str, Arg(NATION, "TRIBE")]
    place: Annotated[str, Arg(PLACE, offers=_others_places)]
    fighters: Annotated[int, Opt(Whole(1), "How many attack.")]
    defenders: Annotated[int, Opt(Whole(0), _DEFENDERS)]
    defences: Annotated[int, Opt(Whole(0, 1000), "A bonus that the DM allows the defenders.")] = 0

    def carry_out(self, turn: Turn[Tribe]) -> None:
        tribe = tribe_of(turn, self.tribe)
        foe, place = place_at(turn, self.place)
        name, home = turn.name(tribe.id), foe.community_of(place.id)
        if foe is tribe:
            raise Refused(f"{turn.name(place.id)} is {name}'s own. Name another tribe's place.")
        _require_people(name, tribe.population(), self.fighters, "fighters")
        _require_people(turn.name(home.id), home.people, self.defenders, "defenders")
        warn_if_allied(turn, tribe.id, foe.id)
        attack = _side(turn, tribe, self.fighters)
        defence = _side(turn, foe, self.defenders, self.defences)
        for side in (tribe, foe):
            turn.emit(side, Fought(place.id, attack, defence))
        if attack.total < defence.total:
            _lose_fighters(turn, tribe, list(tribe.communities.values()), self.fighters)
        elif attack.total > defence.total:
            if place.camp:
                lose_place(turn, foe, place.id, "overrun, and the camp destroyed")
            _lose_fighters(turn, foe, [home], self.defenders)

    def own_side(self, turn: Turn[Tribe]) -> None:
        people = tribe_of(turn, self.tribe).population()
        _require_people(turn.name(self.tribe), people, self.fighters, "fighters")
