"""Making and ending a treaty, and handing a settlement over."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, NamedTuple

from ...basics import limits
from ...basics.errors import Refused
from ...basics.messages import UNDO, ForDM, Message, Option, joined
from ...contract.fields import Arg, Flag, Opt
from ...contract.orders import FollowOnOrder, Order, Permission
from ...contract.phrasing import Cue, Phrasing
from ...contract.sentence import Sentence
from ...contract.turn import Turn
from ...contract.values import NATION, PLACE, TEXT, Value, Whole
from ...contract.view import View
from ...model.names import SETTLEMENT, kind_of
from . import choices, goods
from .closing import end, lack_text, paying_place
from .events import Entered, Signed
from .state import Treaty, TreatySide, TreatyTerms, in_force

_GOODS = goods.AnyGoods()
_GIVE = ForDM("What the first place pays each time.", "What you pay each time.")
_GET = ForDM("What the first place gets each time.", "What you are paid each time.")


def _require_standing(view: View[Any], thing: str) -> None:
    if view.ruleset.has_fallen(view.nation(thing)):
        raise Refused(f"{view.name(view.holder(thing))} has fallen. Its history can still be read.")


class MakeTreaty(Order):
    """A standing agreement between two nations: payments, an alliance, or words alone.

    A payment falls due at a month's close, before upkeep. Both sides pay or neither does. A loan
    is a trade now and a treaty with --from 6 --times 1.
    """

    verb = "treaty"
    example = 'treaty Avalon Karrak --give "2 food" --get "1 metal" --times 6'
    sentence = Sentence(
        "offer {partner:you} [an alliance{ally}|a treaty][, "
        "giving {give} for {get}[ once{times=1}| every {every:month/months}| every month]|, "
        "giving {give}[ once{times=1}| every {every:month/months}| every month]|, "
        "asking for {get}[ once{times=1}| every {every:month/months}| every month]][, "
        "from {place:own}][, at {partner:own}][, in month {from_}{times=1}|, "
        "starting in month {from_}][, with no limit on its size{no_limits}]. "
        "[It ends with that payment{times=1}|It ends after {times:payment/payments}|"
        "It runs to the end of month {until}|It runs for good, until one side ends it][. "
        "Its terms are {terms}]"
    )
    permission = Permission("place", dm_only=["no_limits"], consent=["partner"])
    phrasing = (
        Phrasing(
            "",
            "~trade, ~receive, propose, make, sign, set up, start, establish, pledge, promise, do",
            "~monthly, every, treaty, tribute, subsidy, stipend, contract, quarterly, yearly",
            {
                "give": Cue(),
                "get": Cue(),
                "from_": Cue(
                    before="from month, starting month, starting in month, beginning month, "
                    "beginning in month, from turn, starting turn, in month, starting on month",
                    means={
                        "starting next month, from next month, beginning next month": "next month"
                    },
                ),
                "every": Cue(
                    before="every, each",
                    tells=True,
                    means={
                        "every other month, every other turn": "2",
                        "quarterly, every quarter, every season, each season": "3",
                        "yearly, every year, each year, a year, per year": "12",
                    },
                ),
                "times": Cue(
                    after="month, turn, moon, cycle, round, time, payment, instalment, installment",
                    means={"for a year, for one year": "12", "for half a year": "6"},
                    tells=True,
                ),
                "until": Cue(
                    before="until month, until turn, until, through month, to month, "
                    "until the end of month, ending month, ending in month"
                ),
                "ally": Cue(before="alliance, ally, allied"),
            },
            "~deal, month, turn, moon, cycle, for the next, forever, indefinitely, for good, "
            "from now on, until further notice, starting now, starting this month, no end date",
            verbless=True,
        ),
        Phrasing(
            "ally, ally ourselves, join forces, team up, unite, stand together",
            "~make, propose, offer, sign, seek, forge, enter, enter into, be, become, extend, "
            "request, ask, suggest, declare, swear, pledge, strike, invite, set up, formalise, "
            "join, are",
            "alliance, ally, allied, defence pact, defense pact, defensive pact, mutual defence, "
            "mutual defense",
            {
                "partner": Cue(before="to, with, and, between"),
                "give": Cue(),
                "get": Cue(),
                "ally": Cue(before="alliance", default=""),
                "until": Cue(before="until month, until turn, until, through month"),
            },
            "treaty, pact, formal, military, friendship, hand, people, nation",
            verbless=True,
        ),
        Phrasing(
            "",
            "~make, propose, offer, sign, seek, enter into, request, suggest",
            cues={
                "partner": Cue(before="to, with, and, between"),
                "give": Cue(),
                "get": Cue(),
                "terms": Cue(
                    means={
                        "non aggression, nonaggression": "non-aggression",
                        "peace": "peace",
                        "truce, ceasefire, cease fire": "truce",
                        "open borders": "open borders",
                    },
                    only=True,
                    tells=True,
                ),
                "until": Cue(before="until month, until turn, until, through month"),
            },
            extras="treaty, pact, agreement",
            verbless=True,
        ),
    )

    place: Annotated[str, Arg(PLACE, offers=choices.sides)]
    partner: Annotated[str, Arg(PLACE, offers=choices.sides)]
    give: Annotated[dict[str, int], Opt(_GOODS, _GIVE)] = {}
    get: Annotated[dict[str, int], Opt(_GOODS, _GET)] = {}
    from_: Annotated[
        int | None, Opt(Whole(), "The month of the first payment. Default: this one.")
    ] = None
    every: Annotated[int, Opt(Whole(1, limits.MONTHS), "Months between payments.")] = 1
    times: Annotated[int | None, Opt(Whole(1), "It ends once so many payments are made.")] = None
    until: Annotated[int | None, Opt(Whole(), "It ends at the close of this month.")] = None
    ally: Annotated[bool, Flag("Each side's forces defend the other's settlements.")] = False
    terms: Annotated[str, Opt(TEXT, "Anything else that was agreed, in words.")] = ""
    no_limits: Annotated[bool, Flag("Lift the game's limit on the size of a trade.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        if turn.holder(self.place) == turn.holder(self.partner):
            name = turn.name(turn.holder(self.place))
            raise Refused(f"{name} cannot make a treaty with itself. Name another nation.")
        self._check_clauses()
        self._check_months(turn.month)
        sides = _side(turn, self.place, self.give), _side(turn, self.partner, self.get)
        first = turn.month if self.from_ is None else self.from_
        terms = TreatyTerms(
            number=turn.serial("", "core.treaty", of="treaty"),
            source=turn.source,
            sides=sides,
            first=first if self.give or self.get else None,
            every=self.every,
            times=self.times,
            until=self.until,
            ally=self.ally,
            text=self.terms,
            limited=not self.no_limits,
        )
        turn.emit("", Entered(terms))
        for side in sides:
            turn.emit(side.nation, Signed(terms))
            # What is due this month is among the nation's concerns already.
            later = terms.limited and first > turn.month
            if later and (fault := goods.size_fault(turn, side.place, side.pays)):
                turn.warn(f"As things stand, each payment will be missed. {fault}", UNDO)

    def own_side(self, turn: Turn[Any]) -> None:
        self._check_clauses()
        self._check_months(turn.month)
        pays = goods.payable(turn, self.place, self.give)
        if fault := goods.size_fault(turn, self.place, pays):
            raise Refused(f"As things stand, each payment would be missed. {fault}")

    def cautions_for_player(self, view: View[Any]) -> Iterator[Message]:
        pays = goods.payable(view, self.place, self.give)
        has = {good: goods.held(view, self.place, good) for good in pays}
        if short := lack_text(view, self.place, pays, has):
            yield (
                f"{view.name(self.place)} could not pay today: it {short}. The first payment is "
                f"due at the close of month {self.from_ or view.month}."
            )

    def _check_clauses(self) -> None:
        if not (self.give or self.get or self.ally or self.terms):
            clauses = joined(map(Option, ("give", "get", "ally", "terms")), "or")
            raise Refused("That treaty has nothing in it. Add ", clauses, ".", kind="incomplete")
        if self.times and self.until is not None:
            raise Refused(
                "A treaty ends after ",
                Option("times"),
                " payments or with month ",
                Option("until"),
                ". Give one.",
                kind="ambiguous",
            )
        timed = self.from_ is not None or self.every != 1 or self.times
        if timed and not (self.give or self.get):
            raise Refused(
                joined(map(Option, ("from", "every", "times"))),
                " are for payments, and that treaty has none. It holds from today, and ",
                Option("until"),
                " gives it a last month.",
                facts={"lasting": True},
            )

    def _check_months(self, now: int) -> None:
        for option, month in (("from", self.from_), ("until", self.until)):
            if month is not None and month < now:
                raise Refused(
                    Option(option),
                    f": month {month} has passed, and it is month {now}. Give that month or "
                    "a later one.",
                    facts={"lasting": True},
                )
        if self.from_ is not None and self.until is not None and self.until < self.from_:
            raise Refused(
                f"That treaty would end with month {self.until}, before its first payment in "
                f"month {self.from_}. Give a later ",
                Option("until"),
                ".",
                facts={"lasting": True},
            )


def _side(view: View[Any], place: str, pays: dict[str, int]) -> TreatySide:
    _require_standing(view, place)
    nation = view.holder(place)
    if place not in (nation, paying_place(view, TreatySide(nation, place))):
        raise Refused(f"{view.name(place)} is no more. Name another of {view.name(nation)}'s.")
    pays = goods.payable(view, place, pays)
    return TreatySide(nation, place, pays, goods.words(view, place, pays))


class TreatyId(NamedTuple):
    """Names a treaty by its number and its entry, since a voided treaty's number is reused."""

    number: int
    entry: int

    def among(self, treaties: Iterable[Treaty]) -> Treaty | None:
        return next((t for t in treaties if (t.terms.number, t.terms.source.entry) == self), None)


