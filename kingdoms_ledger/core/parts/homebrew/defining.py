"""The order that defines a good, a building or a table."""

import re
from typing import Annotated, Any, cast

from ...basics import limits
from ...basics.errors import Refused
from ...basics.goods import COINS
from ...basics.messages import UNDO, ForCommandLine, Option, Placeholder
from ...basics.text import excerpt, over_limit
from ...contract.fields import Arg, Opt, fields_of
from ...contract.orders import Order
from ...contract.sentence import Sentence
from ...contract.turn import Turn
from ...contract.values import TEXT, WORD, Choice, Whole
from ...contract.view import View
from ...stock.amounts import Amounts
from ...stock.protocol import stock_of
from . import effects
from .effects import GAINS_AND_LOSSES, PAYMENT
from .events import Invented
from .state import Definition, Inventions, Kind, TableDie, TableRow, defined
from .support import support_of
from .table_dice import DieValue, check_cover, die_for
from .table_rows import TABLE_FILE, RowValue

_OPTIONS = {
    "good": (),
    "building": ("cost", "yields", "upkeep", "gives"),
    "table": ("die", "row", "every", "file"),
}
_NEEDS = {"building": ("cost",), "table": ("row", "die")}
# A name must be readable in "2 NAME", in a die's label, and in NAME-2.
_NAME = re.compile(r"(?!d[0-9])[^\W\d_](?:[^\W_]|-(?=[^\W\d_]))*")
_NUMBER_WORDS = ("x", "k", "m", "hundred", "thousand", "million", "and", "or", "money")


class Define(Order):
    """Invent a good, a building or a table, or change one from now on.

    At each opening a building pays its upkeep and yields, or stands idle if it cannot pay. A
    table's rows must cover its die. "rules homebrew" lists all that is defined.
    """

    verb = "define"
    example = 'define building sawmill --cost "8 lumber" --yields "d4+1 lumber"'
    sentence = Sentence(
        "define {kind:a} called {name}[, costing {cost}][, yielding {yields} a month][, "
        "needing {upkeep} a month][, giving {gives}][, rolled on a {die}][, "
        "drawn from every {every:month/months}][, with the rows {row}][: {text}]"
    )
    by_player = False
    for_everyone = True

    kind: Annotated[str, Arg(Choice("kind", _OPTIONS))]
    name: Annotated[str, Arg(WORD, "NAME")]
    cost: Annotated[dict[str, int], Opt(PAYMENT, "What a building costs.", zero=True)] = {}
    yields: Annotated[
        Amounts, Opt(GAINS_AND_LOSSES, "What it makes each month. Dice may be used.")
    ] = {}
    upkeep: Annotated[dict[str, int], Opt(PAYMENT, "What it needs each month.")] = {}
    gives: Annotated[Amounts, Opt(GAINS_AND_LOSSES, "What it adds to a score while it works.")] = {}
    die: Annotated[
        TableDie, Opt(DieValue(), "As d20, 2d6 or d66, unless the rows make it plain.")
    ] = 0
    row: Annotated[
        tuple[TableRow, ...], Opt(RowValue(), 'As "1-2 | Rats | -d4 food". Repeatable.', many=True)
    ] = ()
    every: Annotated[
        int, Opt(Whole(1, limits.MONTHS), "Each nation draws from it at every Nth opening.")
    ] = 0
    text: Annotated[str, Opt(TEXT, "Anything else that players should know of it.")] = ""
    file: Annotated[str, Opt(TABLE_FILE, "A table's rows, as plain lines, Markdown or CSV.")] = ""

    def carry_out(self, turn: Turn[Any]) -> None:
        self._check_options()
        earlier = defined(turn, self.name)
        if earlier is None:
            _check_new(turn, self.name)
        elif earlier.kind != self.kind:
            raise Refused(f"{earlier.name} is already a {earlier.kind}. Choose another name.")
        if die := self.die and die_for(self.row, self.die):
            check_cover(self.row, die)
        self._check_quantities(turn)
        # Mending a row's spelling must not move the months in which the table is drawn.
        since = earlier.since if earlier and earlier.every == self.every else turn.month
        definition = Definition(
            name=earlier.name if earlier else self.name,
            kind=cast(Kind, self.kind),
            source=turn.source,
            text=self.text,
            cost=self.cost,
            yields=self.yields,
            upkeep=self.upkeep,
            gives=dict(effects.lasting(turn, self.gives)),
            die=die,
            rows=self.row,
            every=self.every,
            since=since,
        )
        turn.emit("", Invented(definition))
        if earlier and earlier.source.secret and not turn.secret:
            turn.warn(f"{earlier.name} was a secret, and every player now reads of it.", UNDO)

    def _check_options(self) -> None:
        # Where a file may be read, its rows have taken its place by now. See table_orders.py.
        if self.file and self.kind == "table":
            raise Refused(
                "No file is read here. Give the table's rows with ",
                Option("row"),
                ", or type this order in a terminal.",
            )
        for field in fields_of(Define):
            owner = next((kind for kind, own in _OPTIONS.items() if field.name in own), self.kind)
            if owner != self.kind and getattr(self, field.name):
                raise Refused(
                    Option(field.option), f" is for a {owner}, not a {self.kind}. Leave it out."
                )
            if field.name in _NEEDS.get(self.kind, ()) and not getattr(self, field.name):
                value = ForCommandLine((" ", Placeholder(field.spec.metavar, field.name)))
                raise Refused(
                    f"A {self.kind} needs ",
                    Option(field.option),
                    value,
                    ".",
                    kind="incomplete",
                    facts={"field": field.name},
                )
        if len(self.row) > limits.TABLE_ROWS:
            raise over_limit(
                limits.TABLE_ROWS,
                f"That is {len(self.row):,} rows; the limit is {limits.TABLE_ROWS}.",
            )

    def _check_quantities(self, turn: Turn[Any]) -> None:
        rows = (row.amounts for row in self.row)
        effects.check_lists(turn, self.cost, self.yields, self.upkeep, self.gives, *rows)
        effects.check_payable(turn, (*self.cost, *self.upkeep), "A building")
        effects.warn_of_shares(turn, self.yields)
        effects.warn_of_growing_scores(turn, self.yields)


def _check_new(view: View[Any], name: str) -> None:
    if len(view.shared(Inventions).versions) >= limits.DEFINITIONS:
        raise over_limit(
            limits.DEFINITIONS,
            f"A campaign may have {limits.DEFINITIONS} definitions, and this one has.",
        )
    if not _NAME.fullmatch(name) or name.partition("-")[0] in _NUMBER_WORDS:
        raise Refused(
            f"{excerpt(name)} will not do as a name. Use plain words that start with a letter, "
            'such as horses or "salt fish".'
        )
    game = view.ruleset
    known = (part.quantity(view, name) or part.die_words(name) for part in view.parts())
    held = (
        stock_of(game).for_sale(view, nation, name) is not None for nation in view.world.nations
    )
    if name in COINS or any(known) or any(held) or support_of(game).uses(name):
        raise Refused(f"This game already has a use for the name {name}. Choose another.")
