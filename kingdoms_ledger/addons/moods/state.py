"""How a nation's people feel, and what has been found out about it."""

from typing import Any

from msgspec import Struct

from ...core import Source, State, View
from .house_rules import START


class Finding(Struct, frozen=True):
    value: int
    month: int


class Attempt(Struct, frozen=True):
    who: str
    month: int
    day: int


class People(State):
    shifted: dict[str, int] = {}
    """The true values of the scales that have left their start."""
    findings: dict[str, list[tuple[Finding, Source]]] = {}
    attempts: list[Attempt] = []
    """The streetwise attempts of the latest month in which anyone made one."""


def key(scale: str, place: str) -> str:
    """The key in `shifted` and `findings` for a nation's scale, or for a settlement's own."""
    return f"{scale}/{place}" if place else scale


def settlement_in(view: View[Any], subject: str) -> str:
    """The settlement that an order names, or "" if it names a whole nation."""
    return "" if subject == view.holder(subject) else subject


def places(view: View[Any], people: People) -> list[str]:
    """Its settlements that have a mood of their own, as far as the reader knows."""
    keys = [*people.findings, *people.shifted]
    named = dict.fromkeys(filter(None, (each.partition("/")[2] for each in keys)))
    held = (
        place for place in view.world.things if place in named and view.holder(place) == people.id
    )
    return [place for place in held if view.dm or revealed(view, people, place)] if named else []


def revealed(view: View[Any], people: People, place: str = "") -> dict[str, Finding]:
    """For each scale, the latest finding that the reader may know of."""
    return {
        kept.partition("/")[0]: finding
        for kept, findings in people.findings.items()
        for finding, source in findings
        if kept.partition("/")[2] == place and view.may_know(source)
    }


def true_value(view: View[Any], people: People, scale: str, place: str = "") -> int:
    """A settlement feels as its nation does, until that scale is shifted there."""
    return people.shifted.get(key(scale, place), people.shifted.get(scale, view.rule(START)))


def forget_secrets(view: View[Any], people: People) -> None:
    """Remove what a player may not know. Each scale is left at its last revealed value."""
    people.findings = {
        kept: known
        for kept, findings in people.findings.items()
        if (known := [each for each in findings if view.may_know(each[1])])
    }
    people.shifted = {kept: findings[-1][0].value for kept, findings in people.findings.items()}
