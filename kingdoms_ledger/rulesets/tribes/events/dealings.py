"""Trade, battle and the DM's word."""

from msgspec import Struct

from ....core import Event, Names, gain_text, trade_text
from ..state import Tribe
from ..tables import STOCKS, people_text, stock_text


class Traded(Event, tag="traded"):
    partner: str
    """The other tribe, or "" for a market's merchants."""
    gave: dict[str, int]
    got: dict[str, int]

    def apply(self, tribe: Tribe) -> None:
        tribe.add(self.gave, -1)
        tribe.add(self.got)

    def tell(self, name: Names) -> str:
        partner = self.partner and name(self.partner)
        return trade_text(name.nation, partner, self.gave, self.got, stock_text)


class BattleSide(Struct, frozen=True, forbid_unknown_fields=True):
    tribe: str
    fighters: int
    working: str
    total: int


class Fought(Event, tag="fought"):
    """A battle. Both tribes record the same event."""

    audience = "public"
    battle = True
    place: str
    attack: BattleSide
    defence: BattleSide

    def result(self) -> str:
        """Whether the attacker won, lost or tied."""
        lead = self.attack.total - self.defence.total
        return "won" if lead > 0 else "lost" if lead else "tied"

    def tell(self, name: Names) -> str:
        attack, defence = self.attack, self.defence
        end = {"won": "wins", "lost": "is beaten off", "tied": "draws"}[self.result()]
        return (
            f"{name(attack.tribe)} attacks {name(defence.tribe)} at {name(self.place)} and {end}: "
            f"{attack.working} = {attack.total}, against {defence.working} = {defence.total}."
        )

    def outcome(self) -> dict[str, str]:
        return {"outcome": self.result()}


class FightersLost(Event, tag="fighters-lost"):
    audience = "public"
    community: str
    lost: int

    def apply(self, tribe: Tribe) -> None:
        tribe.communities[self.community].people -= self.lost

    def tell(self, name: Names) -> str:
        return f"{name(self.community)} loses {people_text(self.lost)} in the battle."


class Ruled(Event, tag="ruled"):
    subject: str
    """The tribe, community or place that the number belongs to."""
    quantity: str
    amount: int

    def apply(self, tribe: Tribe) -> None:
        match self.quantity:
            case "actions":
                tribe.actions += self.amount
            case "population":
                tribe.communities[self.subject].people += self.amount
            case "food":
                tribe.communities[self.subject].extra_food += self.amount
            case "stored-food":
                tribe.communities[self.subject].stored_food += self.amount
            case "successes":
                tribe.places[self.subject].successes += self.amount
            case "capacity" | "production" | "wild-food":
                ruled = tribe.places[self.subject].ruled
                ruled[self.quantity] = ruled.get(self.quantity, 0) + self.amount
            case _:
                tribe.add({self.quantity: self.amount})

    def tell(self, name: Names) -> str:
        count = abs(self.amount)
        what = f"{count:,} {self.quantity.replace('-', ' ')}"
        if self.quantity in STOCKS:
            what = stock_text({self.quantity: count})
        what = {"1 actions": "1 action", "1 successes": "1 success"}.get(what, what)
        when = " for its next meal" if self.quantity == "food" else ""
        return gain_text(name(self.subject), self.amount, what + when)
