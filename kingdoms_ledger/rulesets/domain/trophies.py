"""A slain creature gives one trophy, to sell or to craft with."""

import re
from fractions import Fraction
from typing import Annotated, Any

from ...core import (
    MONEY,
    NAME,
    NATION,
    Arg,
    Cue,
    Opt,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    Value,
    View,
    money_text,
    normalise,
    unknown,
)
from .dragons import be_rid_of
from .events.creatures import Crafted, TrophySold, TrophyTaken
from .state import Domain, Remains
from .tables import CHEAPEST_CRAFT, TROPHY_PER_CR, divide
from .treasury import PRICE, require_money


class _Rating(Value[str]):
    metavar = "CR"

    def read(self, text: str, view: View[Any]) -> str:
        # Normalising spells ¼ as 1, a fraction slash, 4.
        typed = normalise(text).replace("⁄", "/")
        if not re.fullmatch(r"[0-9]{1,3}|0?\.[0-9]{1,3}|1/[1-9][0-9]?", typed):
            raise Refused("A CR is a whole number from 0 to 999, or a fraction such as 1/4.")
        return str(Fraction(typed))


def _trophy_of(turn: Turn[Domain], domain: Domain, name: str) -> Remains:
    if trophy := domain.trophies.get(normalise(name)):
        return trophy
    held = (trophy.name for trophy in domain.trophies.values())
    raise unknown(f"trophy in {turn.name(domain.id)}'s keeping", name, held)


class Trophy(Order):
    """Take a trophy from a slain creature. It is worth 100 gp for each point of CR.

    NAME is the creature's, and each gives one only. A dragon of that name is dead.
    """

    verb = "trophy"
    example = 'trophy Avalon "the Fen Hydra" --cr 8'
    sentence = Sentence("give {nation} a trophy from {name}, of challenge rating {cr}")

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]
    cr: Annotated[str, Opt(_Rating(), "Its challenge rating, such as 8 or 1/4.")]

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, key, cr = turn.nation(self.nation), normalise(self.name), Fraction(self.cr)
        if taker := next((other for other in turn.nations() if key in other.creatures), None):
            raise Refused(
                f"{turn.name(taker.id)} already took a trophy from {self.name}, and a creature "
                "gives only one. If this is another creature, give it a name of its own."
            )
        # A dragon asleep in another domain is a secret, so a creature of its name is another one.
        awake = (d for d in turn.nations() if key in d.dragons and d.dragons[key].awake)
        if home := domain if key in domain.dragons else next(awake, None):
            be_rid_of(turn, home, home.dragons[key])
        worth = divide(TROPHY_PER_CR * cr.numerator, cr.denominator)
        turn.emit(domain, TrophyTaken(Remains(self.name, self.cr, worth)))


def _own_trophies(view: View[Domain], nation: str) -> dict[str, str]:
    return {each.name: money_text(each.worth) for each in view.nation(nation).trophies.values()}


class SellTrophy(Order):
    """Sell a trophy for what it is worth."""

    verb = "sell-trophy"
    example = 'sell-trophy Avalon "the Fen Hydra"'
    sentence = Sentence("sell the trophy of {name}[ for {price}]")
    permission = Permission("nation", dm_only=["price"])
    phrasing = Phrasing(
        "sell trophy",
        "sell, sell off, cash in, auction, auction off, pawn, flog, offload, part with, get rid "
        "of, "
        "find a buyer for, put up",
        "trophy",
        {"name": Cue(fact="trophy", tells=True)},
        "head, hide, skull, pelt, horn, for auction, for sale",
    )

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME, offers=_own_trophies)]
    price: Annotated[int | None, Opt(MONEY, "Another price, if the DM agrees one.")] = None

    def carry_out(self, turn: Turn[Domain]) -> None:
        trophy = _trophy_of(turn, turn.nation(self.nation), self.name)
        price = trophy.worth if self.price is None else self.price
        turn.emit(self.nation, TrophySold(trophy.name, price))


class Craft(Order):
    """Make an item from a trophy.

    The trophy is used up, and its worth comes off the price, down to 10 gp.
    """

    verb = "craft"
    example = 'craft Avalon "Hydra-hide shield" --cost "1,000 gp" --trophy "the Fen Hydra"'
    sentence = Sentence("craft {item}, worth {cost}, for {nation} from the trophy of {trophy}")

    nation: Annotated[str, Arg(NATION)]
    item: Annotated[str, Arg(NAME, "ITEM")]
    cost: Annotated[int, Opt(PRICE, "The item's full price.")]
    trophy: Annotated[str, Opt(NAME, "The trophy that it uses up.")]

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain = turn.nation(self.nation)
        trophy = _trophy_of(turn, domain, self.trophy)
        # A trophy never raises the price of something that was cheaper than the floor.
        price = max(self.cost - trophy.worth, min(self.cost, CHEAPEST_CRAFT))
        require_money(turn, domain, price, f"craft {self.item}")
        turn.emit(domain, Crafted(self.item, self.cost, trophy, price))
