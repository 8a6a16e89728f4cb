"""Heroes, tools and nobles."""

from typing import Annotated, Literal

from ...core import (
    NAME,
    NATION,
    UNDO,
    Arg,
    Cue,
    ForCommandLine,
    Opt,
    Option,
    Order,
    Permission,
    Phrasing,
    Refused,
    Sentence,
    Turn,
    unknown,
)
from . import choices
from .armies import strengthen
from .combat import give_up
from .events.people import Ennobled, ProducerGained
from .house_rules import NOBLE_PURSE
from .points import NOBLE, PURSE, Action
from .state import ARMY, Bonus, Nation, among, army_of, living, whereabouts
from .tables import KEYABLE, KEYED_LIMIT

_MAKES = Cue(
    before="make, give, for, grant, help, produce, to, generate, provide, get, free",
    after="point",
    means={"nourishing": "nourish", "fortifying": "fortify"},
)
_JOINS = Cue(
    before="join, joining, lead, leading, to, with, for, arm, in, into, command, "
    "take command of, take charge of"
)
_KEYED = "make, making, give, giving, grant, keyed, fight, ~monthly, "


class _HeroOrTool(Action):
    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]
    makes: Annotated[str, Opt(KEYABLE, "The 1-RP action that it makes a point for.")] = ""
    joins: Annotated[str, Opt(ARMY, "The army that it gives +1.", offers=choices.living_armies)] = (
        ""
    )

    def _gain(self, turn: Turn[Nation], kind: Literal["hero", "tool"]) -> None:
        nation = living(turn, self.nation)
        if bool(self.makes) == bool(self.joins):
            raise Refused(
                f"A {kind} either makes a keyed point or fights. Give one of ",
                ForCommandLine(
                    (Option("makes", "ACTION"), " (such as ", Option("makes", "nourish"), ")"),
                    Option("makes"),
                ),
                " and ",
                ForCommandLine(Option("joins", "ARMY"), Option("joins")),
                ".",
                kind="incomplete",
                facts={"verb": self.verb, "field": "makes"},
            )
        require_new_helper(turn, nation, self.name)
        if self.joins:
            self._join(turn, nation, Bonus(kind, self.name))
            return
        self.pay(turn, nation)
        turn.emit(nation, ProducerGained(kind, self.name, self.makes))
        if len(nation.producers) > KEYED_LIMIT:
            turn.warn(
                f"Heroes and tools make at most {KEYED_LIMIT} RP a month, so {self.name} will be "
                "idle.",
                UNDO,
            )

    def _join(self, turn: Turn[Nation], nation: Nation, bonus: Bonus) -> None:
        owner, army = army_of(turn, self.joins)
        if owner is not nation:
            raise Refused(
                f"{turn.name(army.id)} is an army of {turn.name(owner.id)}. A {bonus.kind} of "
                f"{turn.name(nation.id)} must join one of its own."
            )
        self.pay(turn, nation)
        strengthen(turn, nation, army, bonus)


def require_new_helper(turn: Turn[Nation], nation: Nation, name: str) -> None:
    bonuses = (bonus for army in nation.armies.values() for bonus in army.bonuses)
    fighting = [bonus.name for bonus in bonuses if bonus.kind in ("hero", "tool")]
    if taken := among(fighting + [producer.name for producer in nation.producers], name):
        raise Refused(
            f"{turn.name(nation.id)} already has a hero or tool called {taken}. "
            "Choose another name."
        )


class Hero(_HeroOrTool):
    """3 RP: hire a hero, who makes a keyed point or joins an army.

    Keyed points start next month. Heroes and tools make at most 4 a month between them.
    """

    verb = "hero"
    example = "hero Ashur Enkidu --joins Lions"
    sentence = Sentence(
        "hire a hero called {name}[, who earns a point a month for “{makes}”][, "
        "who joins {joins}][, paid from the purse of {noble}]"
    )
    permission = Permission("nation")
    phrasing = Phrasing(
        "",
        "~hire, name, call, arise, emerge, appear",
        "hero, heroine, champion",
        {"makes": _MAKES, "joins": _JOINS, "noble": NOBLE},
        _KEYED + PURSE,
        verbless=True,
    )

    def carry_out(self, turn: Turn[Nation]) -> None:
        self._gain(turn, "hero")


