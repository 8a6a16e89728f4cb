"""The columns that a spreadsheet may have in this game, and the template that shows them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...core.basics import limits
from ...core.basics.errors import Refused
from ...core.basics.goods import COPPER
from ...core.basics.text import slug
from ...core.contract.adoption import adoption_of
from ...core.contract.fields import Field, fields_of
from ...core.contract.numbers import Quantity
from ...core.contract.standard import Standard
from ...core.contract.values import Goods, Money, Whole
from ...core.contract.view import View
from ...core.language.syntax import parse
from ...core.parts.ruling import Number
from ...core.stock.moving import find_quantity
from .cells import COINS

NATION, SETTLEMENT, BUILDINGS, STOCK = "nation", "settlement", "buildings", "stock"
CAPITAL, BARE = "capital", "bare"
_WITH_COIN = re.compile(r"(.+?)-?(?:-in-|-|\()([gsc]p)\)?")


class Column(NamedTuple):
    """What a column means: an option of the founding order, a number for a ruling, or both."""

    key: str
    option: Field | None = None
    number: Number | None = None
    coin: str = ""
    """The coin that the title names, such as "gp" in "Treasury (gp)"."""

    @property
    def is_money(self) -> bool:
        if self.number:
            return self.number[1] == COPPER or self.number[1].endswith(("-cp", "-price"))
        return bool(self.option and isinstance(self.option.spec.value, Money))

    @property
    def is_numeric(self) -> bool:
        return bool(self.number or (self.option and _is_numeric(self.option)))


class Layout:
    """The columns of one game, worked out from its founding order and its quantities."""

    def __init__(self, view: View[Any]) -> None:
        self.view, self.adoption = view, adoption_of(view.ruleset)
        verbs = view.game.verbs(view.world.addons)
        if self.adoption.verb not in verbs:
            raise Refused(
                f"This game has no order called {self.adoption.verb}, so adopt cannot tell how "
                "its nations begin. Its author can name the order in the game's Adoption."
            )
        self.found = verbs[self.adoption.verb]
        fields = fields_of(self.found)
        self.name_field = next(field for field in fields if not field.flag)
        self.options = {
            field.option or slug(field.name): field
            for field in fields
            if field is not self.name_field and field.name not in (CAPITAL, BARE)
        }
        self.fields = {field.name for field in fields}
        self.nation_titles = {NATION, slug(self.name_field.name)}
        self.example = parse(self.found.example, verbs).typed

    def column(self, title: str) -> Column | None:
        """Recognise a column by its title. The answer is None if the game does not know it."""
        word = slug(title[: limits.NAME])
        if word in self.nation_titles:
            return Column(NATION)
        if word in (SETTLEMENT, CAPITAL) and CAPITAL in self.fields:
            return Column(SETTLEMENT)
        if word in (BUILDINGS, "building"):
            return Column(BUILDINGS)
        if word in COINS and (column := self._named(COPPER)):
            return column._replace(coin=word)
        priced = _WITH_COIN.fullmatch(word)
        if priced and (column := self._named(priced[1])) and column.is_money:
            return column._replace(coin=priced[2])
        return self._named(word)

    def choices(self) -> dict[str, Column]:
        """What a column can be matched to, by title. Money has a choice for each coin."""
        found = {}
        for title in self.titles():
            in_coins = [f"{title} ({coin})" for coin in COINS if self._is_money(title)]
            for choice in (title, *in_coins):
                if column := self.column(choice):
                    found[choice] = column
        return found

    def template(self) -> dict[str, str]:
        """Each column's title with a sample cell. Numbers that the rules derive are left empty."""
        cells = dict.fromkeys(self.titles(), "")
        for title, quantity in self._quantities():
            if quantity.chart == "stock" and title in cells:
                cells[title] = "0 gp" if self._is_money(title) else "0"
        cells |= dict.fromkeys(self.adoption.derived, "")
        titles = {field.name: title for title, field in self.options.items()}
        titles |= {self.name_field.name: NATION, CAPITAL: SETTLEMENT}
        cells |= {titles[f]: ", ".join(words) for f, words in self.example.items() if f in titles}
        cells |= self.adoption.sample
        return {title: cells[title] for title in self.titles()}

    def titles(self) -> list[str]:
        places = [SETTLEMENT] if CAPITAL in self.fields else []
        titles = [NATION, *places, *self.options, *(t for t, _ in self._quantities()), BUILDINGS]
        first: dict[str, str] = {}
        for title in titles:
            first.setdefault((self._named(title) or Column(title)).key, title)
        left_out = (STOCK, *self.adoption.unlisted)
        return [title for key, title in first.items() if key not in left_out]

    def _is_money(self, title: str) -> bool:
        column = self.column(title)
        return bool(column and column.is_money)

    def _quantities(self) -> Iterator[tuple[str, Quantity]]:
        for part in self.view.parts():
            defined = part.defined_quantities(self.view) if isinstance(part, Standard) else ()
            for quantity in (*part.quantities, *defined):
                name = part.quantity(self.view, slug(quantity.name)) or quantity.name
                # Money is not titled "cp", or a DM who typed gold there would get copper.
                yield quantity.also[0] if name == COPPER and quantity.also else name, quantity

    def _named(self, word: str) -> Column | None:
        option, number = self.options.get(word), self._number(word)
        if option and word == STOCK and isinstance(option.spec.value, Goods):
            return Column(STOCK)
        if option and not (number and _is_numeric(option)):
            return Column(word, option)
        if number is None:
            return None
        alike = (f for t, f in self.options.items() if _is_numeric(f) and self._number(t) == number)
        return Column(number[1], next(alike, None), number)

    def _number(self, word: str) -> Number | None:
        try:
            return find_quantity(self.view, word)
        except Refused:
            return None


def _is_numeric(option: Field) -> bool:
    return isinstance(option.spec.value, Whole | Money)
