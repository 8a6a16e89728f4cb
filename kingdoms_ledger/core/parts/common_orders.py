"""Four small orders that the DM has in every game: note, roll, rename and house-rule."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec.structs import force_setattr

from ..basics.errors import Refused
from ..basics.messages import Option
from ..basics.text import fold, slug, unknown
from ..contract.fields import Arg, Flag, Opt
from ..contract.orders import Order
from ..contract.sentence import Sentence
from ..contract.turn import Turn
from ..contract.values import NAME, NATION, TEXT, Ref, Text, Value
from ..contract.view import View
from ..dice import notation
from ..dice.keyed import Die
from ..model.events import Event
from ..model.names import NATION as NATION_KIND
from ..model.names import SETTLEMENT, Names, kind_of
from ..model.world import HouseRuleSet, Setting


class Noted(Event, tag="noted"):
    text: str

    def tell(self, name: Names) -> str:
        return self.text


class Note(Order):
    """Record a ruling in words alone. Without --for, every player sees it."""

    verb = "note"
    example = 'note "The old bridge is down" --for Avalon'
    sentence = Sentence("note[ for {nation}][ for {also}]: {text}")
    by_player = False

    text: Annotated[str, Arg(TEXT)]
    nation: Annotated[str, Opt(NATION, "The nation it concerns.", flag="for")] = ""
    also: Annotated[
        tuple[str, ...],
        Opt(NATION, "A nation that it concerns. Repeatable.", flag="for", many=True),
    ] = ()

    def __post_init__(self) -> None:
        # The parser puts every nation in `also`. The first moves to `nation`, where a note for one
        # nation has always been stored.
        if self.also:
            first, *others = dict.fromkeys(filter(None, (self.nation, *self.also)))
            force_setattr(self, "nation", first)
            force_setattr(self, "also", tuple(others))

    def carry_out(self, turn: Turn[Any]) -> None:
        for nation in (self.nation, *self.also):
            turn.emit(nation, Noted(self.text))


class Rolled(Event, tag="rolled"):
    working: str
    total: int

    def tell(self, name: Names) -> str:
        return f"Rolled {self.working} = {self.total}."

    def outcome(self) -> dict[str, Any]:
        return {"total": self.total}


class Roll(Order):
    """Roll any dice, on the record.

    It reads NdS, d% and dF; adv and dis; kh, kl, dh and dl (keep or drop the highest or lowest);
    ro<3 and rr1 (reroll once, or until it differs); ! and e6 (explode); mi2 and ma5; cs>=5 (count
    successes); + - * / and brackets; a [label] and a # comment.
    Dice rolled at the table have the purpose "roll": --dice roll=3,4.
    """

    verb = "roll"
    example = 'roll 2d6+1 --for Avalon --why "the envoy pleads"'
    sentence = Sentence("roll {expression}[ for {nation}]")
    by_player = False

    expression: Annotated[str, Arg(Text("DICE", notation.tidy))]
    nation: Annotated[str, Opt(NATION, "The nation it concerns.", flag="for")] = ""

    def carry_out(self, turn: Turn[Any]) -> None:
        salt = "\n".join((notation.bare(self.expression), fold(turn.why), self.nation))

        def roll(sides: int) -> int:
            return turn.cast(Die(turn.month, "", self.verb, 0, sides, 0, self.nation, salt=salt))

        total, working = notation.evaluate(self.expression, roll)
        turn.emit(self.nation, Rolled(working, total))


class Rename(Order):
    """Give something a new name. History follows, and the old name still finds it.

    A nation and a capital that share a name are renamed together.
    """

    verb = "rename"
    example = "rename Avalon Albion"
    sentence = Sentence("rename [the capital of {capital}]{old} to {new}")
    by_player = False

    old: Annotated[str, Arg(Ref("nation, settlement or army"), "OLD")]
    new: Annotated[str, Arg(NAME, "NEW")]
    capital: Annotated[bool, Flag("Rename only that nation's capital.")] = False

    def carry_out(self, turn: Turn[Any]) -> None:
        current = turn.name(self.old)
        things = [t for t in turn.name.find(current) if turn.name(t) == current]
        things = [t for t in things if turn.holder(t) == turn.holder(self.old)]
        if self.capital:
            things = [turn.place(current)]
            if (
                kind_of(self.old) not in (NATION_KIND, SETTLEMENT)
                or kind_of(things[0]) != SETTLEMENT
            ):
                raise Refused(
                    f"{current} has no capital to rename. Leave out ", Option("capital"), "."
                )
        if all(turn.name(thing) == self.new for thing in things):
            raise Refused(f"It is already called {self.new}.")
        turn.rename(things, self.new)


class _RuleName(Value[str]):
    metavar = "NAME"

    def read(self, text: str, view: View[Any]) -> str:
        known = list(self.choices(view))
        if slug(text) not in known:
            raise unknown("house rule", text, known)
        return slug(text)

    def choices(self, view: View[Any]) -> Iterable[str]:
        return (rule.name for part in view.parts() for rule in part.house_rules)


class SetHouseRule(Order):
    """Change a house rule from this entry on. The past is untouched.

    "rules house-rules" lists them. To change one retroactively, insert this order.
    """

    verb = "house-rule"
    example = "house-rule map-posts on"
    sentence = Sentence("change the house rule “{name}” to {value}")
    by_player = False

    name: Annotated[str, Arg(_RuleName())]
    value: Annotated[str, Arg(TEXT, "VALUE")]

    def carry_out(self, turn: Turn[Any]) -> None:
        name = _RuleName().read(self.name, turn)
        rule = next(r for part in turn.parts() for r in part.house_rules if r.name == name)
        try:
            value = rule.value.write(rule.read(self.value, turn), turn.name)
        except Refused as refusal:
            raise Refused(
                f"{name}: ", refusal.message, f" Its default is {rule.default}.", wraps=refusal
            ) from None
        turn.emit("", HouseRuleSet(name, Setting(value, turn.source)))
