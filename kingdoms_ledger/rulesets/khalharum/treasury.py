"""The treasury: paying from it, donations, loans, repayment, and moving a mark."""

import re
from typing import Annotated

from ...core import (
    COPPER,
    NAME,
    Arg,
    Choice,
    Cue,
    Goods,
    Opt,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    View,
    Whole,
    call_for,
    money_text,
    shortfall,
)
from .events.money import Borrowed, Donated, MarkMoved, Repaid, marks_after
from .house_rules import GP_PER_BP, LOAN_INTEREST, REPAY_ORDER
from .naming import TARGET, CityArg, Target, asset_in, label, labels
from .scores import stats
from .state import Asset, City, Mark

BP = Choice("currency", ("bp",), {"build points": "bp", "resources": "bp"})


def require_bp(view: View[City], city: City, bp: int, to: str) -> None:
    if city.bp < bp:
        name, loan = view.name(city.id), call_for(Borrow(city.id, bp - city.bp), view.name)
        raise shortfall(
            name,
            {"bp": bp},
            {"bp": city.bp},
            f"{name} cannot {to}: it needs {bp:,} BP and has {city.bp:,}. It can wait for income, "
            "take a donation, or: ",
            loan,
        )


class _Funds(Goods):
    metavar = "FUNDS"

    def kind(self, word: str, view: View[City]) -> str:
        if kind := word if word == COPPER else BP.match(word):
            return kind
        raise Refused('A donation is in coins or BP, such as "1,000 gp" or "2 BP".')

    def read(self, text: str, view: View[City]) -> dict[str, int]:
        if re.fullmatch(r"[\d,]{1,15}", text):
            raise Refused(
                f'Is that gold or build points? Write "{text} gp" or "{text} BP".',
                kind="incomplete",
            )
        return super().read(text, view)


class Donate(Order):
    """Add personal funds to the treasury, at 500 gp a BP. Give coins, or say "2 BP" instead."""

    verb = "donate"
    example = 'donate Khalharum "1,000 gp" --from Ilsa'
    sentence = Sentence("add a donation of {funds}[ from {from_}] to the treasury of {city}")

    city: CityArg
    funds: Annotated[dict[str, int], Arg(_Funds())]
    from_: Annotated[str, Opt(NAME, "Who gives it.")] = ""

    def carry_out(self, turn: Turn[City]) -> None:
        price = turn.rule(GP_PER_BP) * 100
        bp, change = divmod(self.funds.get(COPPER, 0) + self.funds.get("bp", 0) * price, price)
        if not bp:
            raise Refused(f"One BP takes {money_text(price)}, and that is {money_text(change)}.")
        turn.emit(self.city, Donated(bp, bp * price, self.from_))
        if change:
            turn.warn(f"The other {money_text(change)} makes no whole BP, so the giver keeps it.")


class Borrow(Order):
    """Take a loan. Loans grow by 10%, rounded up, at each opening."""

    verb = "borrow"
    example = "borrow Khalharum 10"
    sentence = Sentence("borrow {bp} BP")
    permission = Permission("city")
    phrasing = Phrasing(
        "borrow",
        "take, take out, get, need, want, request, raise, like, take on, secure",
        "loan",
        {"bp": Cue(after="bp, build point")},
        "bank, moneylender, lender",
        verbless=True,
    )

    city: CityArg
    bp: Annotated[int, Arg(Whole(1), "BP")]

    def carry_out(self, turn: Turn[City]) -> None:
        turn.emit(self.city, Borrowed(self.bp, turn.rule(LOAN_INTEREST)))


class Repay(Order):
    """Pay off marks, oldest first, then debt, then loans. With no amount, pay all it can."""

    verb = "repay"
    example = "repay Khalharum 5"
    sentence = Sentence("repay [{bp} BP|as much as possible] of what the city owes")
    permission = Permission("city")
    phrasing = Phrasing(
        "repay, pay back, pay off, pay down",
        "pay, clear, settle, put, return, reduce",
        "loan, debt, mark, what we owe, what i owe",
        {"bp": Cue(after="bp, build point")},
        "bank, moneylender, lender, everything, in full, as much as we can, as much as possible",
    )

    city: CityArg
    bp: Annotated[int | None, Arg(Whole(1), "BP")] = None

    def carry_out(self, turn: Turn[City]) -> None:
        city, name = turn.nation(self.city), turn.name(self.city)
        owing = city.owing()
        if not (owed := sum(owing.values())):
            raise Refused(f"{name} owes nothing: it has no marks, debt or loans.")
        left = self.bp or max(min(owed, city.bp), 1)
        if left > owed:
            raise Refused(f"{name} owes {owed:,} BP, not {left:,}. Repay that much or less.")
        require_bp(turn, city, left, "repay that")
        paid = {}
        for what in turn.rule(REPAY_ORDER).split(","):
            paid[what] = min(owing[what], left)
            left -= paid[what]
        still = {mark.asset for mark in marks_after(city.marks, paid["marks"])}
        cleared = dict.fromkeys(mark.asset for mark in city.marks if mark.asset not in still)
        turn.emit(city, Repaid(paid["marks"], paid["debt"], paid["loans"], tuple(cleared)))


class MoveMark(Order):
    """Choose what goes without: move the latest mark on one thing to others.

    Their upkeep must cover it. One that is marked already goes inactive.
    """

    verb = "move-mark"
    example = "move-mark Khalharum unit-1 granary"
    sentence = Sentence("move the latest mark in {city} from {thing} to {to}")
    by_player = False

    city: CityArg
    thing: Annotated[Target, Arg(TARGET, "FROM")]
    to: Annotated[tuple[Target, ...], Arg(TARGET, "TO", many=True)]

    def carry_out(self, turn: Turn[City]) -> None:
        city, name = turn.nation(self.city), turn.name(self.city)
        source = asset_in(turn, city, self.thing)
        positions = [index for index, mark in enumerate(city.marks) if mark.asset == source.id]
        if not positions:
            marked = labels(turn.name, (mark.asset for mark in city.marks)) or "nothing"
            raise Refused(f"{name}'s {label(turn.name, source.id)} has no mark. Marked: {marked}.")
        others = (asset_in(turn, city, target) for target in self.to)
        marks = tuple(dict.fromkeys(_mark_on(turn, city, other, source) for other in others))
        owed, covered = city.marks[positions[-1]].owed, sum(mark.owed for mark in marks)
        if covered < owed:
            raise Refused(
                f"That mark is for {owed:,} BP, and the upkeep of "
                f"{labels(turn.name, (mark.asset for mark in marks))} is {covered:,}. "
                "Name more things to share it."
            )
        turn.emit(city, MarkMoved(positions[-1], source.id, marks))


def _mark_on(view: View[City], city: City, asset: Asset, source: Asset) -> Mark:
    upkeep = stats(view, asset).upkeep
    if asset is source:
        fault = "the mark is on it now"
    elif not asset.works:
        fault = f"it is {city.status(asset)}"
    elif not upkeep:
        fault = "it has no upkeep"
    else:
        return Mark(asset.id, upkeep)
    raise Refused(
        f"{view.name(city.id)}'s {label(view.name, asset.id)} cannot take the mark: {fault}. "
        "Choose something else that works and has upkeep."
    )
