"""Finds a ruleset or an add-on by name: one of ours, or another package's entry point."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from .core import Addon, Refused, Ruleset
from .core.basics.text import excerpt, suggestion

DEFAULT_RULES = "crowns"
_RULESETS = "kingdoms_ledger.rulesets"
_ADDONS = "kingdoms_ledger.addons"


def ruleset(name: str) -> Ruleset[Any]:
    found: Ruleset[Any] = _load(_RULESETS, "ruleset", name)
    return found


def addon(name: str) -> Addon[Any]:
    found: Addon[Any] = _load(_ADDONS, "addon", name)
    return found


def installed_rulesets() -> list[str]:
    """The names that `init --rules` takes."""
    return _installed(_RULESETS)


def installed_addons() -> list[str]:
    """The names that `init --addon` and `enable` take."""
    return _installed(_ADDONS)


@cache
def _load(group: str, kind: str, name: str) -> Any:
    if name.isidentifier() and not name.startswith("_") and find_spec(f"{group}.{name}"):
        return getattr(import_module(f"{group}.{name}"), kind.upper())
    # Imported late: reading every package's metadata would slow each command.
    from importlib.metadata import entry_points

    for point in entry_points(group=group, name=name):
        try:
            return point.load()
        except Exception as fault:
            raise Refused(f"The {kind} {name} is installed but does not load: {fault}") from fault
    raise Refused(
        f"This needs the {kind} {excerpt(name)}, which is not installed. "
        f"{suggestion(name, _installed(group))} A group's own game is added with: "
        "pipx inject kingdoms-ledger ITS-FOLDER"
    )


def _installed(group: str) -> list[str]:
    from importlib.metadata import entry_points
    from pkgutil import iter_modules

    ours = {module.name for module in iter_modules(import_module(group).__path__) if module.ispkg}
    return sorted(ours | entry_points(group=group).names)
