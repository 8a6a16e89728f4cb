"""The oracle's own account of dice, serial numbers and names: the rules that they hold still by.

It shares no code with the product's, and is told nothing by the ledger but the campaign's secret.
"""

import hmac
import json
from collections import defaultdict
from functools import cache

from msgspec.structs import replace

from kingdoms_ledger.core import Refused, normalise
from kingdoms_ledger.core.model.world import Numbered


def key(die):
    return die.month, die.subject, die.purpose, die.of, die.salt, die.index


@cache
def face(secret, key, sides):
    """As docs/export-format.md gives it."""
    text = json.dumps(key, separators=(",", ":"), ensure_ascii=False)
    return int(hmac.new(secret, text.encode(), "sha256").hexdigest(), 16) * sides // 2**256 + 1


def use(die):
    """A free roll keeps its dice when it is reworded, as far as they have the same sides."""
    return die.subject, die.purpose, die.of, die.sides if die.salt else 0


class Taken:
    """The keys of dice, and the numbers, that some entries have or had before this correction."""

    def __init__(self, plays):
        self.keys, self.numbers = set(), set()
        for play in plays:
            self.add(play)

    def add(self, play):
        self.keys |= set(map(key, play.dice))
        self.numbers |= {(serial.series, serial.number) for serial in play.numbers}


class Dice:
    """An entry gets the dice that it ever had, unless another has one now. Then come free ones."""

    def __init__(self, secret, taken, play):
        self._secret, self._taken, self._held = secret, taken, set(map(key, play.dice))
        self._had = [*play.dice, *play.spare]
        self._waiting = defaultdict(list)
        for die in self._had:
            self._waiting[use(die)].append(die)
        own = (die for die in self._had if die.by_hand and key(die) not in play.posted)
        self._by_hand = {(key(die), die.sides): die for die in own}
        self._next = {}
        self.rolled, self.posted = [], set()

    def roll(self, die, given, posted):
        waiting = self._waiting[use(die)]
        had = waiting[0] if waiting else None
        if had:
            waiting[:] = [old for old in waiting if key(old) != key(had)]
            die = replace(die, salt=had.salt, index=had.index)
        if not had or (key(die) not in self._held and key(die) in self._taken.keys):
            die = self._free(die)
        entered = self._by_hand.pop((key(had or die), die.sides), None)
        shown = given or (entered and entered.face)
        if posted and not shown:
            shown = posted(die)
            self.posted.add(key(die))
        self._next[key(die)[:-1]] = die.index + 1
        rolled = face(self._secret, key(die), die.sides)
        self.rolled.append(replace(die, face=shown or rolled, by_hand=bool(shown)))
        return self.rolled[-1].face

    def spare(self):
        entered = self._by_hand.values()
        spare = (d for d in self._had if d in self._waiting[use(d)] or d in entered)
        return tuple(d if d in entered else replace(d, by_hand=False) for d in spare)

    def _free(self, die):
        die = replace(die, index=self._next.get(key(die)[:-1], 0))
        while key(die) in self._taken.keys or key(die) in self._held:
            die = replace(die, index=die.index + 1)
        return die


class Numbers:
    """An entry gets the numbers that it had. A new one is above all that anyone has."""

    def __init__(self, taken, play):
        self._all = taken.numbers | {(serial.series, serial.number) for serial in play.numbers}
        self.waiting = list(play.numbers)

    def take(self, series, of):
        for serial in self.waiting:
            if (serial.series, serial.of) == (series, of):
                self.waiting.remove(serial)
                return serial
        number = max((n for each, n in self._all if each == series), default=0) + 1
        self._all.add((series, number))
        return Numbered(series, number, of)


def check_names(before, after, world, later):
    """An entry may not be the first to give a name that a later one gives to another thing."""
    for form in after.names.keys() - before.names.keys():
        things = set(world.by_name[form])
        namings = [n for thing in things for n in world.things[thing].namings]
        if any(n.source.entry != after.number and normalise(n.name) == form for n in namings):
            continue
        nations = {world.things[thing].holders[-1] for thing in things}
        for rival in (named for play in later for named in play.names.get(form, ())):
            renames_it_too = rival.former and (rival.id in things or rival.nation in nations)
            if not renames_it_too:
                raise Refused(f"A later entry gives the name {form}.")
