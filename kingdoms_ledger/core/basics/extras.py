"""Refusing a feature whose optional packages are not installed."""

from .errors import Refused


def require_extra(extra: str, what: str, *modules: str) -> None:
    from importlib.util import find_spec

    if not all(map(find_spec, modules)):
        raise Refused(
            f'{what} needs the "{extra}" extra. In the folder that you installed Kingdoms Ledger '
            f'from, run: pipx install --force ".[{extra}]" (or the same with pip)'
        )
