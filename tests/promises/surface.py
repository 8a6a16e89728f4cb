"""Everything that a stored file or a user's program may rely on, one promise a line.

`make docs` adds new lines to surface.txt. Nothing removes one.
"""

import ast
import inspect
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import get_args, get_type_hints

import click
from msgspec import NODEFAULT
from msgspec import inspect as types

import kingdoms_ledger
from kingdoms_cli.root import COMMANDS, kingdoms
from kingdoms_ledger import Campaign, Seat, catalogue, core
from kingdoms_ledger.core.contract.fields import fields_of
from kingdoms_ledger.core.parts.builtin import new_game
from kingdoms_ledger.ledger.journal.docket import DocketEvent
from kingdoms_ledger.ledger.journal.records import Record
from kingdoms_ledger.ledger.journal.requests import Batch, RequestEvent

FILE = Path(__file__).with_name("surface.txt")
FRONT_DOORS = Campaign, Seat
PACKAGES = [
    *(f"kingdoms_ledger.rulesets.{name}" for name in kingdoms_ledger.installed_rulesets()),
    *(f"kingdoms_ledger.addons.{name}" for name in kingdoms_ledger.installed_addons()),
]


def structs_in(kind):
    if isinstance(kind, types.StructType):
        yield kind
    for inner in ("type", "item_type", "value_type"):
        if hasattr(kind, inner):
            yield from structs_in(getattr(kind, inner))
    for each in (*getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
        yield from structs_in(each)


def stored(prefix, struct):
    """A default is not stored, so it is part of the format. So is the order of an array."""
    yield prefix
    for index, field in enumerate(struct.fields):
        name = f"{prefix}.{field.encode_name}"
        default = "" if field.default is NODEFAULT else f" = {field.default!r}"
        place = f" [{index}]" if struct.array_like else ""
        yield name + place + default
        for inner in structs_in(field.type):
            yield from list(stored(name, inner))[1:]


def results(kind, seen):
    """The fields of what the library returns, which are also its JSON."""
    for struct in structs_in(kind):
        if struct.cls not in seen:
            seen.add(struct.cls)
            module = struct.cls.__module__.split(".")
            game = f"{module[2]} " if module[1] in ("rulesets", "addons") else ""
            for field in struct.fields:
                yield f"json {game}{struct.cls.__name__}.{field.encode_name}"
                yield from results(field.type, seen)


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
        for verb in (verb for group in part.verbs.values() for verb in group):
            yield from stored(f"stored {part.name} order {verb.verb}", types.type_info(verb))
            for index, field in enumerate(fields_of(verb)):
                yield f"order {part.name} {verb.verb}({index}: {field.name}) {field.flag}".strip()


def callables(prefix, found):
    if inspect.isclass(found):
        own = [base for base in found.__mro__ if base.__module__.startswith("kingdoms_ledger")]
        # An order or a result inherits only what `core` already promises.
        whole = found in (*FRONT_DOORS, core.Ruleset, core.Addon)
        for name in (name for base in (own if whole else own[:1]) for name in vars(base)):
            member = None if name.startswith("_") else getattr(found, name, None)
            if (inspect.isroutine(member) and callable(member)) or (
                whole and isinstance(member, property)
            ):
                yield from callables(f"{prefix}.{name}", member)
    elif inspect.isroutine(found):
        for index, (name, parameter) in enumerate(inspect.signature(found).parameters.items()):
            position = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{index}: "
            if name != "self":
                yield f"{prefix}({position}{name})"
    yield prefix


def names_for_annotations(module):
    """A module's names, with those that it imports only for type checking."""
    names = dict(vars(module))
    for block in ast.parse(inspect.getsource(module)).body:
        if isinstance(block, ast.If) and ast.unparse(block.test) == "TYPE_CHECKING":
            exec(ast.unparse(block.body), names)
    return names


def python():
    seen = set()
    for module in (kingdoms_ledger, core, *map(import_module, PACKAGES)):
        for name in module.__all__:
            found, prefix = getattr(module, name), f"python {module.__name__}.{name}"
            yield from callables(prefix, found) if module.__name__ not in PACKAGES else [prefix]
            if inspect.isclass(found) and issubclass(found, core.Readable):
                yield from results(types.type_info(found), seen)
    for door in FRONT_DOORS:
        names = names_for_annotations(inspect.getmodule(door))
        for name, method in inspect.getmembers(door, inspect.isfunction):
            if not name.startswith("_"):
                returned = get_type_hints(method, names)["return"]
                for kind in get_args(returned) if isinstance(returned, UnionType) else [returned]:
                    yield from results(types.type_info(kind), seen)


def commands(command, name):
    yield f"command {name}"
    for option in command.params:
        yield from (f"flag {name} {flag}" for flag in option.opts if flag.startswith("-"))
    for each, sub in getattr(command, "commands", {}).items():
        yield from commands(sub, f"{name} {each}")


def current():
    own = [name for _, names in COMMANDS.values() for name in names]
    context = click.Context(kingdoms)
    lines = {line for name in own for line in commands(kingdoms.get_command(context, name), name)}
    return {*lines, *commands(kingdoms, "kingdoms"), *formats(), *python()}


def promised():
    return set(FILE.read_text("utf-8").splitlines())


if __name__ == "__main__":
    FILE.write_text("\n".join(sorted(promised() | current())) + "\n", "utf-8")
