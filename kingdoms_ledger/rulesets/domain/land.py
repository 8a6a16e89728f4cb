"""Founding a domain, in play or from a spreadsheet, moving its borders and staffing it."""

from typing import Annotated

from ...core import (
    MONEY,
    NAME,
    NATION,
    Adoption,
    Arg,
    Cue,
    Opt,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    Whole,
    call_for,
    money_text,
)
from .events.land import BorderMoved, DomainFounded, Staffed, hexes_text
from .events.money import TreasuryOpened
from .state import Domain, DomainFigures, risk
from .tables import ALIGNMENT, ALIGNMENTS, MOST_HEXES, MOST_SOLDIERS
from .treasury import Tax

HEXES = Whole(1, MOST_HEXES)


def move_border(turn: Turn[Domain], domain: Domain, hexes: int) -> None:
    if not 0 <= domain.hexes + hexes <= MOST_HEXES:
        moved = f"give up {-hexes:,}" if hexes < 0 else f"gain {hexes:,}"
        raise Refused(
            f"{turn.name(domain.id)} has {hexes_text(domain.hexes)}, so it cannot {moved}: a "
            f"domain holds from 0 to {MOST_HEXES:,}. Name fewer.",
            kind="limit",
            facts={"allowed": -domain.hexes if hexes < 0 else MOST_HEXES - domain.hexes},
        )
    turn.emit(domain, BorderMoved(hexes))


def _advise_cost(turn: Turn[Domain], domain: Domain) -> None:
    figures = DomainFigures(turn, domain)
    turn.advise(
        f"{turn.name(domain.id)} costs {money_text(figures.daily_cost)} a day. Its attack DC is "
        f"{figures.attack_dc}, which {risk(figures.attack_dc)}% of daily rolls reach."
    )


class Found(Order):
    """Found a domain.

    Its alignment sets the soldiers in each hex. It pays nothing at this month's close.
    """

    verb = "found"
    example = 'found Avalon --hexes 3 --alignment LG --treasury "20,000 gp"'
    sentence = Sentence(
        "found {nation}, with {hexes:hex/hexes}[, {keeps:keep/keeps}][, "
        "{landowners:landowner/landowners}][, {treasury} in its treasury][, "
        "of alignment {alignment}][, played by {player}]"
    )

    nation: Annotated[str, Arg(NAME, "NATION")]
    hexes: Annotated[int, Opt(HEXES, "Its land, in 6-mile hexes.")]
    alignment: Annotated[
        str, Opt(ALIGNMENT, "LG, NG, CG, LN, N, CN, LE, NE or CE. Default: N.")
    ] = "N"
    keeps: Annotated[int, Opt(Whole(0, MOST_HEXES), "Its keeps. Default: none.")] = 0
    landowners: Annotated[int, Opt(Whole(1), "Who share a tax at cost. Default: 1.")] = 1
    treasury: Annotated[int, Opt(MONEY, "Its money. Default: none.")] = 0
    player: Annotated[str, Opt(NAME, "Who plays it.")] = ""

    def carry_out(self, turn: Turn[Domain]) -> None:
        domain, soldiers = turn.found(self.nation), ALIGNMENTS[self.alignment].soldiers
        turn.emit(
            domain,
            DomainFounded(
                self.alignment, self.hexes, soldiers, self.keeps, self.landowners, self.player
            ),
        )
        if self.treasury:
            turn.emit(domain, TreasuryOpened(self.treasury))
        _advise_cost(turn, domain)
        turn.advise(
            "Next, have its landowners pay for that", call_for(Tax(domain.id, "cost"), turn.name)
        )


class Claim(Order):
    """Add hexes to a domain. Each brings its people, and its wages."""

    verb = "claim"
    example = "claim Avalon 2"
    sentence = Sentence("claim {hexes:more hex/more hexes}")
    permission = Permission("nation")
    phrasing = Phrasing(
        "claim, annex",
        "~make, expand, grow, extend, settle, seize, push, clear, acquire, occupy, survey, "
        "mark out, stake out, push out",
        "hex, land, territory",
        {"hexes": Cue(after="hex")},
        "domain, border, realm, north, south, east, west",
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    hexes: Annotated[int, Arg(HEXES, "HEXES")]

    def carry_out(self, turn: Turn[Domain]) -> None:
        move_border(turn, turn.nation(self.nation), self.hexes)
        _advise_cost(turn, turn.nation(self.nation))


class Cede(Order):
    """Give up hexes. A domain with none left keeps its money, keeps and property."""

    verb = "cede"
    example = "cede Avalon 1"
    sentence = Sentence("give up {hexes:hex/hexes}")
    permission = Permission("nation")
    phrasing = Phrasing(
        "cede, relinquish",
        "give up, abandon, drop, release, surrender, shed, lose, let go, shrink, give back, "
        "forfeit, hand back, "
        "get rid of, pull out of, withdraw from, ditch, unclaim, renounce",
        "hex, land, territory",
        {"hexes": Cue(after="hex")},
        "domain, border",
        drastic=True,
    )

    nation: Annotated[str, Arg(NATION)]
    hexes: Annotated[int, Arg(HEXES, "HEXES")]

    def carry_out(self, turn: Turn[Domain]) -> None:
        move_border(turn, turn.nation(self.nation), -self.hexes)
        _advise_cost(turn, turn.nation(self.nation))


class Staff(Order):
    """Set the soldiers in each hex, whatever the alignment.

    20 is safest. Fewer invite monsters, and more breed unrest.
    """

    verb = "staff"
    example = "staff Avalon 18"
    sentence = Sentence("keep {soldiers:soldier/soldiers} in each hex")
    permission = Permission("nation")
    phrasing = Phrasing(
        "staff, garrison",
        "~set, station, post, man, hire, recruit, maintain",
        "~troops, guard, garrison, staffing, patrol",
        {
            "soldiers": Cue(
                before="to, of, at", after="~troops, guard, per", fact="soldiers-per-hex"
            )
        },
        "per hex, a hex, each hex, every hex, level, count",
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    soldiers: Annotated[int, Arg(Whole(0, MOST_SOLDIERS), "SOLDIERS")]

    def carry_out(self, turn: Turn[Domain]) -> None:
        turn.emit(self.nation, Staffed(self.soldiers))
        _advise_cost(turn, turn.nation(self.nation))


ADOPTION = Adoption(
    derived=("population", "daily-cost-cp", "attack-dc"),
    sample={"buildings": "inn: The Green Man, keep"},
    unlisted=("days-left", "days-traded"),
)
