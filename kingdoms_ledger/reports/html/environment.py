"""Jinja, set up with the shared templates and the filters that they use."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from ...core.basics.page import Table
from ...core.language.sentences import label_of
from ..formats.controls import visible
from .isolation import isolated

_FIGURE = re.compile(r"[-+−]?\d[\d,]*%?( [gsc]p( \d [sc]p)*)?|")


@cache
def environment(*packages: str) -> Environment:
    """The Jinja environment that finds the templates of `packages` first, then the shared ones.

    If a page passes a frozenset called `names`, the `isolated` filter keeps those names whole.
    Import a macro `with context` to let it see them.
    """
    made = Environment(
        loader=ChoiceLoader([PackageLoader(each) for each in (*packages, __package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_readable,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters["figure_columns"] = _figure_columns
    made.filters["isolated"] = _isolated
    made.filters["label"] = label_of
    made.filters["kind"] = lambda block: type(block).__name__
    return made


def look() -> str:
    """The shared style sheet, which a page puts before its own."""
    return (files(__package__) / "templates" / "look.css").read_text("utf-8")


def policy_hash(source: str) -> str:
    """How a Content-Security-Policy allows one inline style sheet or script, and no other."""
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _readable(value: object) -> object:
    # Markup is a subclass of str, and must stay one.
    return visible(value) if type(value) is str else value


@pass_context
def _isolated(context: Context, text: str) -> str:
    return isolated(text, context.get("names", frozenset()))


def _figure_columns(table: Table) -> list[bool]:
    columns = zip(*table.rows, strict=False)
    figures = [all(_FIGURE.fullmatch(str(cell)) for cell in column) for column in columns]
    return figures or [False] * len(table.columns)
