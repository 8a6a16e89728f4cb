"""The promises made to Python programs: public names, their members, and what they return."""

import ast
import dis
import inspect
import sys
from functools import cache
from importlib import import_module
from types import UnionType
from typing import get_args, get_type_hints

from msgspec import Struct
from msgspec import inspect as types

import kingdoms_ledger
from kingdoms_ledger import Campaign, Seat, core

PACKAGES = [
    *(f"kingdoms_ledger.rulesets.{name}" for name in kingdoms_ledger.installed_rulesets()),
    *(f"kingdoms_ledger.addons.{name}" for name in kingdoms_ledger.installed_addons()),
]
FRONT_DOORS = Campaign, Seat
# A program is handed these and never builds one, so their constructors are free to change.
HANDED_OUT = (*FRONT_DOORS, core.View, core.Turn, core.Names)
# The attributes of a View, a Turn or Names that a game may read. The others are the engine's own.
READ_BY_GAMES = {"name", "dm", "entry", "why", "secret", "nation"}
# A result uses these methods only to lay out its own page, so programs are not promised them.
LAYOUT = {"body", "cells", "line", "lines", "notes", "progress", "row", "told"}


def structs_in(kind):
    if isinstance(kind, types.StructType):
        yield kind
    for inner in ("type", "item_type", "value_type"):
        if hasattr(kind, inner):
            yield from structs_in(getattr(kind, inner))
    for each in (*getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
        yield from structs_in(each)


def public_names():
    for module in (kingdoms_ledger, core, *map(import_module, PACKAGES)):
        for name in module.__all__:
            yield module.__name__, name, getattr(module, name)


def our_bases(cls):
    return [base for base in cls.__mro__ if base.__module__.startswith("kingdoms_ledger")]


def arguments(prefix, function):
    """Each argument with its position. A name that ends in "=" may also be left out."""
    for index, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        position = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{index}: "
        if name != "self":
            yield f"{prefix}({position}{name})"
        if parameter.default is not parameter.empty:
            yield f"{prefix}({name}=)"


def members(prefix, cls, names):
    for name in names:
        if not name.startswith("_"):
            yield f"{prefix}.{name}"
            member = getattr(cls, name, None)
            if inspect.isroutine(member) and callable(member):
                yield from arguments(f"{prefix}.{name}", member)


def declared_names(cls):
    """Its methods, class attributes and fields, whether its own or inherited."""
    bases = our_bases(cls)
    return {name for base in bases for name in (*vars(base), *inspect.get_annotations(base))}


def instance_attributes(cls):
    """The attributes that its constructors assign."""
    constructors = (vars(base).get("__init__") for base in our_bases(cls))
    steps = (step for each in constructors if each for step in dis.get_instructions(each))
    assigned = {step.argval for step in steps if step.opname == "STORE_ATTR"}
    return assigned & READ_BY_GAMES if cls in HANDED_OUT else assigned


def is_built_by_programs(module, cls):
    """Programs build orders, errors and most of `core`. They only read the results."""
    if module == core.__name__:
        return cls not in HANDED_OUT
    return issubclass(cls, core.Command | Exception)


def class_promises(module, prefix, cls, public):
    yield from (
        f"{prefix} is a {name}" for base in cls.__mro__[1:] for name in public.get(base, ())
    )
    if module not in PACKAGES:  # a game's own classes promise only their fields
        yield from members(prefix, cls, declared_names(cls) | instance_attributes(cls))
    has_constructor = issubclass(cls, Struct | tuple) or inspect.isfunction(cls.__init__)
    if has_constructor and is_built_by_programs(module, cls):
        yield from arguments(prefix, cls)


@cache
def annotation_names(module_name):
    """A module's globals, with the names that it imports only under TYPE_CHECKING."""
    module = sys.modules[module_name]
    names = dict(vars(module))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            exec(compile(ast.Module(node.body, []), module.__file__, "exec"), names)
    return names


def returned_by(function):
    def returning():
        """Holds the return annotation alone, since the arguments' types promise nothing."""

    returning.__annotations__ = {"return": function.__annotations__["return"]}
    names = annotation_names(inspect.unwrap(function).__module__)
    returned = get_type_hints(returning, names)["return"]
    return get_args(returned) if isinstance(returned, UnionType) else [returned]


def class_names(cls):
    """Its name, and each alias that its own module keeps for it. A renamed result needs one."""
    namespace = vars(sys.modules[cls.__module__])
    aliases = {name for name, value in namespace.items() if value is cls and name[0] != "_"}
    return {cls.__name__, *aliases}


def results(kind, seen):
    """The fields of a result, which are also its JSON, and the methods that it offers."""
    for struct in structs_in(kind):
        cls = struct.cls
        if cls in seen:
            continue
        seen.add(cls)
        module = cls.__module__.split(".")
        game = f"{module[2]} " if module[1] in ("rulesets", "addons") else ""
        methods = declared_names(cls) - {
            *cls.__struct_fields__,
            *declared_names(core.Sheet),
            *LAYOUT,
        }
        for name in class_names(cls):
            yield from (f"json {game}{name}.{field.encode_name}" for field in struct.fields)
            yield from members(f"result {game}{name}", cls, methods)
        for field in struct.fields:
            yield from results(field.type, seen)
        yield from results_of_methods(cls, methods, seen)


def results_of_methods(cls, names, seen):
    for name in names:
        if not name.startswith("_") and inspect.isfunction(method := getattr(cls, name, None)):
            for kind in returned_by(method):
                yield from results(types.type_info(kind), seen)


def python():
    seen, public = set(), {}
    for module, name, found in public_names():
        if inspect.isclass(found) and module not in PACKAGES:
            public.setdefault(found, set()).add(name)
    for module, name, found in public_names():
        yield (prefix := f"python {module}.{name}")
        if inspect.isroutine(found):
            yield from arguments(prefix, found)
        elif inspect.isclass(found):
            yield from class_promises(module, prefix, found, public)
            if issubclass(found, core.Readable):
                yield from results(types.type_info(found), seen)
            elif issubclass(found, core.Query):
                yield from results_of_methods(found, ["answer"], seen)
    for door in FRONT_DOORS:
        yield from results_of_methods(door, dir(door), seen)
