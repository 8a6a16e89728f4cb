"""Everything that a stored file or a user's program may rely on, one promise a line.

`make docs` adds new lines to surface.txt. Nothing removes one.
"""

from functools import cache
from pathlib import Path
from typing import get_args

import click
from msgspec import NODEFAULT
from msgspec import inspect as types

import kingdoms_ledger
from kingdoms_cli.root import COMMANDS, kingdoms
from kingdoms_cli.verbs import VerbCommand
from kingdoms_ledger import catalogue
from kingdoms_ledger.core.contract.fields import fields_of
from kingdoms_ledger.core.parts.builtin import new_game
from kingdoms_ledger.ledger.journal.docket import DocketEvent
from kingdoms_ledger.ledger.journal.records import Record
from kingdoms_ledger.ledger.journal.requests import Batch, RequestEvent
from tests.promises.python_names import python, structs_in
from tests.promises.sheets_and_site import sheets_and_site

FILE = Path(__file__).with_name("surface.txt")


def stored(prefix, struct, outer=()):
    """A default is not stored, so it is part of the format. So is the order of an array."""
    yield prefix
    for index, field in enumerate(struct.fields):
        name = f"{prefix}.{field.encode_name}"
        default = "" if field.default is NODEFAULT else f" = {field.default!r}"
        place = f" [{index}]" if struct.array_like else ""
        yield name + place + default
        for inner in structs_in(field.type):
            if inner.cls not in (*outer, struct.cls):  # a bundle holds orders of its own kind
                yield from list(stored(name, inner, (*outer, struct.cls)))[1:]


def parts(game):
    """Any game has all the built-in ones."""
    yield from game._parts.values()
    yield from map(catalogue.ruleset, kingdoms_ledger.installed_rulesets())
    yield from map(catalogue.addon, kingdoms_ledger.installed_addons())


def formats():
    yield from stored("stored entry", types.type_info(Record))
    for act in map(types.type_info, get_args(DocketEvent)):
        yield from stored(f"stored docket {act.tag}", act)
    yield from (f"stored requests.{field}" for field in Batch.__struct_fields__)
    for event in map(types.type_info, get_args(RequestEvent)):
        yield from stored(f"stored request {event.tag}", event)
    game = new_game(catalogue.ruleset("crowns"), catalogue.addon)
    for (part, verb), order in game._commands.items():  # with those that nobody types
        yield from stored(f"stored {part} order {verb}", types.type_info(order))
    for part in parts(game):
        for event in map(types.type_info, part.events):
            yield from stored(f"stored {part.name} {event.tag}", event)
        yield from (f"house-rule {part.name} {rule.name}" for rule in part.house_rules)
        for quantity in part.quantities:
            yield from (f"quantity {part.name} {word}" for word in (quantity.name, *quantity.also))
        for verb in (verb for group in part.verbs.values() for verb in group):
            yield from stored(f"stored {part.name} order {verb.verb}", types.type_info(verb))
            for index, field in enumerate(fields_of(verb)):
                yield f"order {part.name} {verb.verb}({index}: {field.name}) {field.flag}".strip()


def parameter(prefix, taken):
    """An argument or a flag of a command, and each way in which it may be given."""
    yield prefix
    if getattr(taken, "is_flag", False):
        return
    if not taken.required:
        yield f"{prefix} may be left out"
    if taken.multiple or taken.nargs == -1:
        yield f"{prefix} may be repeated"
    if isinstance(taken, click.Option):
        yield f"{prefix} takes a value"
    yield from (f"{prefix} takes {choice}" for choice in getattr(taken.type, "choices", ()))


def flags_of_every_order():
    note = next(verb for verb in kingdoms_ledger.verbs_of() if verb.name == "note")
    yield from (f"flag note {usage.split()[0]}" for usage, _ in note.options)
    yield from commands(VerbCommand(note), "note")


def commands(command, name):
    yield f"command {name}"
    positional = [each for each in command.params if isinstance(each, click.Argument)]
    for index, argument in enumerate(positional):
        yield from parameter(f"argument {name} {index}", argument)
    for option in command.params:
        for flag in option.opts if option not in positional else ():
            yield from parameter(f"flag {name} {flag}", option)
    for each, sub in getattr(command, "commands", {}).items():
        yield from commands(sub, f"{name} {each}")


@cache
def current():
    own = [name for _, names in COMMANDS.values() for name in names]
    context = click.Context(kingdoms)
    lines = {line for name in own for line in commands(kingdoms.get_command(context, name), name)}
    lines |= {*commands(kingdoms, "kingdoms"), *flags_of_every_order()}
    return {*lines, *formats(), *python(), *sheets_and_site()}


def promised():
    return set(FILE.read_text("utf-8").splitlines())


if __name__ == "__main__":
    FILE.write_text("\n".join(sorted(promised() | current())) + "\n", "utf-8")
