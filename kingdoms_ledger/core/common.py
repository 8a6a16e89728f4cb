"""The orders that every game has."""

from collections.abc import Iterable
from typing import Annotated, Any

from . import notation
from .dice import Die
from .errors import Refused
from .events import Event
from .fields import Arg, Flag, Opt
from .goods import COPPER
from .names import NATION as NATION_KIND
from .names import SETTLEMENT, Names, kind_of
from .orders import Order
from .ruleset import Part
from .text import normalise, slug, unknown
from .turn import Turn
from .values import NAME, NATION, PLACE, TEXT, Goods, Ref, Text, Value
from .view import View
from .world import HouseRuleSet, Setting

NOTES = "notes"


class Noted(Event, tag="noted"):
    text: str

    def tell(self, name: Names) -> str:
        return self.text


class Rolled(Event, tag="rolled"):
    working: str
    total: int

    def tell(self, name: Names) -> str:
        return f"Rolled {self.working} = {self.total}."

    def outcome(self) -> dict[str, Any]:
        return {"total": self.total}


class Note(Order):
    """Record a ruling in words alone. Without --for, every player sees it."""

    verb = "note"
    example = 'note "The old bridge is down" --for Avalon'
    by_player = False

    text: Annotated[str, Arg(TEXT)]
    nation: Annotated[str, Opt(NATION, "The nation it concerns.", flag="for")] = ""

    def carry_out(self, turn: Turn[Any]) -> None:
        turn.emit(self.nation, Noted(self.text))


class Roll(Order):
    """Roll any dice, on the record.

    It reads NdS, d%, kh and kl (keep the highest or lowest), + - * and brackets.
    Dice rolled at the table have the purpose "roll": --dice roll=3,4.
    """

    verb = "roll"
    example = 'roll 2d6+1 --for Avalon --why "the envoy pleads"'
    by_player = False

    expression: Annotated[str, Arg(Text("DICE", notation.tidy))]
    nation: Annotated[str, Opt(NATION, "The nation it concerns.", flag="for")] = ""

    def carry_out(self, turn: Turn[Any]) -> None:
        salt = "\n".join((self.expression, normalise(turn.why), self.nation))

        def roll(sides: int) -> int:
            return turn.cast(Die(turn.month, "", self.verb, 0, sides, 0, self.nation, salt=salt))

        total, working = notation.evaluate(self.expression, roll)
        turn.emit(self.nation, Rolled(working, total))


def find_quantity(view: View[Any], word: str) -> tuple[Part[Any], str]:
    """The first part that has such a quantity, and its proper name."""
    for part in view.parts():
        if quantity := part.quantity(view, slug(word)):
            return part, quantity
    if word == COPPER:
        raise Refused("This game has no money. The market add-on brings it: enable market")
    raise unknown("quantity", word, (q.name for part in view.parts() for q in part.quantities))


class _Quantities(Goods):
    def kind(self, word: str, view: View[Any]) -> str:
        return find_quantity(view, word)[1]


class Rule(Order):
    """The DM's word: give or take anything, free of costs and limits.

    It needs --why. "rules quantities" lists the numbers that it can move.
    """

    verb = "rule"
    example = 'rule Camelot --gain "10 coal" --why "a seam is found"'
    needs_reason = True
    by_player = False

    place: Annotated[str, Arg(PLACE)]
    gain: Annotated[dict[str, int], Opt(_Quantities(), "What it gains.")] = {}
    lose: Annotated[dict[str, int], Opt(_Quantities(), "What it loses.")] = {}
    add: Annotated[tuple[str, ...], Opt(NAME, "A building to add.", many=True)] = ()
    remove: Annotated[tuple[str, ...], Opt(NAME, "A building to remove.", many=True)] = ()

    def carry_out(self, turn: Turn[Any]) -> None:
        if not (self.gain or self.lose or self.add or self.remove):
            raise Refused(
                "A ruling needs --gain, --lose, --add or --remove. For words alone, use note."
            )
        for building in self.remove:
            turn.ruleset.remove(turn, self.place, building)
        for building in self.add:
            turn.ruleset.add(turn, self.place, building)
        for sign, amounts in ((1, self.gain), (-1, self.lose)):
            for word, amount in amounts.items():
                part, quantity = find_quantity(turn, word)
                part.adjust(turn, self.place, quantity, sign * amount)


class Rename(Order):
    """Give something a new name. History follows, and the old name still finds it.

    A nation and a capital that share a name are renamed together.
    """

    verb = "rename"
    example = "rename Avalon Albion"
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
                raise Refused(f"{current} has no capital to rename. Leave out --capital.")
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
    example = "house-rule NAME VALUE"
    by_player = False

    name: Annotated[str, Arg(_RuleName())]
    value: Annotated[str, Arg(TEXT, "VALUE")]

    def carry_out(self, turn: Turn[Any]) -> None:
        name = _RuleName().read(self.name, turn)
        rule = next(r for part in turn.parts() for r in part.house_rules if r.name == name)
        try:
            value = rule.value.write(rule.read(self.value, turn), turn.name)
        except Refused as refusal:
            raise Refused(f"{name}: {refusal} Its default is {rule.default}.") from None
        turn.emit("", HouseRuleSet(name, Setting(value, turn.source)))