class _Number(Value[TreatyId]):
    metavar = "TREATY"

    def read(self, text: str, view: View[Any]) -> TreatyId:
        number = Whole(1).read(text, view)
        for terms in (treaty.terms for treaty in in_force(view, view.name.reader)):
            if terms.number == number:
                return TreatyId(number, terms.source.entry)
        raise _not_in_force(view, number)

    def write(self, value: TreatyId | int, name: Callable[[str], str]) -> str:
        return str(value.number if isinstance(value, TreatyId) else value)

    def choices(self, view: View[Any]) -> list[str]:
        return [str(treaty.terms.number) for treaty in in_force(view, view.name.reader)]


def _not_in_force(view: View[Any], number: int) -> Refused:
    """A player gets this same refusal for another nation's treaty, so it gives none away."""
    who = f"{view.name(view.name.reader)} has" if view.name.reader else "There is"
    return Refused(
        f"{who} no treaty {number} in force. A nation's sheet lists its treaties.",
        kind="unknown",
        facts={"what": "treaty", "typed": str(number), "near": []},
    )


class _EitherSide(Permission):
    """Either side may end a treaty. One that owes a fixed number of payments needs consent."""

    def actors(self, order: Any, view: View[Any]) -> list[str]:
        treaty = order.treaty.among(in_force(view))
        return list(treaty.terms.nations) if treaty else []

    def consenting(self, order: Any, view: View[Any], sender: str) -> list[str]:
        if treaty := order.treaty.among(in_force(view, sender)):
            own, other = treaty.terms.seen_by(sender)
            if treaty.terms.times and own.pays:
                return [other.nation]
        return []


