"""A campaign's game: its ruleset, its add-ons and the parts that every game has, put together.

`Game` answers two kinds of question: which verbs and house rules are in play, and which class
reads each stored order and event.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from ..basics.errors import LedgerError
from ..basics.messages import Call
from ..model import world
from ..model.events import Event, Reworded, State, can_reword, split_stream
from .declarations import Command, HouseRule
from .ruleset import Addon, Part, Ruleset
from .standard import PREFIX, Standard, with_core_prefix

encode = msgspec.json.Encoder().encode


@cache
def decoder(kind: Any) -> Callable[[bytes | msgspec.Raw], Any]:
    return msgspec.json.Decoder(kind).decode


class Game:
    """The parts of one campaign. An add-on is loaded when it is first needed.

    `builtin` are the parts that every game has. `internal_orders` are those that the ledger records
    for itself and nobody types, such as the close of a month. Methods that take `addons` answer
    for a moment at which those add-ons are in play.
    """

    def __init__(
        self,
        ruleset: Ruleset[Any],
        load_addon: Callable[[str], Addon[Any]],
        builtin: Sequence[Part[Any]],
        internal_orders: Sequence[type[Command]],
    ) -> None:
        self.ruleset = ruleset
        self.load_addon = load_addon
        self.rule_values: dict[tuple[HouseRule[Any], str], object] = {}
        """A cache of house rules' values by their text. Each campaign needs its own, since a value
        may name one of its nations."""
        self._parts: dict[str, Part[Any]] = {}
        self._owners: dict[type, str] = dict.fromkeys(internal_orders, world.WORLD)
        self._commands = {(world.WORLD, order.verb): order for order in internal_orders}
        self._rows: dict[str, Callable[[bytes], list[Event]]] = {}
        self.standard = [part for part in builtin if isinstance(part, Standard)]
        self._in_play: dict[tuple[str, ...], list[Part[Any]]] = {}
        for part in (*builtin, ruleset):
            self._register(part)

    def _register(self, part: Part[Any]) -> None:
        commands = [command for group in part.verbs.values() for command in group]
        self._owners |= dict.fromkeys((*part.events, *commands), part.name)
        self._commands |= {(part.name, command.verb): command for command in commands}
        self._parts[part.name] = part  # last, so that no other thread finds it half registered

    def part(self, name: str) -> Part[Any]:
        if name not in self._parts:
            self._register(self.load_addon(name))
        return self._parts[name]

    def part_of(self, command: type[Command]) -> str | None:
        return self._owners.get(command)

    def in_play(self, addons: Sequence[str]) -> list[Part[Any]]:
        """The ruleset, then those add-ons, then the standard parts.

        If the game already uses the name of a standard verb or house rule, ours gets a prefix.
        """
        key = tuple(addons)
        if key not in self._in_play:
            theirs = [self.ruleset, *map(self.part, addons)]
            ours = [part.beside(theirs) for part in self.standard]
            for part in ours:
                self._owners |= {c: part.name for group in part.verbs.values() for c in group}
            self._in_play[key] = [*theirs, *ours]
        return self._in_play[key]

    def plays(self, part: str, addons: Sequence[str]) -> bool:
        """Whether the part of that name is in play."""
        return part == world.WORLD or any(part == found.name for found in self.in_play(addons))

    def rule_name(self, rule: HouseRule[Any], addons: Sequence[str]) -> str:
        """The name by which the DM sets a house rule here, with its prefix if it has one."""
        for part in self.standard:
            if rule in part.house_rules:
                spelt = next(found for found in self.in_play(addons) if found.name == part.name)
                return spelt.house_rules[part.house_rules.index(rule)].name
        return rule.name

    def groups(self, addons: Sequence[str]) -> dict[str, list[type[Command]]]:
        """The verbs in play, by heading."""
        groups: dict[str, list[type[Command]]] = {}
        for part in (*self.in_play(addons), self.part(world.WORLD)):
            for heading, commands in part.verbs.items():
                groups.setdefault(heading, []).extend(commands)
        return groups

    def verbs(self, addons: Sequence[str]) -> dict[str, type[Command]]:
        return {
            command.verb: command for group in self.groups(addons).values() for command in group
        }

    def version(self, addons: Sequence[str]) -> str:
        """The versions of the rules in play, such as "crowns 2, market 1"."""
        parts = map(self.part, (self.ruleset.name, *addons))
        return ", ".join(f"{part.name} {part.version}" for part in parts)

    def empty_state(self, stream: str) -> State:
        name, nation = split_stream(stream)
        part = self.part(name)
        kind: type[State] = part.shared if isinstance(part, Standard) and not nation else part.state
        return kind(nation)

    def row_decoder(self, stream: str) -> Callable[[bytes], list[Event]]:
        """The function that decodes a row of a stream. A row holds the events of one entry."""
        if stream not in self._rows:
            part = self.part(split_stream(stream)[0])
            union: Any = reduce(or_, part.events)
            if split_stream(stream)[1] and any(map(can_reword, part.events)):
                union |= Reworded[union]
            self._rows[stream] = decoder(list[union])
        return self._rows[stream]

    def events(self, stream: str, row: bytes) -> list[Event]:
        try:
            return self.row_decoder(stream)(row)
        except (msgspec.DecodeError, UnicodeError) as fault:
            raise unreadable(f"an event of {stream}", fault) from None

    def round_trip(self, event: Event) -> tuple[str, bytes, Event]:
        """Encode an event and decode it again. Return its part's name, its bytes and the copy."""
        stored = encode(event)
        if isinstance(event, Reworded):
            kind: Any = type(event.event)
            return self._owners[kind], stored, decoder(Reworded[kind])(stored)
        return self._owners[type(event)], stored, decoder(type(event))(stored)

    def order(self, part: str, verb: str, stored: msgspec.Raw) -> Any:
        """The Order that an entry stored."""
        self.part(part)
        command = self._commands.get((part, verb))
        if not command and (plain := self._commands.get((part, verb.removeprefix(PREFIX)))):
            command = with_core_prefix(plain)
            self._owners[command] = part
        if command is None or not hasattr(command, "carry_out"):
            raise unreadable(f"the order {verb!r}", "no such verb")
        try:
            return decoder(command)(stored)
        except (msgspec.DecodeError, UnicodeError) as fault:
            raise unreadable(f"the order {verb!r}", fault) from None


def unreadable(what: str, fault: object) -> LedgerError:
    """The error for something stored that this version cannot decode."""
    return LedgerError(
        f"This version of Kingdoms Ledger cannot read {what} ({fault}). Either a newer version "
        "wrote it, so upgrade, or the ledger is damaged, and verifying it names the entry.",
        suggestion=Call("verify"),
    )
