"""What tracked things do at each opening, and when their place is lost. None of it can refuse."""

from collections.abc import Iterable
from typing import Any

from ...basics.command_line import spell
from ...basics.errors import Refused
from ...basics.text import slug
from ...contract.ruleset import Facts
from ...contract.turn import Turn
from ...dice.keyed import SOURCED_DICE
from ...model.events import split_stream
from ...model.world import WORLD
from ...stock.amounts import gain_or_lose
from ...stock.moving import because
from ..homebrew.effects import bonus_store, cannot_pay, move_bonus, pay_and_yield
from ..ruling import add_by_ruling
from .events import NothingAdded, TrackedFinished, TrackedGave, TrackedMoved, TrackedRan
from .state import Tracked, Tracking, Whereabouts


def run_things(turn: Turn[Any], tracking: Tracking) -> None:
    """Run a nation's things oldest first, so one may pay with what an older one just made."""
    if not tracking.things or turn.ruleset.has_fallen(turn.nation(tracking.id)):
        return
    _follow_places(turn, tracking)
    things = list(tracking.things.values())
    open_names = {_dice_name(thing) for thing in things if not thing.terms.source.secret}
    for thing in things:
        terms, dice = thing.terms, _dice_name(thing)
        if terms.source.secret and dice in open_names:
            dice = f"secret-{dice}"  # hiding its dice must not hide the open thing's
        if terms.months or terms.upkeep or terms.yields:
            _run(turn, tracking, thing, dice)
    settle_bonuses(turn, tracking, tracking.things.values())


def _dice_name(thing: Tracked) -> str:
    return slug(thing.terms.name.replace(".", " "))


def _run(turn: Turn[Any], tracking: Tracking, thing: Tracked, dice: str) -> None:
    terms, place = thing.terms, thing.place
    lacked = cannot_pay(turn, place, terms.upkeep)
    left = 0 if lacked else (thing.months_left or 1) - 1
    turn.emit(tracking, TrackedRan(terms.source, terms.name, place, dice, left, lacked))
    if not lacked:
        pay_and_yield(turn, place, terms.name, terms, dice, SOURCED_DICE + "tracked")
    if thing.months_left == 0:
        _finish(turn, tracking, thing, dice)


def _finish(turn: Turn[Any], tracking: Tracking, thing: Tracked, dice: str) -> None:
    terms, place = thing.terms, thing.place
    take_back_bonuses(turn, tracking, thing)
    turn.emit(tracking, TrackedFinished(terms.source, terms.name, place, turn.month, terms.text))
    for what in terms.then_add:
        try:
            with turn.all_or_none(), turn.acting_for(terms.source), because(turn, terms.source):
                add_by_ruling(turn, place, what)
        except Refused as refusal:
            reason = spell(refusal.message)
            turn.emit(tracking, NothingAdded(terms.source, terms.name, place, what, reason))
    with because(turn, terms.source):
        for key, gain in terms.then_gain.items():
            of = SOURCED_DICE + "finished"
            gain_or_lose(turn, place, key, gain, f"{dice}.{key}", of, f"its {terms.name}")


def follow_settlements(turn: Turn[Any]) -> None:
    """When a settlement changes hands, its things go to the capital and take their bonuses."""
    if WORLD not in turn.emitted:
        return
    for nation in dict.fromkeys(filter(None, (split_stream(s)[1] for s in turn.emitted))):
        tracking = turn.state(Tracking, nation)
        if tracking.things:
            settle_bonuses(turn, tracking, _follow_places(turn, tracking))


def _follow_places(turn: Turn[Any], tracking: Tracking) -> list[Tracked]:
    """Move each thing whose place was lost, and return those."""
    where = Whereabouts(turn, tracking.id)
    moved = [thing for thing in tracking.things.values() if where(thing) != thing.place]
    if not turn.ruleset.has_fallen(turn.nation(tracking.id)):
        for thing in moved:
            turn.emit(tracking, TrackedMoved(thing.terms.source, thing.terms.name, where(thing)))
    return moved


def settle_bonuses(turn: Turn[Any], tracking: Tracking, things: Iterable[Tracked]) -> None:
    """Make each thing give its lasting bonus if it runs, and take that back if it has stalled."""
    givers = [thing for thing in things if thing.terms.gives]
    fallen = turn.ruleset.has_fallen(turn.nation(tracking.id))
    facts: Facts = turn.facts(tracking.id) if givers else {}
    for thing in givers:
        gives = {} if thing.lacked or fallen else thing.terms.gives
        due = {(bonus_store(facts, tracking.id, thing.place, q), q): n for q, n in gives.items()}
        _move_bonuses(turn, tracking, thing, due)


def take_back_bonuses(turn: Turn[Any], tracking: Tracking, thing: Tracked) -> None:
    _move_bonuses(turn, tracking, thing, {})


def _move_bonuses(
    turn: Turn[Any], tracking: Tracking, thing: Tracked, due: dict[tuple[str, str], int]
) -> None:
    terms = thing.terms
    given = {(store, q): n for store, each in thing.given.items() for q, n in each.items() if n}
    for store, quantity in given | due:
        was, wanted = given.get((store, quantity), 0), due.get((store, quantity), 0)
        if was == wanted:
            continue
        is_own, total = turn.holder(store) == tracking.id, 0
        if _stands(turn, store):
            # A settlement's new owner reads this, and has never heard of the thing.
            giver = f"its {terms.name}" if is_own else "its former owner"
            moved = move_bonus(turn, store, quantity, was, wanted, giver, terms.source)
            total = was + moved if is_own else 0
        if total != was:
            turn.emit(tracking, TrackedGave(terms.source, store, quantity, total))


def _stands(turn: Turn[Any], store: str) -> bool:
    nation = turn.nation(store)
    if turn.ruleset.has_fallen(nation):
        return False
    at_home = store in (nation.id, turn.ruleset.capital(turn, nation))
    return at_home or store in turn.ruleset.facts(turn, nation)