class EndTreaty(FollowOnOrder):
    """End a treaty at once. Both sides are told, and nothing more falls due."""

    verb = "end-treaty"
    example = "end-treaty 1"
    sentence = Sentence("end treaty {treaty}")
    permission = _EitherSide("")
    by_player = False  # it does not say which side gave it
    phrasing = Phrasing(
        "end treaty",
        "~end",
        "treaty, deal, alliance, pact, agreement, accord, arrangement, tribute, payment, paying, "
        "contract, ally, allied, sending, shipment, delivery, subsidy, ties, monthly",
        extras="~monthly, trade, supply, effective immediately",
        drastic=True,
    )

    treaty: Annotated[TreatyId, Arg(_Number(), offers=choices.own_treaties)]

    def source_entry(self, game: Callable[[], View[Any]]) -> int:
        return self.treaty.entry

    def carry_out(self, turn: Turn[Any]) -> None:
        treaty = self.treaty.among(in_force(turn))
        if treaty is None:
            raise _not_in_force(turn, self.treaty.number)
        end(turn, treaty, "order")


class HandOver(Order):
    """A settlement changes hands in peace, with its stock and buildings."""

    verb = "hand-over"
    example = "hand-over Tintagel Karrak"
    sentence = Sentence(
        "offer {nation:you} the settlement of {settlement}, with its stock and buildings"
    )
    permission = Permission("settlement", consent=["nation"])
    phrasing = Phrasing(
        "hand over, cede, surrender, relinquish, sign over, turn over, yield",
        "~give, give up, give back, return, hand back",
        cues={"settlement": Cue(tells=True), "nation": Cue(before="to")},
        extras="~town, control, ownership, keys",
        drastic=True,
    )

    settlement: Annotated[str, Arg(PLACE, "SETTLEMENT", offers=choices.settlements_to_give)]
    nation: Annotated[str, Arg(NATION)]

    def carry_out(self, turn: Turn[Any]) -> None:
        giver = turn.holder(self.settlement)
        _require_standing(turn, self.nation)
        self._check_giver(turn)
        turn.ruleset.cede_settlement(turn, self.settlement, self.nation)
        if turn.ruleset.has_fallen(turn.nation(giver)):
            turn.warn(f"That was {turn.name(giver)}'s last settlement, so it has fallen.", UNDO)

    def own_side(self, turn: Turn[Any]) -> None:
        self._check_giver(turn)
        try:
            with turn.all_or_none():
                turn.ruleset.cede_settlement(turn, self.settlement, self.nation)
        except Refused as refusal:
            # Any other refusal may be about the receiver, whose sheet the player does not know.
            if refusal.facts.get("lasting"):
                raise

    def cautions_for_player(self, view: View[Any]) -> Iterator[Message]:
        held = choices.settlements_to_give(view, view.holder(self.settlement))
        if held == [view.name(self.settlement)]:
            yield f"{held[0]} is your last settlement, so your nation would fall."

    def _check_giver(self, turn: Turn[Any]) -> None:
        giver, name = turn.holder(self.settlement), turn.name(self.settlement)
        _require_standing(turn, giver)
        if kind_of(self.settlement) != SETTLEMENT:
            text = f"{name} is a nation, and only a settlement can be handed over."
            raise Refused(text, facts={"lasting": True})
        if giver == self.nation:
            raise Refused(f"{name} is already {turn.name(giver)}'s. Name another nation.")
