"""Wording a quantity's name and value for a heading or a table."""

from collections.abc import Mapping

from ...core.basics.phrases import quantity_words
from ...core.contract.ruleset import Quantity
from .changes import number_text


def quantity_title(quantity: str) -> str:
    title = quantity_words(quantity)
    return title[:1].upper() + title[1:]


def fact_text(fact: str, value: int | str | None, declared: Mapping[str, Quantity]) -> str:
    if not isinstance(value, int):
        return value or "none"
    if fact in declared and (words := declared[fact].words):
        return words(value)
    return number_text(fact, value)