class Tool(_HeroOrTool):
    """3 RP: create a tool, which makes a keyed point or arms an army.

    Keyed points start next month. Heroes and tools make at most 4 a month between them.
    """

    verb = "tool"
    example = "tool Ashur Plough --makes nourish"
    sentence = Sentence(
        "create a tool called {name}[, which earns a point a month for “{makes}”][, "
        "which arms {joins}][, paid from the purse of {noble}]"
    )
    permission = Permission("nation")
    phrasing = Phrasing(
        "",
        "~make, ~build, invent, forge, devise, design, develop, fashion",
        "tool, artifact, artefact",
        {"makes": _MAKES, "joins": _JOINS, "noble": NOBLE},
        _KEYED + PURSE,
        verbless=True,
    )

    def carry_out(self, turn: Turn[Nation]) -> None:
        self._gain(turn, "tool")


class Reassign(Order):
    """Free: move a fighting hero or tool to another of its nation's armies on the same ground."""

    verb = "reassign"
    example = "reassign Enkidu Bears"
    sentence = Sentence("move {name} to {army}")
    permission = Permission("army")
    phrasing = Phrasing(
        "reassign",
        "move, transfer, send, assign, give, put, switch, attach, join, shift",
        cues={"name": Cue(fact="hero, tool", tells=True), "army": Cue(before="to, with, into")},
        extras="hero, tool",
    )

    name: Annotated[str, Arg(NAME, offers=choices.fighting_helpers)]
    army: Annotated[str, Arg(ARMY, offers=choices.living_armies)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation, army = army_of(turn, self.army)
        posts = {
            bonus.name: (other, index)
            for other in nation.armies.values()
            for index, bonus in enumerate(other.bonuses)
            if bonus.kind in ("hero", "tool")
        }
        if (name := among(posts, self.name)) is None:
            raise unknown(f"fighting hero or tool of {turn.name(nation.id)}", self.name, posts)
        former, index = posts[name]
        if former is army:
            raise Refused(f"{name} is already with {turn.name(army.id)}.")
        if former.due or not army.stands_at(former.place, former.spot):
            raise Refused(
                f"{name} is with {turn.name(former.id)}, {whereabouts(turn, former)}, and "
                f"{turn.name(army.id)} is {whereabouts(turn, army)}. Bring the two together first."
            )
        bonus = former.bonuses[index]
        give_up(turn, nation, former, index)
        strengthen(turn, nation, army, bonus)


def require_commoner(turn: Turn[Nation], nation: Nation, name: str) -> None:
    if noble := among(nation.purses, name):
        raise Refused(f"{noble} is already a noble of {turn.name(nation.id)}. Choose another name.")


class Ennoble(Action):
    """4 RP: grant a title. The noble has a purse from next month.

    Add --noble NAME to any order to pay from it.
    """

    verb = "ennoble"
    example = 'ennoble Ashur "Lady Shirin"'
    sentence = Sentence("grant a title to {name}[, paid from the purse of {noble}]")
    permission = Permission("nation")
    phrasing = Phrasing(
        "ennoble, knight",
        "~make, grant, give, name, appoint, raise, elevate, bestow, promote, declare",
        "noble, nobility, title, peerage, nobleman, noblewoman, lordship",
        {"noble": NOBLE},
        "rank, " + PURSE,
        verbless=True,
    )

    nation: Annotated[str, Arg(NATION)]
    name: Annotated[str, Arg(NAME)]

    def carry_out(self, turn: Turn[Nation]) -> None:
        nation = living(turn, self.nation)
        require_commoner(turn, nation, self.name)
        self.pay(turn, nation)
        turn.emit(nation, Ennobled(self.name))
        purse = f"From next month {self.name} has {turn.rule(NOBLE_PURSE)} RP"
        turn.advise((purse, ", spent with ", Option("noble"), "."))
