"""Tax, promotion and holidays."""

from collections.abc import Iterator
from typing import Annotated

from ...core import (
    UNDO,
    Arg,
    Cue,
    ForDM,
    Message,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
)
from .events.city import HolidayHeld, Promoted, TaxSet
from .house_rules import HOLIDAY_DICE, HOLIDAY_LASTS, TAX_LIMIT
from .month import enter_stage
from .naming import CityArg
from .scores import room_for, score
from .state import City
from .tables import HOLIDAY_COST, HOLIDAY_DIE, MOST, NEWCOMERS, PER_FAME
from .treasury import require_bp

_LONGEST_LIST = 50


def _tax_rates(view: View[City], city: str) -> list[str] | None:
    limit = view.rule(TAX_LIMIT)
    return [str(rate) for rate in range(-limit, limit + 1)] if limit <= _LONGEST_LIST else None


class Tax(Order):
    """Set the tax, from -5 to 5. Each point is +1 Economy and -1 Stability, until changed."""

    verb = "tax"
    example = "tax Khalharum 2"
    sentence = Sentence("set the tax to {rate}")
    permission = Permission("city")
    phrasing = (
        Phrasing(
            "tax",
            "~set, levy",
            "tax, taxation, tax rate",
            {"rate": Cue(before="to, at, of", fact="tax")},
            "rate, level, edict, point",
            verbless=True,
        ),
        Phrasing(
            "", "~end, no", "tax, taxation", {"rate": Cue(only=True, default="0")}, drastic=True
        ),
    )

    city: CityArg
    rate: Annotated[int, Arg(Whole(-MOST), offers=_tax_rates)]

    def carry_out(self, turn: Turn[City]) -> None:
        city, limit = enter_stage(turn, self.city, "edicts"), turn.rule(TAX_LIMIT)
        if abs(self.rate) > limit:
            raise Refused(
                f"{turn.name(city.id)} cannot set a tax of {self.rate:,}: it must be from {-limit} "
                f"to {limit}. ",
                ForDM("The house rule tax-limit widens that.", "The DM can allow a wider range."),
            )
        turn.emit(city, TaxSet(self.rate))


def drawn_by_one_bp(view: View[City], city: City) -> int:
    return NEWCOMERS * max(score(view, city, "fame") // PER_FAME, 0)


class Promote(Order):
    """Spend BP to draw people: 50 a BP for each full 10 Fame, as far as there is housing."""

    verb = "promote"
    example = "promote Khalharum 2"
    sentence = Sentence("spend {bp} BP to draw new people")
    permission = Permission("city")
    phrasing = Phrasing(
        "promote, advertise",
        "spend, put, invest, run, do, use, attract, draw, fund",
        "promotion, promoting, advertising, promo, marketing, publicity, immigrant, settler, "
        "newcomer",
        {"bp": Cue(after="bp, build point")},
        "city, people, campaign, edict, spend",
        verbless=True,
    )

    city: CityArg
    bp: Annotated[int, Arg(Whole(1), "BP")]

    def carry_out(self, turn: Turn[City]) -> None:
        city = enter_stage(turn, self.city, "edicts")
        require_bp(turn, city, self.bp, "pay for that promotion")
        fame, drawn = score(turn, city, "fame"), self.bp * drawn_by_one_bp(turn, city)
        settled = room_for(turn, city, drawn)
        turn.emit(city, Promoted(self.bp, fame, drawn, settled))
        if not drawn:
            turn.warn(f"Promotion needs Fame {PER_FAME}.", UNDO)
        elif settled < drawn:
            turn.warn(
                f"{drawn - settled:,} were turned away. Housing built first would have held them.",
                UNDO,
            )

    def cautions_for_player(self, view: View[City]) -> Iterator[Message]:
        city = view.nation(self.city)
        drawn = self.bp * drawn_by_one_bp(view, city)
        if not drawn:
            yield f"It would draw nobody, because promotion needs Fame {PER_FAME}."
        elif (room := room_for(view, city, drawn)) < drawn:
            yield f"The city has housing for {room:,} of the {drawn:,} people that it would draw."


class Holiday(Order):
    """Declare a holiday, for 2 BP.

    A d10 (CITY.holiday) adds to this month's Stability, and to the population as far as there is
    housing.
    """

    verb = "holiday"
    example = "holiday Khalharum"
    sentence = Sentence("declare a holiday")
    permission = Permission("city")
    phrasing = Phrasing(
        "",
        "~make, declare, hold, throw, call, proclaim, announce, celebrate, host, decree, give, "
        "run, be",
        "holiday, festival, feast, celebration, feast day, day off, festivities, carnival",
        extras="public, people, city, edict",
        verbless=True,
    )

    city: CityArg

    def carry_out(self, turn: Turn[City]) -> None:
        city = enter_stage(turn, self.city, "edicts")
        require_bp(turn, city, HOLIDAY_COST, "hold a holiday")
        faces = [turn.roll(city.id, "holiday", HOLIDAY_DIE) for _ in range(turn.rule(HOLIDAY_DICE))]
        stability, drawn = faces[0], faces[-1]
        settled = room_for(turn, city, drawn)
        turn.emit(
            city, HolidayHeld(HOLIDAY_COST, stability, drawn, settled, turn.rule(HOLIDAY_LASTS))
        )
