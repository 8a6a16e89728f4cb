"""What lies ahead for a nation: what it stands to lose, and what next month brings."""

from collections.abc import Iterator

from ...core import Call, Concern, View, allies, call_for, listing
from .discoveries import Teach
from .house_rules import FIRST_POINTS, MONTHLY_POINTS
from .land import Fortify, Nourish
from .points import Action, income, will_lapse
from .state import Nation, ground
from .tables import TOP_FORTIFICATION


def concerns(view: View[Nation], nation: Nation) -> Iterator[Concern]:
    if not nation.settlements:
        return
    name = view.name(nation.id)
    if will_lapse(view, nation):
        yield from _unspent(view, nation)
    for discovery in nation.told_of:
        yield Concern(
            f"{name} has been told of {discovery}, and can use it for 1 RP.",
            _if_paid(view, nation, Teach(nation.id, discovery)),
            choice=True,
        )
    # A march may have been secret, so only the DM hears who is at the gates.
    if view.dm:
        yield from _at_the_gates(view, nation)


def _unspent(view: View[Nation], nation: Nation) -> Iterator[Concern]:
    name, nourish = view.name(nation.id), call_for(Nourish(nation.capital), view.name)
    weakest = min(nation.settlements.values(), key=lambda town: town.fortification)
    # The other actions take a name or a target, which only the player can choose.
    uses = {"nourish": nourish}
    if weakest.fortification < TOP_FORTIFICATION:
        uses["fortify"] = call_for(Fortify(weakest.id), view.name)
    lapse = "which will lapse at the close"
    if nation.free:
        yield Concern(f"{name} has {nation.free:,} RP unspent, {lapse}.", nourish, choice=True)
    for action, points in nation.keyed.items():
        if points:
            order = uses.get(action, "")
            yield Concern(
                f"{name} has {points:,} RP keyed to {action}, {lapse}.", order, choice=True
            )
    for noble, purse in nation.purses.items():
        if purse:
            order = call_for(Nourish(nation.capital, noble=noble), view.name)
            yield Concern(f"{noble} has {purse:,} RP unspent, {lapse}.", order, choice=True)


def _at_the_gates(view: View[Nation], nation: Nation) -> Iterator[Concern]:
    friends = [nation.id, *allies(view, nation.id)]
    foreign = [
        a for other in view.nations() if other.id not in friends for a in other.armies.values()
    ]
    for town in nation.settlements.values():
        armies = [view.name(army.id) for army in foreign if army.stands_at(town.id)]
        guarded = any(view.nation(friend).garrison(town) for friend in friends)
        if armies and town.population == 1 and not guarded:
            name = view.name(town.id)
            yield Concern(
                f"{name} has population 1 and no garrison, so {listing(armies, 'or')} can take it.",
                _if_paid(view, nation, Nourish(town.id)),
            )


def _if_paid(view: View[Nation], nation: Nation, order: Action) -> Call | str:
    """A 1-RP order to suggest, or "" if the nation has no point to pay for it."""
    return call_for(order, view.name) if nation.free or nation.keyed.get(order.verb) else ""


def forewarnings(view: View[Nation], nation: Nation) -> Iterator[str]:
    is_first = nation.had_income and view.month == view.founded(nation.id) + 1
    changes = view.rule(FIRST_POINTS) != view.rule(MONTHLY_POINTS)
    if is_first and changes and not view.is_paused(nation.id):
        yield f"The first month's income is over: from now on it is {income(view, nation):,} RP."
    for army in nation.armies.values():
        if 0 < army.due <= view.month + 1:
            yield f"The army {view.name(army.id)} will reach {ground(view, army)}."
