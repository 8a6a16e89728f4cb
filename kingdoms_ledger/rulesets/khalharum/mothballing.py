"""Shutting things, opening them again, and pulling them down."""

from collections.abc import Callable
from typing import Annotated

from ...core import (
    Arg,
    Cue,
    Message,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    call_for,
)
from .events.assets import AssetRemoved, Mothballed, Reactivated
from .month import enter_stage
from .naming import TARGET, CityArg, Target, asset_in, label, labels, target_of
from .scores import staff_fault, stats
from .state import Asset, City
from .tables import UNIT, WALL_UPGRADES
from .treasury import Repay


def _things(is_offered: Callable[[Asset], bool]) -> Callable[[View[City], str], list[str]]:
    """What a player's form lists: those of the city's buildings and units that pass a test."""

    def offers(view: View[City], city: str) -> list[str]:
        assets = filter(is_offered, view.nation(city).assets.values())
        return [label(view.name, asset.id) for asset in assets]

    return offers


_IN_USE = _things(lambda asset: not (asset.mothballed or asset.remaining))
_MOTHBALLED = _things(lambda asset: asset.mothballed)


class _OnAsset(Order):
    city: CityArg
    thing: Annotated[Target, Arg(TARGET, offers=_things(lambda asset: True))]

    def _find(self, turn: Turn[City]) -> tuple[City, Asset]:
        city = enter_stage(turn, self.city, "declarations")
        return city, asset_in(turn, city, self.thing)

    def _refuse_if(self, view: View[City], asset: Asset, fault: Message) -> None:
        if fault:
            what = label(view.name, asset.id)
            raise Refused(f"{view.name(self.city)} cannot {self.verb} its {what}: ", fault, ".")


def _garrison_fault(view: View[City], city: City, asset: Asset) -> Message:
    if asset.kind != "barracks" or not asset.works or city.spare_barracks() > 0:
        return ""
    disband = Demolish(city.id, target_of(city.of_kind(UNIT)[-1]))
    return "a unit needs it. First disband one: ", call_for(disband, view.name)


def _walls_fault(view: View[City], city: City, asset: Asset) -> str:
    upgrades = [upgrade.id for upgrade in city.of_kind(*WALL_UPGRADES)]
    standing = [walls for walls in city.of_kind("walls") if not walls.remaining]
    if upgrades and standing == [asset]:
        return f"they carry its {labels(view.name, upgrades)}. Demolish those first"
    return ""


class Mothball(_OnAsset):
    """Shut a building or stand a unit down. It keeps its blocks, and costs and gives nothing."""

    verb = "mothball"
    example = "mothball Khalharum granary"
    sentence = Sentence("mothball {thing}")
    permission = Permission("city")
    phrasing = Phrasing(
        "mothball, shut, shut down, close, close down, stand down, deactivate, shutter, board up",
        "suspend, pause, idle, disable, turn off, furlough",
        cues={"thing": Cue(tells=True)},
        extras="unit",
    )

    thing: Annotated[Target, Arg(TARGET, offers=_IN_USE)]

    def carry_out(self, turn: Turn[City]) -> None:
        city, asset = self._find(turn)
        unfinished = f"it has {asset.remaining:,} BP to go. To abandon it, demolish it"
        self._refuse_if(turn, asset, unfinished if asset.remaining else "")
        self._refuse_if(turn, asset, "it is mothballed already" if asset.mothballed else "")
        self._refuse_if(turn, asset, _garrison_fault(turn, city, asset))
        turn.emit(city, Mothballed(asset.id))


class Reactivate(_OnAsset):
    """Bring back something mothballed. It needs its workforce again."""

    verb = "reactivate"
    example = "reactivate Khalharum granary"
    sentence = Sentence("bring {thing} back into use")
    permission = Permission("city")
    phrasing = Phrasing(
        "reactivate, reopen, re open, unmothball, un mothball, re activate, recommission, "
        "open back up",
        "bring back, bring, take, get, put, restore, restart, resume, activate, revive, reinstate, "
        "recall, wake, turn on, enable",
        "out of mothballs, mothballed, back online, running, working",
        {"thing": Cue(tells=True)},
        "unit, service",
    )

    thing: Annotated[Target, Arg(TARGET, offers=_MOTHBALLED)]

    def carry_out(self, turn: Turn[City]) -> None:
        city, asset = self._find(turn)
        owed = f"It owes {city.owed_by(asset.id):,} BP: ", call_for(Repay(city.id), turn.name)
        if not asset.mothballed:
            fault = f"it is {city.status(asset)}, not mothballed"
            self._refuse_if(turn, asset, (fault, ". ", owed) if asset.inactive else fault)
        self._refuse_if(turn, asset, staff_fault(turn, city, stats(turn, asset).workforce))
        turn.emit(city, Reactivated(asset.id))
        if asset.inactive:
            turn.advise(("It is still inactive. ", owed))


class Demolish(_OnAsset):
    """Pull a building down, disband a unit or abandon a project, with no refund.

    Whatever it owes becomes the city's debt.
    """

    verb = "demolish"
    example = "demolish Khalharum housing-20"
    sentence = Sentence("get rid of {thing} for good")
    permission = Permission("city")
    phrasing = Phrasing(
        "~demolish, disband",
        "dismiss, dissolve",
        cues={"thing": Cue(tells=True)},
        extras="unit, project",
        drastic=True,
    )

    def carry_out(self, turn: Turn[City]) -> None:
        city, asset = self._find(turn)
        self._refuse_if(turn, asset, _garrison_fault(turn, city, asset))
        self._refuse_if(turn, asset, _walls_fault(turn, city, asset))
        how = "disbands" if asset.kind == UNIT else "abandons" if asset.remaining else "demolishes"
        turn.emit(city, AssetRemoved(asset.id, how, city.owed_by(asset.id)))
