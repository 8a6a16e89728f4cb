"""The campaign's events keep the list of treaties. Each side's own events tell it the story."""

from typing import Literal

from ...model.events import Event, FollowOn
from ...model.names import Names
from .state import Terms, Treaties, Treaty
from .wording import clauses, own_words


class _Listing(Event):
    """Every nation would read an event of the campaign's, so these are the DM's."""

    audience = "dm"


class Entered(_Listing, tag="treaty-entered"):
    terms: Terms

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


class SideFell(_Listing, tag="treaty-side-fell"):
    treaty: int
    nation: str

    def apply(self, treaties: Treaties) -> None:
        treaties.listed[self.treaty].fallen = self.nation


class StruckOff(_Listing, tag="treaty-struck-off"):
    treaty: int

    def apply(self, treaties: Treaties) -> None:
        del treaties.listed[self.treaty]


class Signed(Event, tag="treaty-signed"):
    prominence = "headline"

    terms: Terms

    def tell(self, name: Names) -> str:
        one, other = map(name, self.terms.nations)
        made = f"{one} and {other} make treaty {self.terms.number}."
        return " ".join([made, *clauses(self.terms, name), own_words(self.terms)]).strip()

    def outcome(self) -> dict[str, int]:
        return {"treaty": self.terms.number}


class Missed(FollowOn, tag="treaty-missed"):
    """A side is told of its own fault, and of the other's only that there was one."""

    prominence = "headline"

    treaty: int
    partner: str
    place: str = ""
    fault: str = ""
    """What is wrong at its own place, in words that follow the name."""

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
