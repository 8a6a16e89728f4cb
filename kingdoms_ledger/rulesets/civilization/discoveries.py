"""Discoveries: made, passed on by an emissary, and taught."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Any

from ...core import (
    NAME,
    NATION,
    UNDO,
    Arg,
    Call,
    Choice,
    Cue,
    ForCommandLine,
    ForDM,
    Opt,
    Option,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    Value,
    View,
    call_for,
    unknown,
)
from . import choices
from .events.people import Discovered, EmissarySent, Forfeited
from .house_rules import GIVER_KEEPS_BEAST, TEACH_NEEDS_TELLING
from .land import TameBeast
from .points import NOBLE, PURSE, Action
from .state import Nation, among, living
from .tables import DISCOVERIES


class _DiscoveryName(Value[str]):
    """The name of a discovery, which can be anything.

    A name from the rulebook's list is given the list's spelling, so that arms are recognised.
    """

    metavar = "DISCOVERY"
    _LISTED = Choice("discovery", DISCOVERIES, {"Mechanised Warfare": "Mechanized Warfare"})

    def read(self, text: str, view: View[Any]) -> str:
        return self._LISTED.match(text) or NAME.read(text, view)

    def choices(self, view: View[Any]) -> Iterable[str]:
        return DISCOVERIES


DISCOVERY = _DiscoveryName()


def _require_new(turn: Turn[Nation], nation: Nation, discovery: str) -> None:
    if used := among(nation.discoveries, discovery):
        raise Refused(
            f"{turn.name(nation.id)} already uses {used}. ",
            ForCommandLine(
                ('"', Call("rules", ["discoveries"]), '" suggests others.'),
                "The rules suggest others.",
            ),
        )


def put_to_use(turn: Turn[Nation], nation: Nation, discovery: str, taught: bool = False) -> None:
    _require_new(turn, nation, discovery)
    told = among(nation.told_of, discovery)
    turn.emit(nation, Discovered(told or discovery, taught))
    near = get_close_matches(discovery.title(), DISCOVERIES, n=1, cutoff=0.8)
    if near and not told and discovery not in DISCOVERIES:
        turn.warn(
            (
                f"{discovery} is recorded as a discovery of its own. If you meant {near[0]}, ",
                ForDM("take it back.", "order that instead."),
            ),
            UNDO,
        )


class Discover(Action):
    """3 RP: make a discovery, which is in use at once.

    "rules discoveries" suggests some, and any other is accepted.
    """

    verb = "discover"
    example = 'discover Ashur "Bronze Working"'
    sentence = Sentence("discover {discovery}[, paid from the purse of {noble}]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "~learn, develop",
        "~make",
        "discovery, technology, tech",
        {"discovery": Cue(tells=True), "noble": NOBLE},
        "secret of, mystery of, art of, craft of, way of, knowledge of, "
        "how to, how to make, how to work, how to use, " + PURSE,
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    discovery: Annotated[str, Arg(DISCOVERY)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        _require_new(turn, nation, self.discovery)
        self.pay(turn, nation)
        if among(nation.told_of, self.discovery):
            turn.warn("It had been told of this, so teach would have done the same for 1 RP.")
        put_to_use(turn, nation, self.discovery)


class Teach(Action):
    """1 RP: put to use a discovery that an emissary told of."""

    verb = "teach"
    example = "teach Elam Agriculture"
    sentence = Sentence("teach the people {discovery}[, paid from the purse of {noble}]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "teach, adopt, educate, put to use, put into use, implement",
        "learn, spread, use",
        cues={"discovery": Cue(fact="discovery", tells=True), "noble": NOBLE},
        extras="people, folk, citizen, everyone, discovery, knowledge, art of, " + PURSE,
    )

    nation: Annotated[str, Arg(NATION)]
    discovery: Annotated[str, Arg(DISCOVERY, offers=choices.discoveries_to_teach)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        _require_new(turn, nation, self.discovery)
        if turn.rule(TEACH_NEEDS_TELLING) and not among(nation.told_of, self.discovery):
            name = turn.name(nation.id)
            told = f" It has been told of: {', '.join(nation.told_of)}." if nation.told_of else ""
            raise Refused(
                f"No emissary has told {name} of {self.discovery}.{told} For 3 RP it can find out "
                "alone: ",
                call_for(Discover(nation.id, self.discovery), turn.name),
            )
        self.pay(turn, nation)
        put_to_use(turn, nation, self.discovery, taught=True)


def tamed_beast(turn: Turn[Nation], nation: Nation, typed: str) -> str:
    if beast := among(nation.beasts, typed):
        return beast
    name = turn.name(nation.id)
    missing = unknown(f"beast of {name}", typed, nation.beasts)
    tame = call_for(TameBeast(nation.id, typed), turn.name)
    raise Refused(missing.message, " To tame it: ", tame, wraps=missing)


class _ToVisit(Permission):
    """The other nation has to agree only if the emissary brings a discovery or a beast."""

    def consenting(self, order: Any, view: View[Any], sender: str) -> list[str]:
        return super().consenting(order, view, sender) if order.share or order.give else []


class Emissary(Action):
    """1 RP: send an emissary or a caravan to another nation.

    A shared discovery is known to the other at once, and in use once it is taught.
    """

    verb = "emissary"
    example = "emissary Ashur Elam --share Agriculture"
    sentence = Sentence(
        "send an emissary to {other:you}[, to tell of {share}][, "
        "with the beast {give} as a gift][, paid from the purse of {noble}]"
    )
    permission = _ToVisit("nation", consent=["other"])
    phrasing = (
        Phrasing(
            "",
            "~move, ~make, ~give",
            "emissary, envoy, ambassador, diplomat, caravan, delegation, embassy, messenger",
            {
                "other": Cue(before="to, with"),
                "share": Cue(fact="discovery", before="share, teach, of, about, with"),
                "give": Cue(fact="beast", before="give, gift, of, with"),
                "noble": NOBLE,
            },
            "share, sharing, teach, teaching, tell, give, gift, giving, bring, bringing, bearing, "
            "carrying, knowledge, secret of, trade, " + PURSE,
            verbless=True,
        ),
        Phrasing(
            "",
            "share, teach, tell, give, gift, send, show, offer",
            cues={
                "other": Cue(before="to, with"),
                "share": Cue(fact="discovery", tells=True),
                "give": Cue(fact="beast", tells=True),
            },
            extras="knowledge, secret of, about",
        ),
    )

    nation: Annotated[str, Arg(NATION)]
    other: Annotated[str, Arg(NATION, "OTHER")]
    share: Annotated[
        str,
        Opt(DISCOVERY, "A discovery in use, to tell them of.", offers=choices.discoveries_in_use),
    ] = ""
    give: Annotated[str, Opt(NAME, "A tamed beast to give them.", offers=choices.beasts)] = ""

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, host = living(turn, self.nation), living(turn, self.other)
        if nation is host:
            raise Refused(f"{turn.name(host.id)} cannot send an emissary to itself. Name another.")
        discovery = self.share and self._shared(turn, nation, host)
        beast = self.give and tamed_beast(turn, nation, self.give)
        if beast and among(host.beasts, beast):
            raise Refused(
                f"{turn.name(host.id)} already has {beast}. Leave out ", Option("give"), "."
            )
        self.pay(turn, nation)
        for side in (nation, host):
            turn.emit(side, EmissarySent(nation.id, host.id, discovery, beast))
        if beast and not turn.rule(GIVER_KEEPS_BEAST):
            turn.emit(nation, Forfeited("beast", beast))
        if discovery:
            turn.advise("To put it to use", call_for(Teach(host.id, discovery), turn.name))

    def own_side(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        if self.share:
            self._shared(turn, nation, turn.nation(self.other))
        if self.give:
            tamed_beast(turn, nation, self.give)
        self.pay(turn, nation)

    def _shared(self, turn: Turn[Nation], nation: Nation, host: Nation) -> str:
        discovery = among(nation.discoveries, self.share)
        if discovery is None:
            what = f"discovery in use in {turn.name(nation.id)}"
            raise unknown(what, self.share, nation.discoveries)
        if among(host.discoveries + host.told_of, discovery):
            raise Refused(
                f"{turn.name(host.id)} already knows of {discovery}. Leave out ",
                Option("share"),
                ".",
            )
        return discovery
