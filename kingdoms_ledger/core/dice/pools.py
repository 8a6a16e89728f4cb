"""One pool of dice in a roll, such as 4d6ro1dl1. Its modifiers apply from left to right."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from ..basics import limits
from ..basics.text import plural

_TEST = r"(?:[<>]=?|=)? ?[0-9]+"
_MODIFIER = (
    rf"(?:k[hl]?|d[hl])(?: ?[0-9]+)?|(?:ro|rr|cs) ?{_TEST}|m[ia] ?[0-9]+|[!e](?:{_TEST})?(?![!p])"
)
POOL = rf"(?:[0-9]+ ?)?d ?(?:[0-9]+|%|f)(?: ?(?:{_MODIFIER}))*"
_PARTS = re.compile(r"(k[hl]?|d[hl]|r[or]|cs|m[ia]|[!e])([<>=]*)([0-9]*)")
_COMPARISONS = {
    "=": (operator.eq, "{}"),
    "<": (operator.lt, "below {}"),
    "<=": (operator.le, "{} or less"),
    ">": (operator.gt, "above {}"),
    ">=": (operator.ge, "{} or more"),
}
_SELECTING = ("k", "kh", "kl", "dh", "dl")
_EXPLODING = ("!", "e")


class PoolModifier(NamedTuple):
    """One modifier of a pool. In ro<3 the name is "ro", the comparison "<" and the number 3."""

    name: str
    comparison: str
    number: int

    def fits(self, face: int) -> bool:
        return bool(_COMPARISONS[self.comparison][0](face, self.number))

    @property
    def faces(self) -> str:
        return _COMPARISONS[self.comparison][1].format(self.number)


class Supply:
    """Rolls the dice of one roll, and limits how many more its rerolls and explosions may add."""

    def __init__(self, roll: Callable[[int], int]) -> None:
        self.roll = roll
        self.spare = limits.EXTRA_DICE

    def extra(self, sides: int) -> int | None:
        if not self.spare:
            return None
        self.spare -= 1
        return self.roll(sides)


class Pool:
    """Some dice of the same sides, with their modifiers. `text` matches POOL and has no spaces."""

    def __init__(self, text: str) -> None:
        self.text = text
        count, _, rest = text.partition("d")
        sides = re.split(r"(?<=[0-9%f])(?![0-9])", rest, maxsplit=1)[0]
        self.count, self.is_fate = int(count or 1), sides == "f"
        self.sides = {"%": 100, "f": 3}.get(sides) or int(sides)
        self.modifiers: list[PoolModifier] = []
        for name, comparison, number in _PARTS.findall(rest.removeprefix(sides)):
            unstated = 1 if name in _SELECTING else self.sides
            self.modifiers.append(PoolModifier(name, comparison or "=", int(number or unstated)))

    def fault(self) -> str:
        """Return why this pool cannot be rolled, or "" if it can."""
        if not self.count or not self.sides:
            return "it needs at least one die with at least one side"
        count, may_grow = self.count, False
        for place, modifier in enumerate(self.modifiers, 1):
            name, number = modifier.name, modifier.number
            if name in _SELECTING:
                kept = number if name[0] == "k" else count - number
                if not number or not (may_grow or 1 <= kept <= count):
                    return f"it {'keeps' if name[0] == 'k' else 'drops'} {number} of {count} dice"
                count = kept
            elif self.is_fate:
                return "Fate dice can only be kept or dropped"
            elif name == "cs" and place < len(self.modifiers):
                return "cs counts what is left, so it comes last"
            elif name in ("rr", *_EXPLODING) and modifier.fits(1) and modifier.fits(self.sides):
                return f"every face of a d{self.sides} would be rolled again, without end"
            may_grow = may_grow or name in _EXPLODING
        return ""

    def roll(self, supply: Supply) -> tuple[int, str]:
        """Roll the pool. Return its value, and the working that shows each face and modifier."""
        faces = [supply.roll(self.sides) for _ in range(self.count)]
        if self.is_fate:
            faces = [face - 2 for face in faces]
        working = f"{self.text.replace('f', 'F')} {faces}"
        for modifier in self.modifiers:
            if modifier.name == "cs":
                hits = sum(map(modifier.fits, faces))
                counted = plural(hits, "success", "successes")
                # Other rollers read cs=6 as "mark a 6 as a critical success", and add the dice.
                which = "the dice that show " * (modifier.comparison == "=")
                return hits, f"{working} counts {which}{modifier.faces}: {counted}"
            faces, told = self._apply(modifier, faces, supply)
            working += told
        return sum(faces), working

    def _apply(
        self, modifier: PoolModifier, faces: list[int], supply: Supply
    ) -> tuple[list[int], str]:
        name, number = modifier.name, modifier.number
        if name in _SELECTING:
            ranked = sorted(faces, reverse=name in ("k", "kh", "dl"))
            kept = ranked[: number if name[0] == "k" else -number]
            if name == "k":  # other rollers read k1 as "keep the dice that show 1"
                return kept, f" keeps the highest {number}: {kept}"
            return kept, f" keeps {kept}" if len(kept) < len(faces) else ""
        if name in ("mi", "ma"):
            bound, words = (max, "at least") if name == "mi" else (min, "at most")
            bounded = [bound(face, number) for face in faces]
            return bounded, f" counts each as {words} {number}: {bounded}"
        if name in _EXPLODING:
            return self._explode(modifier, faces, supply)
        return self._reroll(modifier, faces, supply)

    def _explode(self, on: PoolModifier, faces: list[int], supply: Supply) -> tuple[list[int], str]:
        every, stopped = list(faces), ""
        for face in every:  # it grows, since an added die may explode too
            if on.fits(face):
                if (added := supply.extra(self.sides)) is None:
                    stopped = _stopped()
                    break
                every.append(added)
        return every, f" explodes on {on.faces}, adding {every[len(faces) :] or 'none'}{stopped}"

    def _reroll(self, on: PoolModifier, faces: list[int], supply: Supply) -> tuple[list[int], str]:
        chains, stopped = [[face] for face in faces], ""
        for chain in chains:
            while on.fits(chain[-1]) and (on.name == "rr" or len(chain) == 1):
                if (again := supply.extra(self.sides)) is None:
                    stopped = _stopped()
                    break
                chain.append(again)
        shown = ", ".join(" then ".join(map(str, chain)) for chain in chains)
        once = " once" if on.name == "ro" else ""
        return [chain[-1] for chain in chains], f" rerolls {on.faces}{once}: [{shown}]{stopped}"


def _stopped() -> str:
    return f" (stopped at the limit of {limits.EXTRA_DICE:,} extra dice)"
