"""The events of treaties.

Some go to the campaign's shared stream and keep the list of treaties. The others go to each side's
own stream, and tell that side's story.
"""

from typing import Literal

from ...basics.text import plural
from ...model.events import Event, FollowOn
from ...model.names import Names
from .state import Treaties, Treaty, TreatyTerms


class _Listing(Event):
    """A change to the list of treaties. Only the DM reads it, or else every nation would."""

    audience = "dm"


class Entered(_Listing, tag="treaty-entered"):
    terms: TreatyTerms

    def apply(self, treaties: Treaties) -> None:
        treaties.listed[self.terms.number] = Treaty(self.terms)


class FellDue(_Listing, tag="treaty-fell-due"):
    treaty: int
    paid: bool

    def apply(self, treaties: Treaties) -> None:
        if self.paid:
            treaties.listed[self.treaty].paid += 1
        else:
            treaties.listed[self.treaty].missed += 1


class StruckOff(_Listing, tag="treaty-struck-off"):
    treaty: int

    def apply(self, treaties: Treaties) -> None:
        del treaties.listed[self.treaty]


class Signed(Event, tag="treaty-signed"):
    prominence = "headline"

    terms: TreatyTerms

    def tell(self, name: Names) -> str:
        one, other = map(name, self.terms.nations)
        made = f"{one} and {other} make treaty {self.terms.number}."
        return " ".join([made, *clauses(self.terms, name), own_words(self.terms)]).strip()

    def outcome(self) -> dict[str, int]:
        return {"treaty": self.terms.number}


class Missed(FollowOn, tag="treaty-missed"):
    """A payment was missed. A side learns why only if the fault was its own."""

    prominence = "headline"

    treaty: int
    partner: str
    place: str = ""
    fault: str = ""
    """Why this side could not pay, worded to follow the place's name. Empty if it could."""

    def tell(self, name: Names) -> str:
        cause = f"{name(self.partner)} does not pay"
        if self.fault:
            cause = f"{name(self.place)} {self.fault}"
        return (
            f"A payment under treaty {self.treaty} with {name(self.partner)} is missed: {cause}. "
            "Nothing changes hands."
        )


Cause = Literal["order", "paid", "expired", "fall"]


class Ended(FollowOn, tag="treaty-ended"):
    prominence = "headline"

    treaty: int
    nations: tuple[str, str]
    cause: Cause
    fallen: str = ""

    def tell(self, name: Names) -> str:
        how = {
            "order": "is ended",
            "paid": "is paid in full, and ends",
            "expired": "has run its time, and ends",
            "fall": f"ends with the fall of {self.fallen and name(self.fallen)}",
        }
        one, other = map(name, self.nations)
        return f"Treaty {self.treaty} between {one} and {other} {how[self.cause]}."


def payment_text(terms: TreatyTerms, name: Names) -> str:
    """Describe a payment, as in "Camelot gives Karrak 2 coal for 1 metal"."""
    payer, payee = terms.sides if terms.sides[0].pays else terms.sides[::-1]
    for_what = f" for {payee.words}" if payee.pays else ""
    return f"{name(payer.place)} gives {name(payee.place)} {payer.words}{for_what}"


def schedule_text(terms: TreatyTerms) -> str:
    """Say when payments fall due, as in "every 3 months from month 2, 4 times"."""
    if terms.times == 1:
        return f"once, in month {terms.first}"
    period = "month" if terms.every == 1 else plural(terms.every, "month")
    times = f", {terms.times:,} times" if terms.times else ""
    return f"every {period} from month {terms.first}{times}"


def clauses(terms: TreatyTerms, name: Names) -> list[str]:
    """A sentence for each clause that the ledger enforces: payments, alliance and last month."""
    found = []
    if terms.first is not None:
        found.append(f"{payment_text(terms, name)}, {schedule_text(terms)}.")
    if terms.ally:
        found.append("They are allies.")
    if terms.until is not None:
        found.append(f"It ends with month {terms.until}.")
    return found


def own_words(terms: TreatyTerms) -> str:
    return f"Its terms: {terms.text}" if terms.text else ""
